import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { recordedDice } from '#campaign';
import { UnavailableError } from '#event-log';
import { ClosedError, NameTakenError, UnknownCampaignError, verifyCampaign } from '#ledger';
import { openLedger, playJournal } from '../support/test-ledger.js';
import {
  CAST,
  clockAt,
  OTHER_GM,
  PATIENTLY,
  plain,
  plainFold,
  pointsOf,
  recordedIn,
  sayTo,
} from './helpers.js';

const AWARD = 'award Mara 1 reason="Well played"';

describe('a write', () => {
  it('is answered with a receipt that the chain bears out', async () => {
    const { campaign, say } = await playJournal(CAST);
    const { receipt, repeated } = await say(AWARD);
    await say(AWARD);
    expect(repeated).toBe(false);
    expect(await verifyCampaign(campaign.stream, { receipt: receipt.hash })).toMatchObject({
      ok: true,
      receiptEntry: receipt.entry,
    });
  });

  it('leaves nothing behind when it is malformed or refused', async () => {
    const { campaign, say } = await playJournal(CAST);
    const before = plain([campaign.head, campaign.state]);
    await expect(campaign.submit({ type: 'award' })).rejects.toMatchObject({ kind: 'malformed' });
    await expect(say(AWARD, undefined, { idempotencyKey: 'a\nb' })).rejects.toMatchObject({
      kind: 'malformed',
    });
    await expect(say('Mara: pay 9 reason="Too much"')).rejects.toMatchObject({ kind: 'bookkeeping' });
    expect(plain([campaign.head, campaign.state])).toEqual(before);
  });

  it('takes its turn, so that the last point is spent once', async () => {
    const { campaign, say } = await playJournal(CAST);
    const results = await Promise.allSettled([1, 2, 3].map(() => say('Mara: pay 1 reason="A favour"')));
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
    expect(pointsOf(campaign.state, 'Mara')).toBe(0);
  });

  it('shares an append with those that arrive with it, and is still an entry of its own', async () => {
    const { ledger, campaign, say } = await playJournal(CAST);
    const append = vi.spyOn(ledger.store.log, 'append');
    const balances: number[] = [];
    campaign.commits().subscribe(() => balances.push(pointsOf(campaign.state, 'Mara')));
    const lines = [AWARD, AWARD, AWARD, 'Mara: pay 9 reason="Too much"', AWARD, AWARD, 'undo', AWARD];
    const results = await Promise.allSettled(lines.map((line) => say(line)));
    expect(results.findIndex(({ status }) => status === 'rejected')).toBe(3);
    expect(append.mock.calls.slice(0, 2).map(([, , records]) => records.length)).toEqual([3, 2]);
    expect(balances.slice(0, 5)).toEqual([3, 4, 5, 6, 7]);
    expect((await campaign.history.entry(12)).correction?.kind).toBe('voided');
    expect(await verifyCampaign(campaign.stream)).toMatchObject({ ok: true, head: { entry: 14 } });
  });

  it("rolls the ledger's dice, on which every face comes up", async () => {
    const { say } = await playJournal(CAST);
    const rolls: string[] = [];
    for (let count = 0; count < 30; count++)
      rolls.push(...recordedDice((await say('Dex: roll Guns vs=1')).commit.events));
    expect(rolls).toHaveLength(30);
    expect(new Set(rolls.join(''))).toEqual(new Set('+0-'));
  });

  it('is never earlier than the one before, though the clock jumps back', async () => {
    const clock = clockAt('2026-03-07T19:00:00.000Z');
    const { say } = await playJournal(CAST, { now: clock.now });
    clock.time = '2025-01-01T00:00:00.000Z';
    expect((await say(AWARD)).commit.at).toBe('2026-03-07T19:00:00.000Z');
    clock.time = '2026-03-07T20:00:00.000Z';
    expect((await say(AWARD)).commit.at).toBe('2026-03-07T20:00:00.000Z');
  });
});

