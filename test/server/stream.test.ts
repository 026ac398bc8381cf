import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { followStream } from '#client';
import { PATIENTLY } from '../store/stores.js';
import { COUNTERED_ATTACK, range, serve, serveTable, type Caller } from './test-server.js';

/** A stream that nobody reads until the test does. */
function open({ baseUrl, token, campaign }: Caller, headers: Record<string, string> = {}) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    const options = { headers: { authorization: `Bearer ${token}`, ...headers }, agent: false };
    const request = get(`${baseUrl}/api/campaigns/${campaign}/stream`, options, resolve).on('error', reject);
    onTestFinished(() => void request.destroy());
  });
}

function idsIn(stream: string) {
  return Array.from(stream.matchAll(/^id: (\d+)\ndata: .*\n\n/gm), ([, id]) => Number(id));
}

async function openStreams(caller: Caller) {
  return Number(/^fate_ledger_open_streams (\d+)/m.exec(await caller.get('/metrics'))![1]);
}

test.each(['open', 'private'])(
  'each viewer gets live just what they would read later, with privacy=%s',
  async (privacy) => {
    const { gm, ann, bo } = await serveTable();
    await gm.say(`set privacy=${privacy}`);
    const viewers = [gm, ann, bo, await gm.invite('spectator'), await gm.invite('player')];
    const after = await gm.head();
    const streams = await Promise.all(viewers.map((viewer) => viewer.watch()));
    await gm.post('~/journal', `${COUNTERED_ATTACK}\nnote "The Harbormaster lies"\nrefresh\nmilestone minor`);
    await ann.say('Mara: aspect "Secretly a Changeling" hidden');
    const { entry } = await bo.say('Dex: pay 1 reason="A bribe" secret');

    for (const [index, stream] of streams.entries()) {
      await stream.reach(entry);
      expect(stream.entries).toEqual((await viewers[index]!.get(`~/events?after=${after}`)).items);
    }
    const hear = (words: string) => streams.map(({ entries }) => JSON.stringify(entries).includes(words));
    expect(hear('Harbormaster')).toEqual([true, false, false, false, false]);
    expect(hear('Changeling')).toEqual([true, true, false, false, false]);
  },
);

test('Last-Event-ID resumes with no gap or repeat while play goes on, and stopping ends the stream', async () => {
  const { server, gm } = await serveTable();
  const playing = gm.post(
    '~/journal',
    range(1, 400)
      .map((n) => `narrate "Wave ${n}"`)
      .join('\n'),
  );
  const response = await open(gm, { 'last-event-id': '3' });
  expect(response.headers['content-type']).toMatch(/^text\/event-stream/);
  const read = text(response);
  const { receipt } = await playing;
  await (await gm.watch({ after: 0 })).reach(receipt.entry);
  await server.close();
  expect(idsIn(await read)).toEqual(range(4, receipt.entry));
});

test('a place in the stream that makes no sense is refused', async () => {
  const { gm } = await serveTable();
  expect((await open(gm, { 'last-event-id': 'soon' })).statusCode).toBe(400);
  expect((await open(gm, { 'last-event-id': '999' })).statusCode).toBe(404);
});

test('the client misses nothing across a restart, even if it had heard nothing before', async () => {
  const { server, data, gm, ann } = await serveTable();
  const watching = await ann.watch();
  const other = await serve({ data });
  await server.close();
  const missed = await gm.at(other.server).say('narrate "While it was away"');
  await serve({ data, port: server.port });
  await watching.reach(missed.entry);
  const { entry } = await gm.at(other.server).say('narrate "And after"');
  await watching.reach(entry);
  expect(watching.numbers()).toEqual([missed.entry, entry]);
  expect(watching.statuses).toContain('offline');
});

test.each(['', 'localhost:4000', undefined])('the client refuses the address %j at once', async (baseUrl) => {
  await expect(followStream({ baseUrl: baseUrl!, campaign: 'any' }).next()).rejects.toThrow(
    'baseUrl must be',
  );
});

test("the client doesn't take a stranger's page for a stream from the first entry", async () => {
  const stop = new AbortController();
  const asked: unknown[] = [];
  const portal = createServer(({ url }, response) => {
    if (asked.push(url) === 2) stop.abort();
    response.end('<h1>Welcome to the hotel</h1>');
  });
  await once(portal.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => portal.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(portal.address() as AddressInfo).port}`;
  const statuses: string[] = [];
  await followStream({
    baseUrl,
    campaign: 'c',
    signal: stop.signal,
    onStatus: (now) => statuses.push(now),
  }).next();
  expect(asked).toEqual(['/api/campaigns/c/stream', '/api/campaigns/c/stream']);
  expect(statuses).toEqual(['offline']);
});

test('a viewer that stops reading is dropped, holds up nobody, and can resume', async () => {
  const { gm, ann, bo } = await serveTable();
  const after = await gm.head();
  const [stalled, reading] = [await open(ann), await bo.watch()];
  const story = { type: 'narrate', text: '雨'.repeat(20_000) };
  for (let sent = 0; sent < 400 && (await openStreams(gm)) === 2; sent += 5) {
    await Promise.all(range(1, 5).map(() => gm.post('~/commands', story)));
    await reading.reach(await gm.head());
  }
  expect(await openStreams(gm)).toBe(1);
  expect(reading.statuses).toEqual(['live']);

  let heard = '';
  stalled
    .setEncoding('utf8')
    .on('data', (chunk) => (heard += chunk))
    .on('error', () => {});
  await new Promise((resolve) => stalled.on('close', resolve));
  const resumed = await ann.watch({ after: idsIn(heard).at(-1) ?? after });
  const head = await gm.head();
  await resumed.reach(head);
  expect([...idsIn(heard), ...resumed.numbers()]).toEqual(range(after + 1, head));
});

test('a quiet stream has a heartbeat', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { gm } = await serveTable();
  let heard = '';
  (await open(gm))
    .setEncoding('utf8')
    .on('data', (chunk) => (heard += chunk))
    .on('error', () => {});
  vi.advanceTimersByTime(15_000);
  await vi.waitFor(() => expect(heard).toMatch(/^(:\n\n){2,}$/), PATIENTLY);
});

test('open streams are limited, for each member and in all, and a closed one frees its place', async () => {
  const { gm, ann } = await serveTable({ maxStreams: 10 });
  const first = await open(ann);
  expect((await open(ann)).statusCode).toBe(429);
  for (const _ of range(1, 9)) expect((await open(await gm.invite('spectator'))).statusCode).toBe(200);
  expect((await open(gm)).statusCode).toBe(429);
  first.destroy();
  await vi.waitFor(async () => expect(await openStreams(gm)).toBe(9), PATIENTLY);
  expect((await open(ann)).statusCode).toBe(200);
});
