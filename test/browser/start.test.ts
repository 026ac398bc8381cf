import { expect, test } from 'vitest';
import { Caller, serve, serveTable } from '../server/test-server.js';
import { button, downloaded, eventually, expectAccessible, inBrowser, sees, visit } from './harness.js';

inBrowser('running a campaign', () => {
  test('a new GM creates a campaign with house rules, and changes them later', async () => {
    const { admin } = await serve();
    const page = await visit(admin, 'desktop');
    await button(page, 'Open the sample campaign').waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Start a campaign' }).click();
    await page.getByLabel('Name').fill('Harbor Lights');
    await page.getByLabel('Power level').selectOption('Chest-Deep');
    await page.getByRole('radio', { name: 'By the book' }).check();
    await page.getByText('Choose the rules one by one').click();
    await page.getByLabel('Defend allies').press('Space');
    await expectAccessible(page);
    await button(page, 'Create the campaign').click();
    await sees(page, 'fate-ledger serve --lan');

    const [{ id }] = await admin.get('/api/campaigns');
    const gm = new Caller(admin.baseUrl, admin.token, id);
    const rules = async () => {
      const { switches, level } = await gm.get('~');
      return {
        ...level,
        ...Object.fromEntries(switches.map(({ name, value }: Record<string, string>) => [name, value])),
      };
    };
    expect(await rules()).toMatchObject({
      refresh: 8,
      'defend-allies': 'on',
      montage: 'off',
      recovery: 'story',
    });

    const phone = await visit(gm, 'phone', '/settings', 'dark');
    await phone.getByLabel('Recovery', { exact: true }).selectOption('clock');
    await expectAccessible(phone);
    await button(phone, 'Save 1 change').click();
    await eventually(rules).toMatchObject({ recovery: 'clock', 'defend-allies': 'on' });
  });

  test('a GM invites a player, hands over characters, replaces the link and revokes it', async () => {
    const { gm } = await serveTable();
    const page = await visit(gm, 'phone', '/settings/members');
    page.on('dialog', (dialog) => void dialog.accept());
    const guest = async () => {
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      await button(page, 'Done').click();
      return new Caller(gm.baseUrl, new URL(link).hash.slice(1), gm.campaign);
    };
    const status = async (who: Caller) => (await who.send('GET', '/api/me')).status;
    const players = async () =>
      (await gm.get('~/sheets/Dex')).players.map(({ name }: { name: string }) => name);

    await page.getByLabel('Their name').fill('Cy');
    await button(page, 'Make their link').click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    await expectAccessible(page);
    const first = await guest();
    expect((await first.get('/api/me')).member).toMatchObject({ name: 'Cy', role: 'player' });

    const characters = page.getByLabel('Characters of Cy').first();
    await characters.click();
    await page.getByRole('option', { name: 'Dex' }).click();
    await eventually(players).toEqual(['Bo', 'Cy']);
    const row = page.getByRole('listitem', { name: 'Cy' });
    await sees(row, 'Dex');
    await characters.press('Backspace');
    await eventually(players).toEqual(['Bo']);
    await characters.press('Escape');
    await expectAccessible(page);

    await button(row, 'New link').click();
    const second = await guest();
    expect([await status(first), await status(second)]).toEqual([401, 200]);
    await button(row, 'Revoke').click();
    await sees(row, 'Revoked');
    expect(await status(second)).toBe(401);
  });

  test('an export restores the campaign on another server, with the same receipt', async () => {
    const { gm } = await serveTable();
    const page = await visit(gm, 'desktop', '/settings/archive', 'dark');
    await button(page, 'Rebuild the views').click();
    await sees(page, `Rebuilt, up to entry ${await gm.head()}.`);
    await expectAccessible(page);
    const exported = await downloaded(page, button(page, 'Download the export'));

    const { server, admin } = await serve();
    const elsewhere = await visit(admin, 'phone');
    const choose = (text: string) =>
      elsewhere
        .locator('[type=file]')
        .setInputFiles({ name: 'backup.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await choose(exported.replace('Harbormaster', 'Postmaster'));
    await elsewhere.getByRole('alert').waitFor();
    await expectAccessible(elsewhere);
    expect(await admin.get('/api/campaigns')).toEqual([]);
    await choose(exported);
    await elsewhere.waitForURL(`**/c/${gm.campaign}`);
    expect(await gm.at(server).get('~/receipt')).toEqual(await gm.get('~/receipt'));

    await elsewhere.goto(`/c/${gm.campaign}/disputes/proof`);
    await choose(exported);
    await sees(elsewhere, 'backup.jsonl passes the check');
    await elsewhere.getByLabel('A receipt that you kept').fill('0'.repeat(64));
    await choose(exported);
    await sees(elsewhere, 'backup.jsonl fails the check');
  });

  test('a journal starts a campaign, unless a line of it fails', async () => {
    const page = await visit((await serve()).admin, 'desktop');
    const choose = (text: string) =>
      page
        .locator('[type=file]')
        .setInputFiles({ name: 'night.fate', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await choose('campaign Fog\ncharactr Mara');
    await sees(page.getByRole('alert'), 'charactr');
    await choose('campaign Fog\ncharacter Mara');
    await page.getByRole('article', { name: 'Mara' }).waitFor();
  });
});
