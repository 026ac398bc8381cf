import { Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ownFirst, useCampaign } from '../api/campaign.js';
import { useRoster, useSheet } from '../api/queries.js';
import { SheetSummary } from '../sheets/summary.js';
import { Panel } from '../ui/page.js';

/** A larger cast has the list of sheets. */
const SHOWN = 8;

function Card({ character }: { character: string }): ReactNode {
  const sheet = useSheet(character).data;
  return sheet && <SheetSummary sheet={sheet} />;
}

/** Between scenes, how everyone stands: the viewer's own first. */
export function Cast(): ReactNode {
  const { campaign } = useCampaign();
  const active = (useRoster().data ?? []).filter(({ retired }) => !retired);
  const cast = ownFirst(campaign, active, ({ id }) => id);
  if (cast.length === 0) return null;
  return (
    <Panel title="The cast" className="table-cast">
      <Stack gap="xs">
        {cast.slice(0, SHOWN).map(({ id }) => (
          <Card key={id} character={id} />
        ))}
        {cast.length > SHOWN && (
          <Anchor component={Link} href="/sheets">
            All {cast.length} characters
          </Anchor>
        )}
      </Stack>
    </Panel>
  );
}
