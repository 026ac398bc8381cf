import {
  awaitedIn,
  capitalized,
  defenseBonus,
  mainRoll,
  outcomesOf,
  refTo,
  rollOf,
  winsTies,
  type Action,
  type ActionKind,
  type CampaignState,
  type Outcome,
  type Ref,
  type Scene,
} from '#campaign';
import { onLadder, skillFor, type Job } from '#rules';
import { odds } from '../dice/odds.js';
import { visibleAspects } from '../sheets/aspects.js';
import { isKnown, type Standing } from '../sheets/lookup.js';
import { actionTitle, outcomeInWords } from '../timeline/sentences/actions.js';
import { percent } from '../timeline/words.js';
import { rollView } from './arithmetic.js';
import type { ActionView, OutcomeView } from './view.js';

export function visibleActions({ state, sight }: Standing, scene: Scene): Action[] {
  return scene.actions.map((id) => state.actions.at(id)).filter(({ seal }) => sight.sees(seal));
}

export function titleOf(action: Action): string {
  return actionTitle(
    action,
    action.targets.map(({ who }) => who),
  );
}

export function actionView(standing: Standing, action: Action): ActionView {
  const { state, sight } = standing;
  const { id, entry, actor, intent, difficulty } = action;
  return {
    id,
    entry,
    actor,
    kind: intent.kind,
    title: titleOf(action),
    difficulty,
    rolls: action.rolls
      .filter(({ seal }) => sight.sees(seal))
      .map((roll) => rollView(roll, sight.seesSheet(roll.who.id))),
    outcomes: runningOutcomes(standing, action),
    invoked: visibleAspects(
      standing,
      seesEveryRoll(standing, action) ? action.used.map(({ aspect }) => aspect) : [],
    ).map(({ name }) => name),
    awaited: awaitedIn(state, action)
      .filter(({ who }) => isKnown(standing, who))
      .map(({ who, choice }) => ({ who: refTo(who), choice })),
  };
}

export function settledOutcome(kind: ActionKind, outcome: Outcome): OutcomeView {
  const { target, protector, total, against, shifts, success } = outcome;
  return {
    target,
    protector,
    total,
    against,
    shifts,
    success,
    text: `${capitalized(outcomeInWords(kind, outcome))}.`,
  };
}

export function seesEveryRoll({ sight }: Standing, { rolls }: Action): boolean {
  return rolls.every(({ seal }) => sight.sees(seal));
}

/** What a defender has to beat. Nothing, where the roll has been added to in secret. */
export function totalFacing({ state, sight }: Standing, action: Action, defender: Ref): number | undefined {
  if (!sight.sees(mainRoll(action).seal)) return undefined;
  return outcomesOf(state, action).find(({ target }) => target?.id === defender.id)?.total;
}

/** How it would end if it were resolved now. Nothing, where that would give away a secret roll. */
export function runningOutcomes(standing: Standing, action: Action): OutcomeView[] {
  const { state, sight } = standing;
  if (!seesEveryRoll(standing, action)) return [];
  const undivided = awaitedIn(state, action).some(({ choice }) => choice === 'split');
  return outcomesOf(withoutSecretBlocks(standing, action.scene), action).map((outcome) => {
    const { target, protector, total } = outcome;
    if (target && undivided)
      return { target, protector, total, text: `${target.name}'s share is still to be set.` };
    if (!target || action.difficulty !== undefined || rollOf(action, target.id, 'defense'))
      return settledOutcome(action.intent.kind, outcome);

    const waiting = {
      target,
      protector,
      total,
      text: `${onLadder(total)}, and ${target.name} has yet to defend.`,
    };
    const defender = state.characters.get(target.id);
    const plainDefense =
      outcome.block === undefined && !('ambush' in action.intent && action.intent.ambush !== undefined);
    const skill =
      defender && plainDefense && sight.seesSheet(defender) ? likelyDefense(standing, action) : undefined;
    if (!defender || skill === undefined) return waiting;
    // The dice are symmetrical, so the defender's can be counted as the actor's.
    const chance = odds({
      skill: total,
      difficulty: defenseBonus(state, action, defender, skill),
      ties: winsTies(state, action) ? 'succeed' : 'fail',
    }).plain;
    return {
      ...waiting,
      chance,
      text: `${waiting.text} Against ${skill}, it succeeds ${percent(chance)} of the time.`,
    };
  });
}

function withoutSecretBlocks({ state, sight }: Standing, scene: string): CampaignState {
  const { blocks } = state.scenes.at(scene);
  if (blocks.every(({ seal }) => sight.sees(seal))) return state;
  const draft = state.draft();
  draft.scenes.change(scene, () => ({ blocks: blocks.filter(({ seal }) => sight.sees(seal)) }));
  return draft;
}

const USUAL_DEFENSES = new Map<string, Job>([
  ['physical', 'Athletics'],
  ['social', 'Rapport'],
]);

/** Only a guess, to put first in a list: which skill fits is the table's call. */
export function likelyDefense({ state, sight }: Standing, action: Action): string | undefined {
  const { intent } = action;
  if (intent.kind === 'contest') {
    return sight.seesSheet(action.actor.id)
      ? rollOf(action, action.actor.id, 'action')?.working.skill
      : undefined;
  }
  const track =
    intent.kind === 'attack' ? intent.track : (state.scenes.get(action.scene)?.conflict?.kind ?? 'physical');
  return skillFor(state.ruleset, USUAL_DEFENSES.get(track) ?? 'Discipline');
}
