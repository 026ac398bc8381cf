import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { followStream, type Schemas } from '#client';
import { useCampaign, type Connection } from './campaign.js';
import { changesAList, Refresher } from './refresh.js';
import { apiFor } from './sign-ins.js';

/** More open scenes than one group would play at once. */
export function isCrowded(scenes: readonly Schemas['SceneView'][]): boolean {
  return scenes.length > 3;
}

/** In a crowded game, what happens in other people's scenes shows this much later. */
const ELSEWHERE_MS = 5000;

export function connect(client: QueryClient, id: string, token: string): Connection {
  const refresher = new Refresher(client, [id, token]);
  return {
    id,
    token,
    api: apiFor(token),
    path: { campaign: id },
    refresh: () => refresher.now(),
    watched: new Set(),
  };
}

/** Says which scenes and characters are on the screen. */
export function useWatched(ids: readonly string[]): void {
  const { watched } = useCampaign();
  const listed = ids.join();
  useEffect(() => {
    for (const id of listed.split(',').filter(Boolean)) watched.add(id);
    return () => watched.clear();
  }, [watched, listed]);
}

function isElsewhere(
  client: QueryClient,
  { id, token, watched }: Connection,
  entry: Schemas['RecordedEntry'],
): boolean {
  const table = client.getQueryData<Schemas['TableView']>([id, token, 'table', {}]);
  if (!table || !isCrowded(table.scenes)) return false;
  const viewer = client.getQueryData<Schemas['CampaignView']>([id, token, 'campaign'])?.viewer;
  if (!viewer) return false;
  const told = JSON.stringify(entry.events);
  return ![...watched, viewer.id, ...viewer.characters.map((character) => character.id)].some((one) =>
    told.includes(`"${one}"`),
  );
}

/** Keeps every view fresh, and says whether the server is out of reach. */
export function useLiveStream(connection: Connection): { offline: boolean } {
  const client = useQueryClient();
  const [offline, setOffline] = useState(false);
  useEffect(() => {
    const { id, token } = connection;
    const refresher = new Refresher(client, [id, token]);
    let stop = new AbortController();
    let later: number | undefined;
    let lists = false;
    const catchUp = (): void => {
      clearTimeout(later);
      refresher.soon({ lists });
      [later, lists] = [undefined, false];
    };
    const follow = async (signal: AbortSignal): Promise<void> => {
      const onStatus = (status: string): void => {
        setOffline(status === 'offline');
        if (status === 'live') void refresher.now({ lists: true });
      };
      for await (const entry of followStream({ baseUrl: '', token, campaign: id, signal, onStatus })) {
        lists ||= changesAList(entry);
        if (isElsewhere(client, connection, entry)) later ??= setTimeout(catchUp, ELSEWHERE_MS);
        else catchUp();
      }
    };
    // A phone that wakes or changes networks holds a dead connection, which would take long to time out.
    const reconnect = (): void => {
      stop.abort();
      stop = new AbortController();
      // The stream gives up only on a refusal, which the refresh then shows.
      follow(stop.signal).catch(() => refresher.now());
    };
    // A browser allows few connections to one server, so tabs in the background give theirs up.
    const onVisibility = (): void => (document.hidden ? stop.abort() : reconnect());
    const listening = new AbortController();
    window.addEventListener('online', reconnect, listening);
    window.addEventListener('offline', reconnect, listening);
    document.addEventListener('visibilitychange', onVisibility, listening);
    reconnect();
    return () => {
      listening.abort();
      stop.abort();
      clearTimeout(later);
    };
  }, [client, connection]);
  return { offline };
}
