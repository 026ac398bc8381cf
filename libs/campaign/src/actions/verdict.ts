import { diceTotal, sum } from '#rules';
import { blockAgainst } from '../blocks/hindering.js';
import type { CampaignState } from '../core/state.js';
import { presenceOf } from '../scenes/model.js';
import { wayOf } from '../zones/sprinting.js';
import { mainRoll, rollOf, type Action, type Outcome, type Roll, type Target } from './model.js';

/** J3. J10: a rote's control dice count as 0, even where they are rolled to aim. */
export function controlOf({ total, spell, working }: Roll): number {
  return spell?.rote === undefined ? total : total - diceTotal(working.dice ?? '');
}

/** J4: what fallout leaves of a spell's power. Until the caster has chosen, all of it. */
export function powerOf(action: Action, { who, spell }: Roll): number {
  const fallout = action.shortfalls?.find((shortfall) => shortfall.who.id === who.id)?.fallout ?? 0;
  return Math.max(0, (spell?.power ?? 0) - fallout);
}

/** What is left for a spell's effect, once its area and duration are paid for. */
export function effectivePower(action: Action): number {
  const roll = mainRoll(action);
  return Math.max(0, powerOf(action, roll) - (roll.spell?.overhead ?? 0));
}

/** A maneuver, block or counterspell works by its power. Everything else works by its roll. */
export function worksByPower(action: Action): boolean {
  return (
    mainRoll(action).spell !== undefined &&
    action.intent.kind !== 'attack' &&
    action.intent.kind !== 'channel'
  );
}

/** A target's part of a divided spell. Fallout comes off the last targets first. */
export function powerFor(action: Action, target: Target | undefined): number {
  const partOf = (one: Target): number => (worksByPower(action) ? one.share : one.power) ?? 0;
  if (!target || !action.divided) return effectivePower(action);
  const before = sum(action.targets.slice(0, action.targets.indexOf(target)).map(partOf));
  return Math.max(0, Math.min(partOf(target), effectivePower(action) - before));
}

/** I3: false where it is no ambush, or they have yet to roll. */
export function isSurprised(state: CampaignState, action: Action, characterId: string): boolean {
  const notice = rollOf(action, characterId, 'notice');
  if (action.intent.kind !== 'attack' || action.intent.ambush === undefined || !notice) return false;
  return !beats(notice.total, action.intent.ambush, state.ruleset.switches['ambush-tie'] === 'notices');
}

function beats(total: number, against: number, tieWins: boolean): boolean {
  return total > against || (total === against && tieWins);
}

/** Against a defence roll: A3, unless A4 or J7 says otherwise. */
export function winsTies(state: CampaignState, action: Action): boolean {
  const { kind } = action.intent;
  if (kind === 'contest' || kind === 'assess') return state.ruleset.switches['contest-tie'] === 'both';
  return !worksByPower(action);
}

/** J9: a spell in defence counts as a block. */
function meetingIsEnough(state: CampaignState, action: Action, defense: Roll | undefined): boolean {
  if (!defense) return true;
  if (defense.spell && !worksByPower(action)) return state.ruleset.switches['block-tie'] === 'passes';
  return winsTies(state, action);
}

export function passesBlock(state: CampaignState, total: number, strength: number): boolean {
  return beats(total, strength, state.ruleset.switches['block-tie'] === 'passes');
}

function outcomeFor(state: CampaignState, action: Action, target: Target | undefined): Outcome {
  const total = worksByPower(action) ? powerFor(action, target) : (target?.share ?? mainRoll(action).total);
  const defenseRoll = target && rollOf(action, target.who.id, 'defense');
  const defense = defenseRoll && (defenseRoll.spell ? powerOf(action, defenseRoll) : defenseRoll.total);
  const block = blockAgainst(state, action, target)?.strength;
  const resistance = action.difficulty ?? defense;
  // F8: the higher of block and defence, never their sum.
  const against = block === undefined ? (resistance ?? 0) : Math.max(block, resistance ?? block);
  const shifts = total - against;

  const { kind } = action.intent;
  let success = beats(total, resistance ?? Math.min(0, against), meetingIsEnough(state, action, defenseRoll));
  if (kind === 'block' || kind === 'grapple') success = !worksByPower(action) || total > 0;
  if (kind === 'sprint') success = shifts >= (wayOf(state, action).at(-1)?.cost ?? 0);
  if (block !== undefined && !passesBlock(state, total, block)) success = false;

  const protector =
    target?.protector && !presenceOf(state, action.scene, target.protector.id).out
      ? target.protector
      : undefined;
  const outcome = { target: target?.who, protector, total, defense, block, against, shifts, success };
  return action.atCost && !success ? { ...outcome, shifts: 0, success: true } : outcome;
}

/** How the action stands now: one outcome for each target, or one against the difficulty. */
export function outcomesOf(state: CampaignState, action: Action): [Outcome, ...Outcome[]] {
  const [first, ...others] = action.targets;
  return [outcomeFor(state, action, first), ...others.map((target) => outcomeFor(state, action, target))];
}