describe('an idempotency key', () => {
  const keyed = { idempotencyKey: 'k1' };

  it('is told apart from another with the same fingerprint', async () => {
    const { campaign } = await playJournal(CAST);
    const give = (idempotencyKey: string) => sayTo(campaign, AWARD, { idempotencyKey });
    const firsts = [await give('k156618'), await give('k1002916')];
    expect(campaign.history.index.candidatesForKey('owner', 'k156618')).toEqual([8, 9]);
    expect(firsts.map(({ repeated }) => repeated)).toEqual([false, false]);
    expect([await give('k156618'), await give('k1002916')]).toEqual(
      firsts.map((first) => ({ ...first, repeated: true })),
    );
  });

  it('gives the first answer again, even to a retry sent at the same moment', async () => {
    const { campaign } = await playJournal(CAST);
    const [first, second] = await Promise.all([1, 2].map(() => sayTo(campaign, 'Dex: roll Guns', keyed)));
    expect(second).toEqual({ ...first, repeated: true });
    expect(campaign.head.entry).toBe(first!.receipt.entry);
  });

  it('is refused as stale with another command', async () => {
    const { campaign } = await playJournal(CAST);
    await sayTo(campaign, AWARD, keyed);
    await expect(sayTo(campaign, 'award Mara 2 reason="More"', keyed)).rejects.toMatchObject({
      kind: 'stale',
    });
  });

  it("is its author's own", async () => {
    const { campaign } = await playJournal(CAST);
    await sayTo(campaign, AWARD, keyed);
    expect((await sayTo(campaign, AWARD, { ...keyed, author: OTHER_GM })).repeated).toBe(false);
    expect(pointsOf(campaign.state, 'Mara')).toBe(4);
  });

  it.each(['kept', 'deleted'])('holds after a restart, with the cache %s', async (cache) => {
    const { ledger, campaign, data } = await playJournal(CAST);
    const { receipt } = await sayTo(campaign, AWARD, keyed);
    await ledger.close();
    if (cache === 'deleted') rmSync(join(data, 'cache'), { recursive: true });
    const again = await (await openLedger({ data })).ledger.campaign();
    expect(await sayTo(again, AWARD, keyed)).toMatchObject({ receipt, repeated: true });
  });

  it('makes one campaign of a retried create', async () => {
    const { ledger } = await openLedger();
    const command = { type: 'campaign', name: 'Harbor Lights' };
    const [first, second] = await Promise.all([ledger.create(command, keyed), ledger.create(command, keyed)]);
    expect(second.receipt).toEqual(first.receipt);
    await expect(ledger.create(command, { idempotencyKey: 'k2' })).rejects.toThrow(NameTakenError);
    expect(await ledger.list()).toEqual([{ id: first.campaign.id, name: 'Harbor Lights' }]);
  });
});

describe('a label', () => {
  it('is used once, in any letter case', async () => {
    const { say } = await playJournal(CAST);
    const { receipt } = await say(`${AWARD} id=prize`);
    await expect(say(`${AWARD} id=PRIZE`)).rejects.toThrow(`Entry ${receipt.entry} is already labelled`);
  });

  it('gives nothing away while it is sealed', async () => {
    const { campaign, say, join } = await playJournal(CAST);
    const ann = await join('Ann', ['Mara']);
    const note = await say('note "The ghoul is her brother" id=twist');
    const errorFor = (reference: string) =>
      say(`Mara: dispute ${reference} "Hm"`, ann).catch((error) => error.message.replace(reference, '…'));
    expect(await errorFor('twist')).toBe(await errorFor('other'));
    expect(await errorFor(String(note.receipt.entry))).toBe(await errorFor('999'));

    const hers = await say('Mara: pay 1 reason="A favour" id=twist', ann);
    expect((await campaign.findEntry('twist', ann))?.entry).toBe(hers.receipt.entry);
    expect((await campaign.findEntry('twist', note.commit.author))?.entry).toBe(note.receipt.entry);
  });
});

