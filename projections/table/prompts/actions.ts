import {
  awaitedIn,
  counted,
  partiesTo,
  refTo,
  rollOf,
  sideOf,
  type Action,
  type Awaited,
  type Character,
  type Scene,
} from '#campaign';
import { onLadder } from '#rules';
import type { Reading } from '../../runner/index.js';
import { knownAmong } from '../../sheets/lookup.js';
import { names } from '../../timeline/words.js';
import { titleOf, totalFacing } from '../actions.js';
import { invokeOptions, protectOptions } from './invokes.js';
import { offer, type Asking } from './offer.js';
import { defenseOptions, noticeOptions } from './rolls.js';
import { backlashOptions, closingOptions, splitOptions } from './settling.js';
import type { Option } from './view.js';

type Question = Pick<Asking, 'kind' | 'text' | 'rule' | 'options'>;

/** For each character that the viewer controls: what the action waits for, or else what they could still do. */
export function actionPrompts(reading: Reading, scene: Scene, action: Action): Asking[] {
  const { state, sight } = reading;
  const awaited = awaitedIn(state, action);
  // Until every roll is in, nobody is holding things up by not passing.
  const onlyPasses = awaited.every(({ choice }) => choice === 'pass');
  const parties = new Set(partiesTo(action).map(({ id }) => id));
  const where = { scene: scene.id, action: action.id };
  const ask = (character: Character, required: boolean, question: Question): Asking => ({
    id: `${action.id}/${character.id}/${question.kind}`,
    required,
    who: refTo(character),
    ...where,
    ...question,
  });
  const prompts = knownAmong(
    reading,
    [...new Set([...parties, ...scene.cast])].filter((id) => sight.controls(id)),
  ).flatMap((character) => {
    const theirs = awaited.filter(({ who }) => who.id === character.id);
    const required = theirs.map(({ choice }) =>
      ask(character, choice !== 'pass' || onlyPasses, questionFor(reading, action, character, choice)),
    );
    const mayInvoke =
      theirs.length === 0 &&
      action.rolls.some(({ who, seal }) => who.id === character.id && sight.sees(seal));
    const chances = [
      ...(mayInvoke ? [invoking(reading, action, character, false)] : []),
      ...helping(reading, action, character, parties),
    ];
    return [...required, ...chances.map((question) => ask(character, false, question))];
  });
  if (!sight.isGm) return prompts;

  const text = `${titleOf(action)}. ${onlyPasses ? 'Resolve it once nobody has more to add.' : `It waits for ${names(awaited.filter(({ choice }) => choice !== 'pass').map(({ who }) => who))}.`}`;
  return [
    ...prompts,
    {
      id: `${action.id}/resolve`,
      kind: 'resolve',
      required: onlyPasses,
      ...where,
      text,
      options: () => closingOptions(reading, action),
    },
  ];
}

function questionFor(
  reading: Reading,
  action: Action,
  character: Character,
  choice: Awaited['choice'],
): Question {
  const { name } = character;
  const title = titleOf(action);
  switch (choice) {
    case 'defend': {
      const faced = totalFacing(reading, action, character);
      return {
        kind: choice,
        rule: 'A4',
        text: `${title}${faced === undefined ? '' : `, at ${onLadder(faced)}`}. ${name} must defend.`,
        options: () => defenseOptions(reading, action, character),
      };
    }
    case 'notice':
      return {
        kind: choice,
        rule: 'I3',
        text: `${title}. ${name} must roll to notice it.`,
        options: () => noticeOptions(reading, action, character),
      };
    case 'split':
      return {
        kind: choice,
        rule: 'F9',
        text: `${title}. ${name} must divide it among the targets.`,
        options: () => splitOptions(reading, action),
      };
    case 'backlash': {
      const shifts = action.shortfalls?.find(({ who }) => who.id === character.id)?.shifts ?? 0;
      const text = `${name} must take ${counted(shifts, 'shift')} of lost power as backlash or fallout.`;
      return {
        kind: choice,
        rule: 'J4',
        text,
        options: () => backlashOptions(reading, action, character, shifts),
      };
    }
    case 'pass':
      return invoking(reading, action, character, true);
  }
}

function invoking(reading: Reading, action: Action, character: Character, awaited: boolean): Question {
  const base = { actor: character.name, action: String(action.entry) };
  const options = (): Option[] => [
    ...(awaited
      ? offer(reading, { kind: 'pass', label: 'Add nothing', command: { type: 'pass', ...base } })
      : []),
    ...invokeOptions(reading, action, character),
  ];
  return {
    kind: 'invoke',
    rule: 'B2',
    text: `${titleOf(action)}. ${character.name} may ${awaited ? 'invoke, or pass' : 'still invoke'}.`,
    options,
  };
}

/** G1 and G3: one on a target's side may take the attack, and against an ambush must notice it first. */
function helping(
  reading: Reading,
  action: Action,
  character: Character,
  parties: ReadonlySet<string>,
): Question[] {
  const { state } = reading;
  const { intent, scene, targets, actor } = action;
  if (intent.kind !== 'attack' || actor.id === character.id) return [];
  const side = sideOf(state, scene, character.id);
  const allies = targets
    .filter(
      ({ who, protector }) => !protector && who.id !== character.id && sideOf(state, scene, who.id) === side,
    )
    .map(({ who }) => who);
  if (allies.length === 0) return [];
  const title = titleOf(action);
  if (intent.ambush !== undefined && !parties.has(character.id) && !rollOf(action, character.id, 'notice')) {
    return [
      {
        kind: 'notice',
        rule: 'I3',
        text: `${title}. ${character.name} may roll to notice it.`,
        options: () => noticeOptions(reading, action, character),
      },
    ];
  }
  return [
    {
      kind: 'protect',
      rule: 'G1',
      text: `${title}. ${character.name} may take it in their place.`,
      options: () => protectOptions(reading, action, character, allies),
    },
  ];
}
