import { expect, test } from 'vitest';
import { COUNTERED_ATTACK, serveTable } from './test-server.js';

test('a report comes as JSON, CSV or a table, and its figures lead to their entries', async () => {
  const { gm, bo } = await serveTable();
  await gm.post('~/journal', COUNTERED_ATTACK);
  const { statements } = await bo.get('~/reports/economy');
  const dex = statements.find(({ character }: { character: { name: string } }) => character.name === 'Dex');
  expect(dex).toMatchObject({ closing: 2 });
  const spent = await bo.get(`~/reports/entries?figure=spent&character=${dex.character.id}`);
  expect((await bo.get(`~/timeline/${spent.entries[0].entry}`)).command).toBe('protect');

  const csv = await bo.send('GET', '~/reports/economy?format=csv');
  expect(csv.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(csv.text).toMatch(/^\uFEFFcharacter,.*closing/);
  expect(await bo.get('~/reports/analytics?format=table')).toContain('Mara');
  const statementsOnly = await bo.get('~/reports/economy?format=table&section=statements');
  expect(statementsOnly).toContain('in-refresh');
  expect(statementsOnly).not.toContain('Who pays whom');
  for (const format of ['csv', 'table'])
    expect((await bo.send('GET', `~/reports/dice?format=${format}&section=none`)).status).toBe(400);
  expect(await bo.get('/api/odds?skill=+3&difficulty=3')).toMatchObject({ plain: 50 / 81 });
  expect((await bo.send('GET', '/api/odds?skill=3')).status).toBe(400);
});

test.each(['json', 'markdown', 'statblock'])(
  'a sheet exported as %s imports back, after a preview, and once',
  async (format) => {
    const { gm, ann } = await serveTable();
    const { text } = await ann.send('GET', `~/sheets/Dex/export?format=${format}`);
    const head = await gm.head();
    const path = '~/imports/characters?name=Twin';
    const preview = await ann.post(`${path}&preview=true`, text);
    expect(preview).toMatchObject({ names: ['Twin'], written: 0 });
    expect(await gm.head()).toBe(head);

    expect(await ann.post(path, text)).toMatchObject({ lines: preview.lines, written: preview.lines.length });
    expect(await ann.post(path, text)).toMatchObject({ written: 0 });
    const { skills } = await ann.get('~/sheets/Dex');
    expect(await ann.get('~/sheets/Twin')).toMatchObject({ skills, controlled: true });
    expect((await ann.send('GET', '~/sheets/Ghoul/export')).status).toBeGreaterThanOrEqual(403);
  },
);

test('an ambiguous spreadsheet names the option that settles it', async () => {
  const { gm } = await serveTable();
  const csv = 'Date;Hero;Skill;Dice\n03/04/2024;Dex;Guns;++0-\n';
  const path = '~/imports/history?column=character=Hero';
  expect((await gm.send('POST', path, csv)).body).toMatchObject({ status: 400, option: 'dates' });
  expect(await gm.post(`${path}&dates=dmy`, csv)).toMatchObject({
    kind: 'rolls',
    written: 1,
    columns: { character: 'Hero' },
  });
  expect((await gm.send('POST', '~/imports/history?column=hero', csv)).status).toBe(400);
});
