import { expect, test } from 'vitest';
import { playJournal } from '../../test/support/test-ledger.js';
import { openReader, REPORTS } from '../index.js';

test('a CSV is the first section or the one named, and any other name lists them', async () => {
  const { ledger } = await playJournal('campaign "Pier 9"\ncharacter Mara fp=2');
  const report = await REPORTS.economy(await openReader(ledger).read(), {});
  expect(report.print('csv')).toMatch(/^\uFEFFcharacter,.*opening/);
  expect(report.print('csv', 'payments')).toMatch(/^\uFEFFfrom,to,/);
  expect(() => report.print('csv', 'third')).toThrow(/no section “third”. Choose from .*payments/);
});
