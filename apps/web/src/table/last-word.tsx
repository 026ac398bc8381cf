import type { ReactNode } from 'react';
import { useView } from '../api/queries.js';
import { Entry } from '../timeline/entry.js';

/** On a narrow screen the record is far below, so its latest entry is repeated on top. */
export function LastWord({ scene }: { scene?: string }): ReactNode {
  const query = { scene, order: 'newest', limit: 1 } as const;
  const [entry] =
    useView(['latest', query], ({ api, path }) =>
      api.GET('/api/campaigns/{campaign}/timeline', { params: { path, query } }),
    ).data?.items ?? [];
  return (
    entry && (
      <div className="card last-word">
        <Entry entry={entry} menu={false} />
      </div>
    )
  );
}
