import { ratingOf, sum } from '#rules';
import type { Character } from '../characters/model.js';
import type { Decision } from '../core/decision.js';
import type { Ref } from '../core/identity.js';
import type { CampaignState } from '../core/state.js';
import { checkCanAct } from '../scenes/locate.js';
import { presenceOf, type Scene } from '../scenes/model.js';
import { findAction, isOpen } from './finding.js';
import { rollOf, type Action } from './model.js';
import { powerBonuses } from './rolling.js';
import { isSurprised } from './verdict.js';

export const FULL_DEFENSE = { name: 'full defence', value: 2 };

interface Defense {
  readonly defender: Character;
  readonly action: Action;
  readonly scene: Scene;
  readonly surprised: boolean;
}

/** The oldest action that still lacks this character's defence. */
export function beginDefense(d: Decision, name: string, { waived = false } = {}): Defense {
  const defender = d.character(name);
  const { action, scene } = findAction(d, {
    around: defender,
    oldest: true,
    fits: (one) =>
      isOpen(one) &&
      one.difficulty === undefined &&
      one.targets.some(({ who }) => who.id === defender.id) &&
      !rollOf(one, defender.id, 'defense'),
    otherwise: `Nothing is waiting for ${defender.name}'s defence.`,
  });
  checkCanAct(d, scene, defender);
  const { intent } = action;
  if (
    !waived &&
    intent.kind === 'attack' &&
    intent.ambush !== undefined &&
    !rollOf(action, defender.id, 'notice')
  ) {
    d.breaks(
      'I3',
      `It is an ambush, so ${defender.name} rolls to notice it first`,
      'Use notice, then defend.',
    );
  }
  return { defender, action, scene, surprised: isSurprised(d.state, action, defender.id) };
}

/** F3: full defence is no help in a contest. */
export function isGuarded(state: CampaignState, { scene, intent }: Action, defender: Ref): boolean {
  if (intent.kind === 'contest' || intent.kind === 'assess') return false;
  return presenceOf(state, scene, defender.id).fullDefenseIn === state.scenes.at(scene).beat;
}

/** What a plain defence with this skill would add to the dice. */
export function defenseBonus(
  state: CampaignState,
  action: Action,
  defender: Character,
  skill: string,
): number {
  const powers = sum(powerBonuses(state.ruleset, defender, skill).map(({ value }) => value));
  return ratingOf(defender, skill) + powers + (isGuarded(state, action, defender) ? FULL_DEFENSE.value : 0);
}
