import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import * as views from '#projections';
import { COUNTERED_ATTACK, pierNine, WOUND } from '../test/support/pier-nine.js';

async function everything(reading: views.Reading) {
  const disputes = await views.readDisputes(reading);
  return JSON.stringify([
    views.readCampaign(reading),
    views.readSheets(reading, { retired: true }),
    views.readTimers(reading),
    views.readTable(reading),
    await views.readTimeline(reading, { limit: 500 }),
    await views.readMarkers(reading),
    await views.readAudit(reading),
    await views.readDifference(reading, 0, reading.entry),
    await text(await views.openRecap(reading)),
    disputes,
    await Promise.all(disputes.items.map(({ dispute }) => views.readDossier(reading, dispute))),
  ]);
}

const SECRETS = [
  COUNTERED_ATTACK,
  WOUND,
  'Dex: dispute counter "Zqinsult, said in anger" id=d',
  'hide d reason=Manners',
  'dispute gm-note Zqdoubt secret',
  'aspect "Zqtrapdoor" hidden',
  'Ghoul: aspect Zqfirst hidden id=first',
  'retcon Reworded replace=first with Ghoul: aspect Zqsecond hidden',
  'Ghoul: roll Fists purpose=Zqsniffing secret',
  'award Ghoul 1 reason=Zqbribe',
  'scene start Zqlair Zqlurker secret',
  'Zqlurker: maneuver Stealth Zqshadows',
];

describe.each(['open', 'private'])('with privacy=%s', (privacy) => {
  it('no view shows a player or a spectator anything sealed, at any entry', async () => {
    const { read, ann, join, campaign } = await pierNine(`set privacy=${privacy}`, ...SECRETS);
    const spectator = await join('Cy', [], 'spectator');
    const secrets = (text: string) => [...new Set(text.match(/Zq[a-z]+|\+-00/g))].toSorted();
    expect(secrets(await everything(await read()))).toHaveLength(14);
    expect(secrets(await everything(await read({ viewer: spectator })))).toEqual([]);
    for (let at = 1; at <= campaign.head.entry; at++) {
      expect([at, secrets(await everything(await read({ viewer: ann, at })))]).toEqual([at, []]);
    }
  });
});

it('reads the same after its rows are rebuilt', async () => {
  const { read, reader, campaign, play } = await pierNine();
  await everything(await read());
  await play(SECRETS.join('\n'));
  const live = await everything(await read());
  await reader.rebuild(campaign.id, { all: true });
  expect(await everything(await read())).toBe(live);
});