describe('rival writers', () => {
  async function rivals(sharing: 'a cache' | 'only the store') {
    const one = await playJournal(CAST, { snapshotEvery: 5 });
    if (sharing === 'only the store') rmSync(join(one.data, 'cache'), { recursive: true });
    const { ledger } = await openLedger({ data: one.data, snapshotEvery: 5 });
    return [one.campaign, await ledger.campaign()] as const;
  }

  it.each(['a cache', 'only the store'] as const)(
    'that share %s lose nothing and double nothing',
    async (sharing) => {
      const both = await rivals(sharing);
      const keys = Array.from({ length: 20 }, (_, index) => `k${index}`);
      const answers = await Promise.all(
        both.flatMap((campaign, side) =>
          (side ? keys.toReversed() : keys).map((idempotencyKey) =>
            sayTo(campaign, AWARD, { idempotencyKey }),
          ),
        ),
      );
      expect(answers.filter(({ repeated }) => !repeated)).toHaveLength(20);
      for (const campaign of both) {
        await campaign.catchUp();
        expect(pointsOf(campaign.state, 'Mara')).toBe(22);
      }
    },
  );

  it('spend a last point once', async () => {
    const both = await rivals('a cache');
    const results = await Promise.allSettled(
      both.map((campaign) => sayTo(campaign, 'Mara: pay 2 reason="All"')),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it("don't refuse what the other has just made legal", async () => {
    const [one, other] = await rivals('a cache');
    await sayTo(one, 'character Newcomer fp=1');
    await sayTo(other, 'Newcomer: pay 1 reason="A drink"');
    expect(pointsOf(other.state, 'Newcomer')).toBe(0);
  });

  it("take in each other's retcons", async () => {
    const [one, other] = await rivals('a cache');
    await sayTo(one, `${AWARD} id=first`);
    for (let count = 0; count < 12; count++) await sayTo(other, AWARD);
    await sayTo(one, 'retcon "A slip" void=first');
    await sayTo(other, AWARD);
    expect(pointsOf(other.state, 'Mara')).toBe(15);
    expect(plain(other.state)).toEqual(plain(await plainFold(other)));
  });

  it('show a viewer every commit once and in order, history and then live', async () => {
    const [one, other] = await rivals('a cache');
    for (let count = 0; count < 300; count++) await sayTo(one, AWARD);
    const seen: number[] = [];
    one.commits(2).subscribe(({ entry }) => seen.push(entry));
    for (let count = 0; count < 10; count++) await sayTo(count % 2 ? other : one, AWARD);
    await vi.waitFor(() => expect(seen.at(-1)).toBe(other.head.entry), PATIENTLY);
    expect(seen).toEqual((await recordedIn(one)).slice(2).map(({ entry }) => entry));
  });
});

describe('an append whose outcome is unknown', () => {
  const away = new UnavailableError('The store is away.');

  async function losingOneReply() {
    const played = await playJournal(CAST);
    const { log } = played.ledger.store;
    const append = log.append.bind(log);
    vi.spyOn(log, 'append').mockImplementationOnce(async (...args) => {
      await append(...args);
      throw away;
    });
    return { ...played, log };
  }

  it('succeeds if the store turns out to have it', async () => {
    const { campaign, say } = await losingOneReply();
    expect((await say(AWARD)).repeated).toBe(false);
    expect(pointsOf(campaign.state, 'Mara')).toBe(3);
  });

  it("is found by a retry, if the store couldn't say", async () => {
    const { campaign, log } = await losingOneReply();
    vi.spyOn(log, 'readAt').mockRejectedValueOnce(away);
    await expect(sayTo(campaign, AWARD, { idempotencyKey: 'k' })).rejects.toBe(away);
    expect((await sayTo(campaign, AWARD, { idempotencyKey: 'k' })).repeated).toBe(true);
    expect(pointsOf(campaign.state, 'Mara')).toBe(3);
  });

  it('changes nothing if it was never written', async () => {
    const { ledger, campaign, say } = await playJournal(CAST);
    vi.spyOn(ledger.store.log, 'append').mockRejectedValueOnce(away);
    const results = await Promise.allSettled([say(AWARD), say(AWARD)]);
    expect(results).toEqual([1, 2].map(() => ({ status: 'rejected', reason: away })));
    expect(pointsOf(campaign.state, 'Mara')).toBe(2);
  });
});

describe('a ledger', () => {
  it('finds a campaign by id, by name, or as the only one', async () => {
    const { ledger, campaign } = await playJournal(CAST);
    for (const asked of [campaign.id, 'pier 9', undefined])
      expect(await ledger.campaign(asked)).toBe(campaign);
    await ledger.create({ type: 'campaign', name: 'Second' });
    await expect(ledger.campaign()).rejects.toMatchObject({ choices: '“Pier 9” or “Second”' });
    await expect(ledger.campaign('Third')).rejects.toThrow(UnknownCampaignError);
  });

  it('drains accepted writes when it closes, and refuses later ones', async () => {
    const { ledger, data, say } = await playJournal(CAST);
    const accepted = [say(AWARD), say(AWARD), say('undo')];
    const closed = ledger.close();
    await Promise.all([...accepted, closed]);
    await expect(say(AWARD)).rejects.toThrow(ClosedError);
    expect(pointsOf((await (await openLedger({ data })).ledger.campaign()).state, 'Mara')).toBe(3);
  });

  it('lets an idle campaign leave memory, but not one that is watched', async () => {
    const { ledger: first, data } = await playJournal(CAST);
    await first.create({ type: 'campaign', name: 'Unwatched' });
    const { ledger } = await openLedger({ data, idleMs: 20 });
    const watching = (await ledger.campaign('Pier 9')).commits().subscribe();
    await ledger.campaign('Unwatched');
    await vi.waitFor(() => expect(ledger.inMemory().map(({ name }) => name)).toEqual(['Pier 9']), PATIENTLY);
    watching.unsubscribe();
    await vi.waitFor(() => expect(ledger.inMemory()).toEqual([]), PATIENTLY);
    expect(pointsOf((await ledger.campaign('Pier 9')).state, 'Mara')).toBe(2);
  });
});
