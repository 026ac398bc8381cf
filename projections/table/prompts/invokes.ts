import {
  aspectsInPlay,
  partiesTo,
  quoted,
  refTo,
  rollOf,
  type Action,
  type Aspect,
  type Character,
  type Decided,
  type Ref,
} from '#campaign';
import { onLadder, signed } from '#rules';
import type { Reading } from '../../runner/index.js';
import { visibleAspects, visibleTags } from '../../sheets/aspects.js';
import { knownAmong } from '../../sheets/lookup.js';
import { seesEveryRoll } from '../actions.js';
import { blank, offer } from './offer.js';
import type { Option } from './view.js';

/** One aspect, and one way to pay for it. */
interface Means {
  readonly tag: boolean;
  readonly aspect: Ref;
  readonly words: string;
  readonly fields: {
    readonly actor: string;
    readonly action: string;
    readonly aspect: string;
    readonly of?: string;
  };
}

/** Free ones first, then their own aspects, then the others' and the scene's. It only narrows: the trial decides. */
function meansFor(reading: Reading, action: Action, character: Character): Means[] {
  const { state } = reading;
  const parties = knownAmong(reading, [character.id, ...partiesTo(action).map(({ id }) => id)]);
  const ids = [
    ...parties.flatMap(({ aspects }) => aspects),
    ...aspectsInPlay(state, state.scenes.at(action.scene)).map(({ id }) => id),
  ];
  const aspects = visibleAspects(reading, [...new Set(ids)]).filter(
    ({ on }) => on.character === undefined || parties.some(({ id }) => id === on.character),
  );
  const means = (aspect: Aspect, tag: boolean): Means => {
    const of = parties.find(({ id }) => id === aspect.on.character)?.name;
    const words = `${of === undefined || of === character.name ? '' : `${of}'s `}${quoted(aspect.name)}`;
    return {
      tag,
      aspect: refTo(aspect),
      words,
      fields: {
        actor: character.name,
        action: String(action.entry),
        aspect: aspect.name,
        ...(of !== undefined && { of }),
      },
    };
  };
  return [
    ...aspects
      .filter((aspect) => visibleTags(reading, aspect).length > 0)
      .map((aspect) => means(aspect, true)),
    ...(state.balance(character.id) > 0 ? aspects.map((aspect) => means(aspect, false)) : []),
  ];
}

function bonusIn({ events }: Decided, withTotal: boolean): Partial<Option> {
  const bonus = events.find((event) => event.type === 'BonusAdded');
  return bonus
    ? { detail: `${signed(bonus.amount)}${withTotal ? `, for ${onLadder(bonus.total)}` : ''}` }
    : {};
}

export function invokeOptions(reading: Reading, action: Action, character: Character): Option[] {
  const means = meansFor(reading, action, character);
  const base = { actor: character.name, action: String(action.entry) };
  const describe = (decided: Decided): Partial<Option> => bonusIn(decided, seesEveryRoll(reading, action));
  // A bonus to a divided total goes to one target's share.
  const shares =
    action.divided &&
    action.actor.id === character.id &&
    action.targets.every(({ share }) => share !== undefined)
      ? action.targets.map(({ who }) => ({ fields: { on: who.name }, words: ` against ${who.name}` }))
      : [{ fields: {}, words: '' }];

  const bonuses = means.flatMap(({ tag, aspect, words, fields }) =>
    shares.flatMap((share) => {
      const type = tag ? 'tag' : 'invoke';
      const label = `${tag ? 'Tag' : 'Invoke'} ${words}${share.words}`;
      return offer(
        reading,
        { kind: type, label, aspect, command: { type, ...fields, ...share.fields } },
        describe,
      );
    }),
  );
  const plusOnes = shares.flatMap((share) =>
    offer(
      reading,
      {
        kind: 'plus-one',
        label: `Pay for +1${share.words}`,
        command: { type: 'plus-one', ...base, ...share.fields },
      },
      describe,
    ),
  );
  return [
    ...bonuses,
    ...rerolls(reading, action, character, means),
    ...plusOnes,
    ...counters(reading, action, character, means),
  ];
}

function rerolls(reading: Reading, action: Action, character: Character, means: readonly Means[]): Option[] {
  const roll = (['action', 'defense', 'notice'] as const)
    .map((role) => rollOf(action, character.id, role))
    .find(Boolean);
  if (!roll) return [];
  // B2: a bare total can only be rerolled at the table.
  const bare = roll.working.source === 'total';
  const blanks = bare
    ? [
        blank('total', 'The new total, before any invokes', {
          type: 'number',
          suggested: reading.sight.sees(roll.seal) ? roll.total - roll.bonus : 0,
        }),
      ]
    : [];
  return means.flatMap(({ tag, aspect, words, fields }) => {
    const command = { type: tag ? 'tag' : 'invoke', ...fields, reroll: true } as const;
    const label = `${tag ? 'Tag' : 'Invoke'} ${words} to reroll`;
    return offer(reading, {
      kind: 'reroll',
      label,
      aspect,
      command,
      blanks,
      rolls: bare ? undefined : 'total',
    });
  });
}

function counters(reading: Reading, action: Action, character: Character, means: readonly Means[]): Option[] {
  const protectors =
    action.actor.id === character.id ? action.targets.flatMap(({ protector }) => protector ?? []) : [];
  return protectors.flatMap(({ name }) =>
    means.flatMap(({ tag, aspect, words, fields }) =>
      offer(reading, {
        kind: 'counter',
        label: `Counter ${name} with ${tag ? 'a tag on ' : ''}${words}`,
        aspect,
        command: { type: 'counter', ...fields, protector: name, ...(tag && { tag }) },
      }),
    ),
  );
}

export function protectOptions(
  reading: Reading,
  action: Action,
  character: Character,
  allies: readonly Ref[],
): Option[] {
  const means = meansFor(reading, action, character);
  return allies.flatMap(({ name }) =>
    means.flatMap(({ tag, aspect, words, fields }) =>
      offer(reading, {
        kind: 'protect',
        label: `Protect ${name} with ${tag ? 'a tag on ' : ''}${words}`,
        aspect,
        command: { type: 'protect', ...fields, ally: name, ...(tag && { tag }) },
      }),
    ),
  );
}
