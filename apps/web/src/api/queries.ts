import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { unwrap, type Schemas } from '#client';
import { useCampaign, type Connection } from './campaign.js';
import { apiFor } from './sign-ins.js';

type Call<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

interface ViewOptions {
  readonly enabled?: boolean;
  /** While the key changes, go on showing the last answer. */
  readonly keepPrevious?: boolean;
}

/** Any read of the open campaign. It is fetched again after each new entry. */
export function useView<Data>(
  key: readonly unknown[],
  read: (connection: Connection) => Call<Data>,
  { enabled, keepPrevious }: ViewOptions = {},
): UseQueryResult<Data> {
  const open = useCampaign();
  return useQuery<Data>({
    queryKey: [open.id, open.token, ...key],
    queryFn: ({ signal }) => unwrap(read({ ...open, api: apiFor(open.token, signal) })),
    staleTime: Infinity,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    enabled,
  });
}

/** A long list, as the items of the pages fetched so far. `cursor` is the last page's `next`. */
export function usePages<Item>(
  key: readonly unknown[],
  read: (connection: Connection, cursor: number | undefined) => Call<{ items: Item[]; next?: number }>,
): UseInfiniteQueryResult<Item[]> {
  const open = useCampaign();
  return useInfiniteQuery({
    queryKey: [open.id, open.token, ...key],
    queryFn: ({ pageParam, signal }) => unwrap(read({ ...open, api: apiFor(open.token, signal) }, pageParam)),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    staleTime: Infinity,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}

export function useCatalogue(): UseQueryResult<Schemas['Catalogue']> {
  return useQuery({
    queryKey: ['catalogue'],
    queryFn: () => unwrap(apiFor().GET('/api/catalogue')),
    staleTime: Infinity,
  });
}

export function useTable(query: { scene?: string } = {}): UseQueryResult<Schemas['TableView']> {
  return useView(
    ['table', query],
    ({ api, path }) => api.GET('/api/campaigns/{campaign}/table', { params: { path, query } }),
    { keepPrevious: true },
  );
}

/** For a page that shows them all. A large game's sheets run to megabytes. */
export function useSheets(query: { retired?: boolean } = {}): UseQueryResult<Schemas['SheetView'][]> {
  return useView(
    ['sheets', query],
    ({ api, path }) => api.GET('/api/campaigns/{campaign}/sheets', { params: { path, query } }),
    { keepPrevious: true },
  );
}

type Listed = Pick<Schemas['OpenSheet'], 'id' | 'name' | 'npc' | 'retired' | 'controlled'> & {
  readonly sealed: boolean;
};

function listed(sheet: Schemas['SheetView']): Listed {
  const { id, name, npc, retired, sealed } = sheet;
  return { id, name, npc, retired, sealed, controlled: !sheet.sealed && sheet.controlled };
}

/** Who there is, the retired too. Unlike a view, it is fetched again only after an entry that could change it. */
export function useRoster({ enabled }: ViewOptions = {}): UseQueryResult<Listed[]> {
  const { id, token, api, path } = useCampaign();
  const params = { path, query: { retired: true } };
  return useQuery({
    queryKey: [id, token, 'roster'],
    queryFn: async ({ signal }) =>
      (await unwrap(api.GET('/api/campaigns/{campaign}/sheets', { params, signal }))).map(listed),
    staleTime: Infinity,
    gcTime: Infinity,
    enabled,
  });
}

/** With no character, it fetches nothing. */
export function useSheet(
  character = '',
  { keepPrevious }: ViewOptions = {},
): UseQueryResult<Schemas['SheetView']> {
  return useView(
    ['sheet', character],
    ({ api, path }) =>
      api.GET('/api/campaigns/{campaign}/sheets/{character}', { params: { path: { ...path, character } } }),
    { enabled: character !== '', keepPrevious },
  );
}

export function useEntry(entry: number): UseQueryResult<Schemas['EntryView']> {
  return useView(['entry', entry], ({ api, path }) =>
    api.GET('/api/campaigns/{campaign}/timeline/{entry}', {
      params: { path: { ...path, entry: String(entry) } },
    }),
  );
}
