import type { Action, Character, CommandOf, Decided, Montage } from '#campaign';
import { currentPowers, jobRating, named, sameName, signed, skillFor, skillList, traitsOf } from '#rules';
import { chanceOfAtLeast } from '../../dice/odds.js';
import type { Reading } from '../../runner/index.js';
import { skillViews } from '../../sheets/sheets.js';
import { likelyDefense, totalFacing } from '../actions.js';
import { blank, offer } from './offer.js';
import type { Option } from './view.js';

type SkillCommand = CommandOf<'defend' | 'notice' | 'prepare'>;

/** What the trial's blank dice came to, which is all that is added to real ones. */
function rolledIn({ events }: Decided): number {
  return events.find((event) => event.type === 'RollMade')?.total ?? 0;
}

function skillOption(
  reading: Reading,
  command: SkillCommand,
  skill: string,
  needed: number | undefined,
): Option[] {
  return offer(
    reading,
    { kind: command.type, label: skill, command: { ...command, skill }, rolls: 'total' },
    (decided) => ({
      label: `${skill} ${signed(rolledIn(decided))}`,
      chance: needed === undefined ? undefined : chanceOfAtLeast(needed - rolledIn(decided)),
    }),
  );
}

/** The likeliest, then the sheet from the top down, then any other. */
function skillOptions(
  reading: Reading,
  character: Character,
  command: SkillCommand,
  needed: number | undefined,
  likeliest?: string,
): Option[] {
  const skills = [
    ...new Set([
      ...(likeliest === undefined ? [] : [likeliest]),
      ...skillViews(character).map(({ name }) => name),
    ]),
  ];
  const others = skillList(reading.state.ruleset).filter(
    (skill) => !skills.some((listed) => sameName(listed, skill)),
  );
  const blanks = [blank('skill', 'Skill', { choices: others })];
  return [
    ...skills.flatMap((skill) => skillOption(reading, command, skill, needed)),
    ...(others.length > 0
      ? offer(reading, { kind: command.type, label: 'Another skill', command, blanks, rolls: 'total' })
      : []),
  ];
}

export function defenseOptions(reading: Reading, action: Action, character: Character): Option[] {
  const base = { actor: character.name, action: String(action.entry) };
  const faced = totalFacing(reading, action, character);
  return [
    ...skillOptions(
      reading,
      character,
      { type: 'defend', ...base },
      faced === undefined ? undefined : faced + 1,
      likelyDefense(reading, action),
    ),
    ...spellDefenses(reading, character, { type: 'cast-defense', ...base }),
    ...offer(reading, {
      kind: 'no-defense',
      label: "Don't resist",
      command: { type: 'no-defense', ...base },
    }),
  ];
}

const CASTING_POWERS = ['Evocation', 'Channeling', 'Sponsored Magic'];

function spellDefenses(reading: Reading, character: Character, command: CommandOf<'cast-defense'>): Option[] {
  const kind = 'cast-defense';
  const elements = [
    ...traitsOf(character, 'specialization').map(({ name }) => name),
    ...traitsOf(character, 'focus').map(({ element }) => element),
  ];
  const casts = elements.length > 0 || CASTING_POWERS.some((name) => named(currentPowers(character), name));
  const power = Math.max(1, jobRating(reading.state.ruleset, character, 'Conviction'));
  const blanks = [
    blank('element', 'Element', { suggested: elements[0] ?? 'spirit' }),
    blank('power', 'Power', { type: 'number', suggested: power }),
  ];
  return [
    ...traitsOf(character, 'rote')
      .filter(({ spell }) => spell === 'block')
      .flatMap(({ name }) =>
        offer(reading, { kind, label: `Cast ${name}`, command: { ...command, rote: name } }),
      ),
    ...traitsOf(character, 'item').flatMap(({ name }) =>
      offer(reading, { kind, label: `Use ${name}`, command: { ...command, item: name } }),
    ),
    ...(casts ? offer(reading, { kind, label: 'Cast a shield', command, blanks, rolls: 'control' }) : []),
  ];
}

export function noticeOptions(reading: Reading, action: Action, character: Character): Option[] {
  const { ruleset } = reading.state;
  const difficulty = action.intent.kind === 'attack' ? action.intent.ambush : undefined;
  const needed =
    difficulty === undefined
      ? undefined
      : difficulty + Number(ruleset.switches['ambush-tie'] === 'surprised');
  return skillOption(
    reading,
    { type: 'notice', actor: character.name, action: String(action.entry) },
    skillFor(ruleset, 'Alertness'),
    needed,
  );
}

export function preparationOptions(reading: Reading, montage: Montage, character: Character): Option[] {
  const scene = reading.state.scenes.get(montage.scene ?? '');
  const command = {
    type: 'prepare',
    actor: character.name,
    ...(scene && { scene: String(scene.entry) }),
  } as const;
  const blanks = [blank('skill', 'Skill', { choices: skillList(reading.state.ruleset) })];
  return [
    ...skillOptions(reading, character, command, undefined),
    ...offer(reading, {
      kind: 'prepare',
      label: 'Something off the theme',
      command: { ...command, offTheme: true },
      blanks,
      rolls: 'total',
    }),
  ];
}
