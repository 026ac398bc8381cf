import { channelStress, jobRating } from '#rules';
import { beginAction, declare } from '../actions/declaring.js';
import { isIntroduced, type Character } from '../characters/model.js';
import type { CommandsOf } from '../commands.js';
import type { Deciders, Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { impossible, malformed } from '../core/refusal.js';
import { quoted } from '../core/words.js';
import { trackNamed } from '../harm/hits.js';
import { takeWounds, woundsIn, worthOf } from '../harm/wounding.js';
import { rollControl } from '../magic/casting.js';
import type { Ritual } from '../magic/model.js';
import { checkCanAct, introduce, sceneIfAny } from '../scenes/locate.js';
import { findRitual, prepare, ritualBonus, uncovered } from './preparation.js';

/** The caster's own, with no round of it left open. */
function idleRitual(d: Decision, caster: Character, name: string | undefined): Ritual {
  const ritual = findRitual(d, caster, name);
  if (ritual.caster.id !== caster.id)
    throw impossible(
      `${quoted(ritual.name)} is ${ritual.caster.name}'s ritual. Others can help only to prepare it.`,
    );
  if (
    d.state.actions.values().some(({ intent }) => intent.kind === 'channel' && intent.ritual.id === ritual.id)
  ) {
    throw impossible(
      `A round of ${quoted(ritual.name)} is still open. Resolve it, and choose any backlash, first.`,
    );
  }
  return ritual;
}

export const ritualDeciders: Deciders<CommandsOf<'rituals'>> = {
  ritual(d, command) {
    const caster = d.character(command.actor);
    const scene = sceneIfAny(d, caster);
    if (scene) checkCanAct(d, scene, caster);
    const target = command.on === undefined ? undefined : d.character(command.on);
    if (target) introduce(d, target);
    const {
      name,
      complexity,
      element,
      aspect,
      kind = aspect === undefined ? 'simple-action' : 'maneuver',
    } = command;
    const ritual = {
      id: d.newId('r'),
      name,
      caster: refTo(caster),
      kind,
      element,
      complexity,
      aspect,
      target: target && refTo(target),
      seal: d.seal,
      prepared: 0,
      gathered: 0,
      used: [],
    };
    d.emitAbout(caster, { type: 'RitualBegun', ritual, rules: ['K1'] });
  },

  sacrifice(d, command) {
    const actor = d.character(command.actor);
    const victim = command.victim === undefined ? actor : d.character(command.victim);
    d.needsControl(victim);
    const amount = worthOf(woundsIn(command));
    if (amount === 0) throw malformed('Name the consequence, such as: sacrifice mild="Cut Palm"');
    const scene = sceneIfAny(d, victim)?.id;
    const ritual = findRitual(d, actor, command.for);
    if (victim !== actor) for (const character of [actor, victim]) introduce(d, character);
    prepare(d, ritual, actor, { by: 'consequence', amount });
    const track = trackNamed(d, victim, command.track ?? 'physical').name;
    takeWounds(d, victim, command, {
      track,
      scene,
      by: victim === actor ? undefined : refTo(actor),
      rules: ['K2'],
    });
  },

  'sit-out'(d, command) {
    const actor = d.character(command.actor);
    prepare(d, findRitual(d, actor, command.for), actor, { by: 'scenes', amount: command.scenes ?? 1 });
  },

  channel(d, command) {
    const caster = d.character(command.actor);
    // Stepping up in the open would have the players meet them, so the ritual's seal comes first.
    if (!isIntroduced(d.state, caster)) findRitual(d, caster, command.for);
    const stage = beginAction(d, command.actor);
    const { actor } = stage;
    const ritual = idleRitual(d, actor, command.for);
    const missing = ritual.gathered > 0 ? 0 : uncovered(d.state, ritual);
    if (missing > 0) {
      d.breaks(
        'K2',
        `${quoted(ritual.name)} still has ${missing} complexity to cover`,
        'An invoke or tag covers 2, a consequence its value, and a scene sat out 1.',
      );
    }
    const { amount } = command;
    const spell = { kind: 'channel', element: ritual.element, power: amount, overhead: 0 } as const;
    const plan = {
      intent: { kind: 'channel', ritual: refTo(ritual) },
      difficulty: amount,
      basic: true,
      spell,
      rules: ['K3'],
    } as const;
    declare(d, stage, command, plan, (action, modifiers) => ({
      ...rollControl(d, actor, command, ritualBonus(actor, ritual).control, { action, modifiers }),
      castingStress: channelStress(amount, jobRating(d.ruleset, actor, 'Conviction')),
    }));
  },

  abandon(d, command) {
    const caster = d.character(command.actor);
    const ritual = idleRitual(d, caster, command.for);
    d.emitAbout(caster, { type: 'RitualEnded', ritual: refTo(ritual), who: refTo(caster), how: 'abandoned' });
  },
};
