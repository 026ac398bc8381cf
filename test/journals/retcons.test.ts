import { expect, it } from 'vitest';
import { parseCommand } from '#notation';
import { forecast, readMarkers, readTable, resolvePoint } from '#projections';
import { journalText, playJournal } from '../support/test-ledger.js';

it('turns one session for each refresh of a retconned calendar', async () => {
  const { read } = await playJournal(journalText('retcon-calendar.fate'), {
    now: () => new Date('2026-01-23T00:00Z'),
  });
  const sessions = await readMarkers(await read());
  // The first, and then one every third day from the 4th to the 22nd.
  expect(sessions.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

it("finds a scene or an action by its replacement's label in the views too", async () => {
  const { read } = await playJournal(`
    campaign "Renamed"
    character Ida
    character Joe
    scene start "The Yard" Ida Joe id=yard
    Ida: attack Joe Fists@1 id=jab
    retcon "Elsewhere" replace=yard with scene start "The Garden" Ida Joe id=garden
    retcon "Harder" replace=jab with Ida: attack Joe Fists@2 id=hook`);
  const reading = await read();
  expect(readTable(reading, { scene: 'garden' }).scenes).toMatchObject([{ title: 'The Garden' }]);
  expect(await resolvePoint(reading, { scene: 'garden', edge: 'start' })).toBe(4);
  expect(forecast(reading, parseCommand('Joe: defend Fists action=hook scene=garden'))).toMatchObject({
    bonus: 0,
  });
});
