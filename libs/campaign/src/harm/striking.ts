import {
  armorOf,
  BY_TIER,
  currentPowers,
  doesJob,
  MUSCLE_JOBS,
  sameName,
  stressOf,
  tierOf,
  traitsOf,
  type RuleId,
} from '#rules';
import { mainRoll, rollOf, type Action, type IntentOf, type Outcome } from '../actions/model.js';
import { powerFor } from '../actions/verdict.js';
import { regainFoci } from '../ambushes/foci.js';
import { spellArmorOf } from '../blocks/hindering.js';
import type { Decision } from '../core/decision.js';
import { presenceOf } from '../scenes/model.js';
import { putInZone } from '../zones/moving.js';
import { landHit } from './hits.js';

/** As stated, or else the best on the sheet for that skill. D7: Strength adds to it. */
function weaponOf(d: Decision, action: Action, intent: IntentOf<'attack'>): number {
  if (intent.track !== 'physical') return intent.weapon ?? 0;
  const attacker = d.fresh(action.actor);
  const { skill } = mainRoll(action).working;
  const powers = currentPowers(attacker).map((power) => ({ skill: power.skill, rating: power.weapon ?? 0 }));
  const usable = [...traitsOf(attacker, 'weapon'), ...powers].filter(
    (one) => one.skill === undefined || sameName(one.skill, skill ?? ''),
  );
  const muscle = intent.muscle ?? doesJob(d.ruleset, skill, ...MUSCLE_JOBS);
  const strength = muscle ? BY_TIER.strengthStress[tierOf(attacker, 'Strength')] : 0;
  return (intent.weapon ?? Math.max(0, ...usable.map(({ rating }) => rating))) + strength;
}

/** E2, for each target in turn. G1: a protector takes it with their own armor and tracks. */
export function strike(
  d: Decision,
  action: Action,
  intent: IntentOf<'attack'>,
  outcomes: readonly Outcome[],
): void {
  const scene = d.state.scenes.at(action.scene);
  const { spell } = mainRoll(action);
  const { track } = intent;
  action.targets.forEach((target, index) => {
    const { protector, shifts = 0, success } = outcomes[index] ?? {};
    const { zone } = presenceOf(d.state, scene.id, target.who.id);
    regainFoci(d, scene.id, target.who);
    if (protector && zone !== undefined)
      putInZone(d, scene, protector, zone, { how: 'protect', action: action.id, rules: ['G2'] });
    if (!success) return;

    const struck = d.fresh(protector ?? target.who);
    const weapon = spell ? powerFor(action, target) : weaponOf(d, action, intent);
    const stated = protector ? 0 : (rollOf(action, struck.id, 'defense')?.working.armor ?? 0);
    const conjured = track === 'physical' ? spellArmorOf(scene, struck) : 0;
    const armor = Math.max(armorOf(struck, track, intent.catch ?? false), stated, conjured);
    const hit = {
      stress: stressOf(shifts, weapon, armor),
      track,
      source: 'attack',
      scene: scene.id,
      catch: intent.catch,
      by: action.actor,
      action: action.id,
    } as const;
    const rules: RuleId[] = [
      'E2',
      ...(spell ? (['J5'] as const) : []),
      ...(intent.catch ? (['D8'] as const) : []),
    ];
    landHit(d, struck, hit, rules, { shifts, weapon, armor });
  });
}
