import { doesJob, named, sameName, type RuleId } from '#rules';
import { aspectsInPlay, aspectsOf } from '../aspects/lookup.js';
import { HIDDEN, type Aspect, type AspectFacts } from '../aspects/model.js';
import {
  emitAboutAspect,
  grantTag,
  isHidden,
  onCharacter,
  onScene,
  placeAspect,
  removeAspect,
  revealAspect,
} from '../aspects/placing.js';
import type { Decision } from '../core/decision.js';
import { refTo, type Ref } from '../core/identity.js';
import { isFighting, type Scene } from '../scenes/model.js';
import { mainRoll, type Action, type IntentOf, type Outcome } from './model.js';
import { worksByPower } from './verdict.js';

const SHIFTS_FOR_STYLE = 3;

/** The aspects of a character, or else of the scene itself. */
export function aspectsOn(d: Decision, scene: Scene, holder: Ref | undefined): Aspect[] {
  if (holder) return aspectsOf(d.state, d.fresh(holder));
  const setting = [
    ...aspectsOf(d.state, d.state.scenes.at(scene.id)),
    ...aspectsOf(d.state, d.state.campaign),
  ];
  return setting.filter(({ on }) => on.character === undefined);
}

/** B5, and A9 where the outcome has style. */
function tag(d: Decision, action: Action, aspect: Aspect, outcome?: Outcome): void {
  const owned = { owner: action.actor, scene: action.scene };
  grantTag(d, aspect, owned, { action: action.id, rules: ['B5'] });
  if (!outcome || outcome.shifts < SHIFTS_FOR_STYLE || d.switches['success-with-style'] === 'off') return;
  const other = action.choices?.style;
  // The GM's choice may have gone while the outcome waited for backlash.
  const styled = (other && named(aspectsInPlay(d.state, d.state.scenes.at(action.scene)), other)) || aspect;
  grantTag(d, styled, owned, { action: action.id, rules: ['A9'] });
}

type Lasting = Pick<AspectFacts, 'fragile' | 'lastExchange' | 'strength'>;

/** B7 for a skill, J7 for a spell. */
function lastingOf(d: Decision, action: Action, scene: Scene, outcome: Outcome): Lasting {
  const { spell, working } = mainRoll(action);
  if (!spell) {
    const stealthy = doesJob(d.ruleset, working.skill, 'Stealth');
    return { fragile: outcome.shifts === 0 || undefined, strength: stealthy ? outcome.total : undefined };
  }
  const exchange = isFighting(scene, action.actor.id) ? scene.conflict?.exchange : undefined;
  // J8: a counterspell has to match all of its power, as with a block, and not only what its duration left.
  return {
    strength: outcome.total + spell.overhead,
    lastExchange: exchange && exchange + 1 + (spell.duration ?? 0),
  };
}

/** A maneuver's aspect, with its tag. Making one that is already there renews it. */
export function placeSituation(
  d: Decision,
  action: Action,
  name: string,
  holder: Ref | undefined,
  lasting: Lasting,
  outcome?: Outcome,
): void {
  const scene = d.state.scenes.at(action.scene);
  const { spell } = mainRoll(action);
  const origin = !spell ? 'maneuver' : spell.evothaum ? 'evothaum' : 'spell';
  const rules: RuleId[] = !spell ? ['B7'] : spell.evothaum ? ['J7', 'K5'] : ['J7'];
  const alike = aspectsOn(d, scene, holder).filter(
    (one) => one.origin === origin && one.scene === scene.id && !isHidden(d.state, one),
  );
  let aspect = d.seal ? undefined : named(alike, name);
  if (aspect) {
    const fragile = (aspect.fragile && lasting.fragile) || undefined;
    emitAboutAspect(d, aspect, {
      type: 'AspectRenewed',
      aspect: refTo(aspect),
      ...lasting,
      fragile,
      action: action.id,
      rules,
    });
  } else {
    const on = holder ? onCharacter(d.fresh(holder)) : onScene(scene);
    aspect = placeAspect(
      d,
      { name, on, origin, scene: scene.id, ...lasting },
      { by: action.actor, action: action.id, rules },
    );
  }
  tag(d, action, aspect, outcome);
}

export function maneuver(
  d: Decision,
  action: Action,
  intent: IntentOf<'maneuver'>,
  outcomes: readonly Outcome[],
): void {
  const scene = d.state.scenes.at(action.scene);
  const successes = outcomes.filter(({ success }) => success);
  if (intent.removes !== undefined) {
    const aspect = d.state.aspects.get(intent.removes);
    if (aspect && successes.length > 0)
      removeAspect(d, aspect, 'maneuver', { action: action.id, rules: ['B7'] });
    return;
  }
  // Hidden sits on its maker, so there is one however many were fooled.
  const hides = sameName(intent.aspect, HIDDEN);
  for (const outcome of hides ? successes.slice(0, 1) : successes) {
    const lasting = lastingOf(d, action, scene, outcome);
    placeSituation(
      d,
      action,
      intent.aspect,
      hides ? action.actor : outcome.target,
      lasting,
      worksByPower(action) ? undefined : outcome,
    );
  }
}

/** A6. What is found out about a character stays true. What is true of a scene goes with it. */
export function establish(
  d: Decision,
  action: Action,
  intent: IntentOf<'assess' | 'declare'>,
  outcome: Outcome,
): void {
  if (!outcome.success) return;
  const scene = d.state.scenes.at(action.scene);
  const { target } = outcome;
  const name = action.choices?.reveal ?? intent.aspect;
  const known = named(aspectsOn(d, scene, target), name);
  if (known) revealAspect(d, known);
  const where = target ? { on: onCharacter(d.fresh(target)) } : { on: onScene(scene), scene: scene.id };
  const origin = intent.kind === 'assess' ? 'assessment' : 'declaration';
  const aspect =
    known ??
    placeAspect(d, { name, origin, ...where }, { by: action.actor, action: action.id, rules: ['A6'] });
  tag(d, action, aspect, intent.kind === 'assess' ? outcome : undefined);
}
