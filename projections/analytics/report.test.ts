import { expect, test } from 'vitest';
import { analyticsReport, figureEntries, type Reading } from '#projections';
import { analyticsTables } from './tables.js';
import { journalText, playJournal } from '../../test/support/test-ledger.js';

async function rowsOf(reading: Reading, range = {}) {
  return Object.fromEntries(
    analyticsTables(await analyticsReport(reading, range)).map(({ name, rows }) => [name, rows]),
  );
}

test('first-night', async () => {
  const { read } = await playJournal(journalText('first-night.fate'));
  expect(await rowsOf(await read())).toEqual({
    skills: [
      ['Athletics', 5, 0, 0],
      ['Fists', 2, 2, 100],
      ['Guns', 2, 2, 100],
      ['Contacts', 1, 1, 100],
      ['Investigation', 1, 1, 100],
      ['Lore', 1, 1, 100],
    ],
    spotlight: [
      ['Dex', 3, 3, 60],
      ['Mara', 3, 2, 40],
    ],
    harm: [
      ['Dex', 10, 5, 1, 1],
      ['Ghoul', 9, 10, 2, 1],
      ['Mara', 0, 4, 0, 1],
    ],
    healing: [
      ['mild', 1, 2.5, 0],
      ['moderate', 1, 168, 1],
    ],
    conflicts: [['physical', 1, 2, 2, 0, 1, 0]],
    magic: [],
    disputes: [],
  });
  expect(await rowsOf(await read(), { fromSession: 2 })).toMatchObject({
    spotlight: [
      ['Mara', 1, 1, 100],
      ['Dex', 1, 0, 0],
    ],
    healing: [['moderate', 1, 168, 1]],
    conflicts: [],
  });
});

const CAST = `
campaign Analytics
character Ann Conviction=3 Discipline=3 Endurance=3 Guns=2
character Bob Athletics=2 Might=2
character Cy
scene start Alley Ann Bob
`;

test('a good defence is a success, a tied contest is one for neither, and a cancelled roll is nothing', async () => {
  const { read } = await playJournal(`${CAST}
    Ann: attack Bob Guns dice=0000
    Bob: defend Athletics dice=+000
    resolve
    Ann: contest Bob Endurance dice=-000
    Bob: defend Might dice=0000
    resolve
    Ann: roll Lore dice=++++ vs=0
    cancel`);
  expect((await rowsOf(await read())).skills).toEqual([
    ['Athletics', 1, 1, 100],
    ['Endurance', 1, 0, 0],
    ['Guns', 1, 0, 0],
    ['Might', 1, 0, 0],
  ]);
});

test('shows who was left out, and counts a scene once for one who comes back to it', async () => {
  const { read } = await playJournal(`${CAST}leave Bob\njoin Bob\nAnn: roll Guns vs=0`);
  expect((await rowsOf(await read())).spotlight).toEqual([
    ['Ann', 1, 1, 100],
    ['Bob', 1, 0, 0],
    ['Cy', 0, 0, 0],
  ]);
});

test("adds up magic's cost", async () => {
  const { read } = await playJournal(`${CAST}
    Ann: cast maneuver Fog water power=5 dice=-000
    resolve
    Ann: backlash 2
    Ann: absorb
    Ann: absorb
    Ann: cast maneuver Ice water power=3 dice=0000
    resolve`);
  // The first spell is 2 over her Conviction and 3 over her control.
  expect(await rowsOf(await read())).toMatchObject({
    magic: [['Ann', 2, 8, 3 + 1, 2, 1]],
    harm: [['Ann', 0, 6, 0, 0]],
  });
});

test('sorts conflicts by kind, length and ending', async () => {
  const { read } = await playJournal(`${CAST}
    conflict start social Ann Bob
    conflict end
    conflict start physical Ann Bob
    conflict end
    conflict start physical Ann Bob
    exchange
    exchange
    exchange
    hit Bob 9
    Bob: taken-out
    conflict end`);
  expect((await rowsOf(await read())).conflicts).toEqual([
    ['physical', 2, 2.5, 4, 1, 0, 1],
    ['social', 1, 1, 1, 0, 0, 1],
  ]);
});

test('counts disputes by how they stand, under the rules of the entry as it was disputed', async () => {
  const { read } = await playJournal(`${CAST}
    Ann: aspect Lucky id=sheet
    Ann: roll Guns dice=0000 vs=0
    Ann: invoke Lucky id=luck
    narrate "It rains" id=rain
    Bob: dispute luck "Not luck" id=first
    ruling first overturned "It isn't" void=luck
    Bob: dispute rain "It was dry" id=second
    ruling second stands "It rained"
    member Hal role=gm
    Bob: appeal second "Look again"
    Bob: dispute sheet "Too broad" id=third
    Bob: withdraw third`);
  const reading = await read();
  const { disputes, disputesByRule } = await analyticsReport(reading);
  expect(disputes).toEqual({ raised: 3, open: 1, stands: 0, overturned: 1, withdrawn: 1 });
  expect(disputesByRule.find(({ rule }) => rule === 'B2')).toMatchObject({
    title: 'Invokes',
    raised: 1,
    overturned: 1,
  });
  expect(disputesByRule.find(({ rule }) => rule === 'none')).toMatchObject({ open: 1 });
  expect((await figureEntries(reading, { figure: 'disputes.raised' })).total).toBe(3);
  expect((await figureEntries(reading, { figure: 'disputes.overturned', of: 'B2' })).entries).toEqual([
    { entry: 10, amount: 1 },
  ]);
});
