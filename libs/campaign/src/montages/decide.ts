import { sameName } from '#rules';
import { beginAction, declareRoll } from '../actions/declaring.js';
import type { Action } from '../actions/model.js';
import { resolveIfReady } from '../actions/resolving.js';
import { placeAspect } from '../aspects/placing.js';
import { isIntroduced } from '../characters/model.js';
import type { CommandsOf } from '../commands.js';
import type { Deciders, Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { impossible, impossibleBy } from '../core/refusal.js';
import { listed, quoted } from '../core/words.js';
import { introduce, sceneIfAny } from '../scenes/locate.js';
import { refuseSecret } from '../secrets/plain-view.js';
import type { Montage } from './events.js';

/** H1 */
const DIFFICULTY = { onTheme: 3, offTheme: 5 };

function openRolls(d: Decision, { id }: Montage): Action[] {
  return d.state.actions.values().filter(({ intent }) => intent.kind === 'prepare' && intent.montage === id);
}

export function endMontage(d: Decision, montage: Montage): void {
  for (const action of openRolls(d, montage)) resolveIfReady(d, action);
  d.emit({ type: 'MontageEnded', montage: montage.id, aspect: montage.aspect, rules: ['H3'] }, montage.seal);
}

export const montageDeciders: Deciders<CommandsOf<'montages'>> = {
  'montage-start'(d, command) {
    const participants = d.characters(command.characters);
    const scene = sceneIfAny(d, participants[0]);
    d.needsSwitch('montage', 'H1');
    const busy = d.state.montages.values().flatMap((montage) => montage.participants);
    for (const character of participants) {
      if (busy.some(({ id }) => id === character.id))
        throw impossible(`${character.name} is already in a montage. End it first: montage end`);
      introduce(d, character);
    }
    // It sits on the campaign until the next scene takes it up, where privacy alone wouldn't keep it from outsiders.
    if (d.switches.privacy === 'private') d.seal ??= { characters: participants.map(({ id }) => id) };
    const id = d.newId('g');
    const on = { kind: 'campaign', name: d.state.campaign.name } as const;
    const aspect = refTo(
      placeAspect(d, { name: command.aspect, on, origin: 'montage', montage: id }, { rules: ['H1'] }),
    );
    const montage = {
      id,
      aspect,
      participants: participants.map(refTo),
      scene: scene?.id,
      seal: d.seal,
      rolled: [],
    };
    d.emit({ type: 'MontageStarted', montage, rules: ['H1'] });
  },

  prepare(d, command) {
    const actor = d.character(command.actor);
    const { id, name } = actor;
    const montage = d.state.montages
      .values()
      .find(
        ({ participants, seal }) =>
          participants.some((who) => who.id === id) && d.canSee((sight) => sight.sees(seal)),
      );
    if (!montage)
      throw impossibleBy('H1', `${name} isn't in a montage`, 'A GM starts one with montage start.');
    // Stepping up in the open would have the players meet them.
    if (!isIntroduced(d.state, actor)) d.seal = montage.seal ?? d.seal;
    const stage = beginAction(d, name);
    d.seal = montage.seal ?? d.seal;
    if (
      d.state.montages.at(montage.id).rolled.includes(id) ||
      openRolls(d, montage).some(({ actor }) => actor.id === id)
    ) {
      d.breaks('H1', `${name} has already had their roll in this montage`);
    }
    const difficulty = command.offTheme ? DIFFICULTY.offTheme : DIFFICULTY.onTheme;
    declareRoll(d, stage, command, {
      intent: { kind: 'prepare', montage: montage.id },
      difficulty,
      rules: ['H1'],
    });
  },

  'montage-end'(d, { aspect, scene: named }) {
    const only = named === undefined ? undefined : sceneIfAny(d);
    const [montage, ...others] = d.state.montages
      .values()
      .filter(
        (one) =>
          (aspect === undefined || sameName(one.aspect.name, aspect)) && (!only || one.scene === only.id),
      );
    if (!montage)
      throw impossible(
        aspect === undefined ? 'No montage is running.' : `No montage is running for ${quoted(aspect)}.`,
      );
    if (others.length > 0) {
      throw impossible(
        `Several montages are running. Name one: ${listed(
          [montage, ...others].map((one) => quoted(one.aspect.name)),
          'or',
        )}.`,
      );
    }
    const scene = d.state.scenes.get(montage.scene ?? '');
    if (scene) d.enter(scene);
    refuseSecret(d, 'the montage end', montage.seal);
    endMontage(d, montage);
  },
};
