import { skillFor, type ConflictKind, type Job } from '#rules';
import { beginAction, supplementalsOf } from '../actions/declaring.js';
import { settleActions } from '../actions/resolving.js';
import { skillNamed } from '../actions/rolling.js';
import type { Character } from '../characters/model.js';
import type { CommandsOf } from '../commands.js';
import type { Deciders, Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { impossible } from '../core/refusal.js';
import { quoted } from '../core/words.js';
import { checkCanAct, enterScene, introduce, isOut, sceneFor } from '../scenes/locate.js';
import { isFighting, type Conflict, type Scene } from '../scenes/model.js';
import { mayName, refuseSecret } from '../secrets/plain-view.js';
import { endConflict, endExchange } from './ending.js';
import { checkInNoConflict, initiativeOf, setSide } from './joining.js';
import { takeTurn } from './turns.js';

/** F1 */
const INITIATIVE: Record<ConflictKind, Job> = {
  physical: 'Alertness',
  social: 'Empathy',
  mental: 'Discipline',
};

function conflictFor(d: Decision, fighters: readonly Character[] = []): { scene: Scene; conflict: Conflict } {
  const scene = sceneFor(d, fighters, ({ conflict }) => conflict !== undefined);
  if (!scene.conflict)
    throw impossible(`There is no conflict in ${quoted(scene.title)}. To start one: conflict start physical`);
  const bystander = fighters.find(({ id }) => !isFighting(scene, id));
  if (bystander)
    throw impossible(
      `${bystander.name} isn't in the conflict. Bring them in with join and the flag conflict.`,
    );
  return { scene, conflict: scene.conflict };
}

export const conflictDeciders: Deciders<CommandsOf<'conflicts'>> = {
  'conflict-start'(d, { kind, characters, initiative }) {
    const named = d.characters(characters);
    const scene = sceneFor(d, named, ({ conflict }) => !conflict);
    refuseSecret(d, 'the conflict');
    if (scene.conflict)
      throw impossible(
        `${quoted(scene.title)} already has a conflict. Others can join it, or end it with: conflict end`,
      );
    const fighters = characters
      ? named
      : scene.cast.map((id) => d.state.characters.at(id)).filter((one) => !isOut(d, scene.id, one));
    const [first] = fighters;
    if (!first) throw impossible('A conflict needs someone in it. Name them after its kind.');
    for (const fighter of fighters) {
      checkInNoConflict(d, fighter);
      checkCanAct(d, scene, fighter);
      enterScene(d, scene, fighter);
    }
    const skill =
      initiative === undefined ? skillFor(d.ruleset, INITIATIVE[kind]) : skillNamed(d, first, initiative);
    const order = fighters
      .toSorted((a, b) => initiativeOf(d, b, skill) - initiativeOf(d, a, skill))
      .map(refTo);
    d.emit({
      type: 'ConflictStarted',
      scene: scene.id,
      conflict: d.newId('f'),
      kind,
      skill,
      order,
      rules: ['F1'],
    });
  },

  exchange(d) {
    const { scene, conflict } = conflictFor(d);
    refuseSecret(d, 'the next exchange');
    settleActions(d, scene, 'end the exchange', ({ actor }) => isFighting(scene, actor.id));
    endExchange(d, scene, conflict.exchange);
    d.emit({ type: 'ExchangeStarted', scene: scene.id, exchange: conflict.exchange + 1, rules: ['F2'] });
  },

  'conflict-end'(d, { noRest }) {
    const { scene } = conflictFor(d);
    refuseSecret(d, 'the conflict end');
    settleActions(d, scene, 'end the conflict', ({ actor }) => isFighting(scene, actor.id));
    endConflict(d, d.state.scenes.at(scene.id), noRest);
  },

  order(d, command) {
    const moved = d.characters(command.characters);
    const { scene, conflict } = conflictFor(d, moved);
    refuseSecret(d, 'the new order');
    for (const character of moved) introduce(d, character);
    const queue = [...moved];
    const order = conflict.order.map(
      (id) => (moved.some((one) => one.id === id) && queue.shift()) || d.state.characters.at(id),
    );
    d.emit({
      type: 'OrderSet',
      scene: scene.id,
      order: order.filter((one) => mayName(d, one)).map(refTo),
      rules: ['F1'],
    });
  },

  side(d, command) {
    const characters = d.characters(command.characters);
    setSide(d, conflictFor(d, characters).scene, command.name, characters);
  },

  'full-defense'(d, command) {
    const stage = beginAction(d, command.actor);
    // There is no roll to pay for them, but their number is still limited.
    supplementalsOf(d, stage, command);
    takeTurn(d, stage.scene, stage.actor, 'full-defense');
  },

  skip(d, command) {
    const actor = d.character(command.actor);
    const { scene } = conflictFor(d, [actor]);
    checkCanAct(d, scene, actor);
    takeTurn(d, scene, actor, 'skip');
  },
};
