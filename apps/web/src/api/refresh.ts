import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';
import type { Schemas } from '#client';
import { pause } from './outbox.js';

/** A read on a dead connection mustn't hold up those behind it. */
const STALLED_MS = 15_000;
const LONGEST_REST_MS = 10_000;

/** These come straight from the state. The rest may wait behind a rebuild, and play mustn't wait with them. */
const AT_ONCE = new Set<unknown>(['campaign', 'table', 'sheet', 'sheets', 'timers']);

/** These list every character, and every session and scene. They are costly in a large game, and few entries change them. */
const LISTS = new Set<unknown>(['roster', 'markers']);

const CHANGES_A_LIST = new Set<Schemas['CampaignEvent']['type']>([
  'CharacterCreated',
  'CharacterRenamed',
  'CharacterRetired',
  'CharacterReturned',
  'CharacterAssigned',
  'MemberJoined',
  'SecretRevealed',
  'EntryHidden',
  'EntryUnhidden',
  'SessionStarted',
  'SessionEnded',
  'ScenarioStarted',
  'ScenarioEnded',
  'SceneStarted',
  'SceneJoined',
  'SceneLeft',
  'SceneEnded',
  'RulesChanged',
  'HistoryCorrected',
]);

export function changesAList({ events }: Schemas['RecordedEntry']): boolean {
  return events.some(({ type }) => CHANGES_A_LIST.has(type));
}

/** A view's key is its campaign, its token, and then its name. */
function nameOf({ queryKey }: Query): unknown {
  return queryKey[2];
}

async function answered(view: Query): Promise<void> {
  if (view.state.fetchStatus !== 'fetching') return;
  const answer = Promise.allSettled([view.promise]);
  await (AT_ONCE.has(nameOf(view)) ? Promise.race([answer, pause(STALLED_MS)]) : answer);
}

/** Fetches one member's views of one campaign again. */
export class Refresher {
  readonly #behind = new Set<Query>();
  readonly #catchingUp = new Set<Query>();

  constructor(
    private readonly client: QueryClient,
    private readonly queryKey: readonly [campaign: string, token: string],
  ) {}

  /** After the viewer's own write. It resolves once the buttons are where they now belong. */
  async now({ lists = false } = {}): Promise<void> {
    const views = this.#views((name) => lists || !LISTS.has(name));
    // A first fetch that is under way may have been answered before the write.
    await this.client.cancelQueries(views);
    const awaited = this.client.invalidateQueries(this.#views((name) => AT_ONCE.has(name)));
    void this.client.invalidateQueries(views, { cancelRefetch: false });
    await Promise.race([awaited, pause(STALLED_MS)]);
  }

  /** After other people's. Each view goes at its own pace, so that a slow one holds up no other. */
  soon({ lists = false } = {}): void {
    const views = this.#views((name) => lists || !LISTS.has(name));
    for (const view of this.client.getQueryCache().findAll(views)) void this.#catchUp(view);
  }

  #views(named: (name: unknown) => boolean): QueryFilters {
    return { queryKey: this.queryKey, predicate: (view) => named(nameOf(view)) };
  }

  /** Rests for twice as long as a fetch took, so that a crowd of viewers leaves the server time to play. */
  async #catchUp(view: Query): Promise<void> {
    this.#behind.add(view);
    if (this.#catchingUp.has(view)) return;
    this.#catchingUp.add(view);
    while (this.#behind.has(view)) {
      // One that is under way may have been answered before the new entry.
      await answered(view);
      this.#behind.delete(view);
      const began = performance.now();
      void this.client.invalidateQueries({ queryKey: view.queryKey, exact: true });
      await answered(view);
      await pause(Math.min(2 * (performance.now() - began), LONGEST_REST_MS));
    }
    this.#catchingUp.delete(view);
  }
}
