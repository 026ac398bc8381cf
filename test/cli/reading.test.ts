import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { journalText } from '../support/test-ledger.js';
import { terminal } from './cli.js';

function harborLights() {
  const shell = terminal();
  const receipt = /[0-9a-f]{64}/.exec(
    shell.run('record', shell.file('night.fate', journalText('first-night.fate'))),
  )![0];
  return { ...shell, receipt };
}

describe('reading', () => {
  it('prints sheets, timers and the audit trail', () => {
    const { run, json } = harborLights();
    expect(run('sheet')).toMatch(/Ghoul +NPC +2 +Shattered Knee \(moderate\)/);
    expect(run('sheet', 'mara', '--at', '32')).toMatch(/physical +\[ \]\[x\]\[ \]/);
    expect(run('timers', '--at', 'session:1')).toMatch(/Dex +Torn Shoulder +moderate/);
    expect(run('audit', '--rule', 'g4')).toContain("Ghoul counters Dex's protection");
    expect(json('audit').map(({ entry }: { entry: number }) => entry)).toEqual([22, 26, 33, 37, 41, 45, 60]);
    expect(json('timeline', '--after', '10', '--limit', '2')).toMatchObject([{ entry: 11 }, { entry: 12 }]);
    expect(json('timeline', '--search', 'unicorn')).toEqual([]);
  });

  it('reports as a table, CSV and JSON', () => {
    const { run, json } = harborLights();
    expect(parse(run('report', 'economy', '--format', 'csv'), { columns: true, bom: true })).toMatchObject([
      { character: 'Dex', opening: '0', received: '10', spent: '2', closing: '8' },
      { character: 'Mara', opening: '0', received: '3', spent: '1', closing: '2' },
      { character: 'Ghoul' },
    ]);
    expect(run('report', 'dice')).toMatch(/too few rolls/i);
    expect(run('report', 'analytics', '--section', 'skills')).toContain('Guns');
    expect(json('odds', '2', '--vs', '2').plain).toBeCloseTo(50 / 81);
  });

  it("keeps a user's text from steering the terminal", () => {
    const { attempt } = harborLights();
    const { status, stderr } = attempt(['sheet', 'Nobody\u001b[2J']);
    expect(status).toBe(1);
    expect(stderr).toContain('Nobody');
    expect(stderr).not.toContain('\u001b');
  });

  it('keeps in JSON the controls that it leaves out of text', () => {
    const { run, json } = harborLights();
    const story = 'Left\u202eright\u2028below';
    run('play', `narrate "${story}"`);
    const last = ['timeline', '--after', '63'];
    expect(run(...last)).toContain('Left right below');
    expect(run(...last, '--format', 'json')).not.toMatch(/[\u202e\u2028]/);
    expect(json(...last)[0].text).toContain(story);
  });

  it('says where it looked, when it finds no campaign', () => {
    const { attempt } = terminal();
    expect(attempt(['sheet', '--data', 'mistyped']).stderr).toContain(join('mistyped', 'ledger.sqlite'));
  });
});

describe('taking out and bringing in', () => {
  it('moves a campaign with its head hash, and finds where an export was altered', () => {
    const { run, attempt, folder, receipt } = harborLights();
    run('export', '--output', 'out.jsonl');
    const path = join(folder, 'out.jsonl');
    expect(run('export')).toBe(readFileSync(path, 'utf8'));
    expect(run('import', 'out.jsonl', '--data', 'elsewhere')).toContain(receipt);
    run('verify', '--data', 'elsewhere', '--head', receipt);

    writeFileSync(path, readFileSync(path, 'utf8').replace('Raked Ribs', 'Baked Ribs'));
    expect(attempt(['verify', 'out.jsonl'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/entry 32/i),
    });
    expect(attempt(['import', 'out.jsonl', '--data', 'third']).status).toBe(1);
  });

  it('verifies and imports an export from standard input', () => {
    const { run, attempt, receipt } = harborLights();
    const exported = run('export');
    expect(attempt(['verify', '-'], exported).stdout).toContain(receipt);
    expect(attempt(['import', '-', '--data', 'elsewhere'], exported).stdout).toContain(receipt);
  });

  it('names the path that is wrong, and leaves no file behind', () => {
    const { attempt, folder } = harborLights();
    const complaint = (...args: string[]) => attempt(args).stderr;
    expect(complaint('export', '--output', 'gone/out.jsonl')).toBe("gone doesn't exist. Check the path.\n");
    expect(complaint('export', '--output', 'data')).toBe('data is a folder. Give a file.\n');
    for (const command of ['verify', 'import', 'record']) {
      expect(complaint(command, 'gone')).toBe("gone doesn't exist. Check the path.\n");
      expect(complaint(command, 'data')).toBe('data is a folder. Give a file.\n');
    }
    expect(readdirSync(folder).toSorted()).toEqual(['data', 'night.fate']);
  });

  it('restores a backup', () => {
    const { run, json } = harborLights();
    run('backup', 'friday.sqlite');
    expect(run('restore', 'friday.sqlite', '--data', 'new')).toBe('Restored 1 campaign.\n');
    expect(json('sheet', '--data', 'new')).toEqual(json('sheet'));
  });

  it.each(['json', 'markdown', 'statblock'])('imports its own %s sheet back, once', (format) => {
    const { run, json, file } = harborLights();
    const sheet = file('mara.txt', run('sheet', 'Mara', '--format', format));
    expect(
      terminal().attempt(['import-character', '-', '--print'], run('sheet', 'Mara', '--format', format))
        .stdout,
    ).toMatch(/^character Mara /);
    run('import-character', sheet, '--name', 'Twin');
    expect(run('import-character', sheet, '--name', 'Twin')).toContain('Nothing was written');
    expect(json('sheet', 'Twin')).toEqual({ ...json('sheet', 'Mara'), name: 'Twin' });
  });

  it('names the option that settles an ambiguous date, and moves no balance', () => {
    const { run, attempt, json, file } = harborLights();
    const log = file('points.csv', 'Date,Character,Points,Reason\n03/04/2025,Mara,2,Compel\n');
    expect(attempt(['import-history', log])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^points\.csv:2: .*--dates/),
    });
    expect(run('import-history', log, '--dates', 'dmy', '--print')).toContain('date=2025-04-03');
    expect(attempt(['import-history', log, '--column', 'who=Reason']).stderr).toContain("isn't FIELD=HEADER");
    const swapped = ['--column', 'Character=Reason', '--column', 'reason=2'];
    expect(run('import-history', log, '--dates', 'dmy', '--print', ...swapped)).toMatch(
      /^log-points Compel 2 reason="Mara"/,
    );
    run('import-history', log, '--dates', 'dmy');
    expect(json('sheet', 'Mara').fatePoints).toBe(2);
  });
});
