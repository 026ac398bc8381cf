import { controlOf, counted, Refusal, rollOf, validateCommand, type Decided, type Roll } from '#campaign';
import { boxFor, signed } from '#rules';
import { chanceOf, chanceOfAtLeast, DICE_TOTALS } from '../dice/odds.js';
import type { Reading } from '../runner/index.js';
import { withState } from '../sheets/lookup.js';
import { trackViews } from '../sheets/sheets.js';
import { refusalView, trial } from '../sheets/trial.js';
import { percent } from '../timeline/words.js';
import { termsInWords, termsOf } from './arithmetic.js';
import type { Forecast } from './view.js';

/** A trial on blank dice, so it tells the roller nothing that their own sheet and the table don't. */
export function forecast(reading: Reading, given: unknown): Forecast {
  const decided = trial(reading, validateCommand(given));
  if (decided instanceof Refusal)
    return reading.sight.censor({ refused: refusalView(decided), text: decided.message });
  const made = decided.events.find((event) => event.type === 'RollMade');
  const working = decided.events.find((event) => event.type === 'DiceRolled')?.working;
  if (!made || !working || !reading.sight.seesSheet(made.who.id))
    return { text: 'There is nothing to roll.' };

  const rerolled = reading.state.actions.get(made.action);
  if (rerolled && !reading.sight.sees(rollOf(rerolled, made.who.id, made.role)?.seal))
    return { text: 'Part of this roll is secret, so there is no forecast.' };

  // Dice or a total from the table leave nothing to chance.
  const rolling = working.source === 'ledger';
  const chanceOfMore = (needed: number): number => (rolling ? chanceOfAtLeast(needed) : Number(needed <= 0));
  const terms = termsOf({ ...working, dice: rolling ? undefined : working.dice });
  const roll: Roll = {
    who: made.who,
    role: made.role,
    total: made.total,
    bonus: 0,
    working,
    spell: made.spell,
  };
  const difficulty = made.spell
    ? undefined
    : decided.events.find((event) => event.type === 'ActionDeclared')?.action.difficulty;
  const chance = difficulty === undefined ? undefined : chanceOfMore(difficulty - made.total);
  const spell = spellRisk(reading, decided, roll, rolling);
  const sentences = [
    `${signed(made.total)}${rolling ? ' before the dice' : ''}${terms.length > 1 ? ` (${termsInWords(terms)})` : ''}.`,
    ...(chance === undefined ? [] : [`It succeeds ${percent(chance)} of the time.`]),
    ...(spell ? [riskInWords(spell)] : []),
  ];
  return reading.sight.censor({ bonus: made.total, terms, chance, spell, text: sentences.join(' ') });
}

function spellRisk(reading: Reading, { draft }: Decided, roll: Roll, rolling: boolean): Forecast['spell'] {
  const { spell, working, who } = roll;
  if (!spell) return undefined;
  const stress = working.castingStress ?? 0;
  const mental = trackViews(withState(reading, draft), draft.characters.at(who.id)).find(
    ({ name }) => name === 'mental',
  );
  // J10 and J11: a rote's dice only aim it, and an item needs no control.
  const falls =
    rolling && spell.rote === undefined
      ? DICE_TOTALS.toReversed().map((dice) => ({ dice, chance: chanceOf(dice) }))
      : [{ dice: 0, chance: 1 }];
  const margins = falls.map(({ dice, chance }) => ({
    shifts: spell.item === undefined ? spell.power - controlOf(roll) - dice : 0,
    chance,
  }));
  const shortfalls = margins.filter(({ shifts }) => shifts > 0);
  return {
    power: spell.power,
    stress,
    box: stress > 0 && mental ? boxFor(stress, mental.boxes, mental.marked) : undefined,
    controlChance:
      rolling && spell.rote === undefined && spell.item === undefined
        ? chanceOfAtLeast(spell.power - controlOf(roll))
        : Number(shortfalls.length === 0),
    shortfalls,
  };
}

function riskInWords({ stress, box, controlChance, shortfalls }: NonNullable<Forecast['spell']>): string {
  const cost =
    stress === 0
      ? 'It costs no stress.'
      : `It costs ${stress} mental stress, ${box === undefined ? 'which no free box can take' : `in box ${box}`}.`;
  const worst = shortfalls.at(-1)?.shifts;
  return `${cost} ${worst === undefined ? 'Control is certain.' : `It is controlled ${percent(controlChance)} of the time, and falls short by ${counted(worst, 'shift')} at worst.`}`;
}
