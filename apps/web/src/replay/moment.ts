import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { unwrap, type Schemas } from '#client';
import { useCampaign } from '../api/campaign.js';
import { apiFor } from '../api/sign-ins.js';

const RECENT_ENTRIES = 5;

export interface Moment {
  /** Newest first. */
  readonly entries: readonly Schemas['EntryView'][];
  readonly sheets: readonly Schemas['SheetView'][];
  readonly scenes: readonly Schemas['SceneView'][];
  /** The ids of the scenes that are not as they were. */
  readonly stirred: readonly string[];
  readonly changes: readonly Schemas['SheetChange'][];
  /** By scene: the ids of those who are in another zone than they were. */
  readonly moved: ReadonlyMap<string, readonly string[]>;
}

export function momentPath(entry: number, query: string): string {
  return query ? `/replay/${entry}?${query}` : `/replay/${entry}`;
}

function movedBetween(before: Schemas['TableView'], after: Schemas['TableView']): Moment['moved'] {
  // A character may be in several scenes, with a zone in each.
  const zones = new Map(
    before.scenes.flatMap((scene) => scene.cast.map(({ id, zone }) => [`${scene.id}/${id}`, zone])),
  );
  return new Map(
    after.scenes.map((scene) => [
      scene.id,
      scene.cast.filter(({ id, zone }) => zone !== zones.get(`${scene.id}/${id}`)).map(({ id }) => id),
    ]),
  );
}

function stirredBetween(before: Schemas['TableView'], after: Schemas['TableView']): string[] {
  const were = new Set(before.scenes.map((scene) => JSON.stringify(scene)));
  return after.scenes.filter((scene) => !were.has(JSON.stringify(scene))).map(({ id }) => id);
}

/** How things stood after entry `at`, and what had changed since entry `from`. It arrives whole, so its parts agree. */
export function useMoment(at: number, from: number): UseQueryResult<Moment> {
  const { id, token, path } = useCampaign();
  return useQuery({
    queryKey: [id, token, 'moment', at, from],
    queryFn: async ({ signal }) => {
      const api = apiFor(token, signal);
      const tableAt = (entry: number): Promise<Schemas['TableView']> =>
        unwrap(api.GET('/api/campaigns/{campaign}/table', { params: { path, query: { at: entry } } }));
      const [timeline, sheets, difference, before, table] = await Promise.all([
        unwrap(
          api.GET('/api/campaigns/{campaign}/timeline', {
            params: { path, query: { at, order: 'newest', limit: RECENT_ENTRIES } },
          }),
        ),
        unwrap(api.GET('/api/campaigns/{campaign}/sheets', { params: { path, query: { at } } })),
        unwrap(
          api.GET('/api/campaigns/{campaign}/difference', { params: { path, query: { from, to: at } } }),
        ),
        tableAt(from),
        tableAt(at),
      ]);
      return {
        entries: timeline.items,
        sheets,
        scenes: table.scenes,
        stirred: stirredBetween(before, table),
        changes: difference.sheets,
        moved: movedBetween(before, table),
      };
    },
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 15_000,
  });
}
