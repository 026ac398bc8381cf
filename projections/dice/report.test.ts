import { expect, test } from 'vitest';
import { diceReport, figureEntries } from '#projections';
import { diceTables } from './tables.js';
import { journalText, playJournal } from '../../test/support/test-ledger.js';

const TABLE = `
campaign Dice
at 2026-03-07T19:00Z
character Ann Guns=2
character Bob Guns=2
scene start Range Ann Bob
`;

const FACES = ['----', '---0', '--00', '-000', '0000', '+000', '++00', '+++0', '++++'];

const logged = (name: string, counts: number[]) =>
  counts.flatMap((count, index) => Array(count).fill(`log-roll ${name} dice=${FACES[index]}`)).join('\n');

test('counts the dice of first-night, and leaves out its bare total', async () => {
  const { read } = await playJournal(journalText('first-night.fate'));
  const report = await diceReport(await read());
  expect(
    report.rollers.map(({ character, origin, counts, verdict }) => [character.name, origin, counts, verdict]),
  ).toEqual([
    ['Dex', 'table', [0, 0, 2, 0, 1, 1, 0, 0, 0], 'too-few-rolls'],
    ['Ghoul', 'table', [0, 0, 0, 1, 1, 1, 1, 0, 0], 'too-few-rolls'],
    ['Mara', 'table', [0, 0, 0, 2, 1, 0, 0, 0, 0], 'too-few-rolls'],
  ]);
  expect(report).toMatchObject({
    rolls: 11,
    tested: 0,
    text: 'Too few rolls to judge any one roller: it takes 27.',
  });
  expect(diceTables(report)[0]!.rows[0]).toEqual([
    'Dex',
    'table',
    4,
    -0.75,
    null,
    null,
    null,
    null,
    'Too few rolls to tell: it takes 27.',
  ]);
});

test("keeps the ledger's dice, real ones and imported ones apart, and counts both throws of a reroll", async () => {
  const { read } = await playJournal(
    `${TABLE}
    Ann: aspect Lucky
    Ann: roll Guns vs=0
    resolve
    Ann: roll Guns dice=---- vs=0
    Ann: invoke Lucky reroll dice=+000
    resolve
    log-roll Ann dice=++00
    log-roll Ann dice-total=-3
    log-roll Ann total=4`,
    { dice: () => '++++' },
  );
  const { rollers } = await diceReport(await read());
  expect(rollers.map(({ origin, counts }) => [origin, counts])).toEqual([
    ['ledger', [0, 0, 0, 0, 0, 0, 0, 0, 1]],
    ['table', [1, 0, 0, 0, 0, 1, 0, 0, 0]],
    ['imported', [0, 1, 0, 0, 0, 0, 1, 0, 0]],
  ]);
});

test('names loaded dice, and clears fair ones', async () => {
  const { read } = await playJournal(
    `${TABLE}${logged('Ann', [0, 0, 1, 2, 3, 6, 10, 6, 2])}\n${logged('Bob', [0, 2, 4, 6, 7, 6, 4, 1, 0])}`,
  );
  const report = await diceReport(await read());
  expect(report.rollers.map(({ text }) => text)).toEqual([
    'Unlikely from fair dice: they run high.',
    'Consistent with fair dice.',
  ]);
  expect(report.text).toContain(
    'Allowing for 2 tests, the rolls of Ann (imported rolls) are unlikely from fair dice.',
  );
});

test('luck that would stand out alone is expected among several rollers', async () => {
  const { read, play } = await playJournal(`${TABLE}${logged('Ann', [0, 0, 2, 4, 5, 7, 8, 3, 1])}`);
  const ann = async () => (await diceReport(await read())).rollers[0]!;
  expect((await ann()).verdict).toBe('unusual');
  await play(['Bob', 'Cy', 'Di'].map((name) => logged(name, [0, 2, 4, 6, 7, 6, 4, 1, 0])).join('\n'));
  const { verdict, test } = await ann();
  expect(verdict).toBe('fair');
  expect(test!.adjustedP).toBeCloseTo(4 * test!.p, 12);
});

test('an imported roll goes by its own date, and joins a sheet made later', async () => {
  const { read } = await playJournal(`${TABLE}
    log-roll cy dice=+000 date=2019-05-01
    log-roll CY dice=0000 date=2020-05-01
    character Cy
    Ann: roll Guns dice=0000 vs=0`);
  const rollers = async (range: object) =>
    (await diceReport(await read(), range)).rollers.map(({ character, rolls }) => [character.name, rolls]);
  expect(await rollers({})).toEqual([
    ['Ann', 1],
    ['Cy', 2],
  ]);
  expect(await rollers({ from: '2019-01-01', to: '2019-05-01' })).toEqual([['Cy', 1]]);
  expect(await rollers({ from: '2026-01-01' })).toEqual([['Ann', 1]]);
  const cy = (await diceReport(await read())).rollers[1]!.character.id;
  expect(
    (await figureEntries(await read(), { figure: 'dice.imported', character: cy, of: '1' })).entries,
  ).toEqual([{ entry: 5, amount: 1 }]);
});
