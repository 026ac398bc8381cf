import { Checkbox, Group, NativeSelect, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { unwrap } from '#client';
import { useCampaign } from '../api/campaign.js';
import { Panel } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { percent, signed } from '../ui/words.js';

const WAYS = [
  ['plain', 'The roll alone'],
  ['withReroll', 'With a reroll'],
  ['withBonus', 'With +2'],
  ['withInvoke', 'With one invoke, chosen after seeing the dice'],
] as const;

function Rating({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (rating: number) => void;
}): ReactNode {
  const { ladder } = useCampaign().campaign;
  const data = ladder.map(({ rating, word }) => ({
    value: String(rating),
    label: `${word} (${signed(rating)})`,
  }));
  return (
    <NativeSelect
      label={label}
      data={data}
      value={value}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
    />
  );
}

export function OddsCalculator(): ReactNode {
  const { api } = useCampaign();
  const [skill, setSkill] = useState(3);
  const [against, setAgainst] = useState(3);
  const [opposed, setOpposed] = useState(false);
  const [tiesFail, setTiesFail] = useState(false);
  const query = {
    skill,
    [opposed ? 'opponent' : 'difficulty']: against,
    ties: tiesFail ? 'fail' : 'succeed',
  } as const;
  const odds = useQuery({
    queryKey: ['odds', query],
    queryFn: () => unwrap(api.GET('/api/odds', { params: { query } })),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Panel title="The roll">
        <Stack gap="sm">
          <Group grow>
            <Rating label="Skill" value={skill} onChange={setSkill} />
            <Rating
              label={opposed ? "Opponent's skill" : 'Difficulty'}
              value={against}
              onChange={setAgainst}
            />
          </Group>
          <Checkbox
            label="An opponent rolls too"
            checked={opposed}
            onChange={({ currentTarget }) => setOpposed(currentTarget.checked)}
          />
          <Checkbox
            label="A tie fails"
            checked={tiesFail}
            onChange={({ currentTarget }) => setTiesFail(currentTarget.checked)}
          />
        </Stack>
      </Panel>
      <Panel title="Chance of success">
        <Loaded query={odds}>
          {(chances) => (
            <Stack gap="sm" aria-live="polite">
              {WAYS.map(([way, label]) => (
                <div key={way}>
                  <Group justify="space-between" wrap="nowrap">
                    <Text size="sm">{label}</Text>
                    <Text ff="monospace" fw={700}>
                      {percent(chances[way])}
                    </Text>
                  </Group>
                  <Progress size="lg" value={chances[way] * 100} aria-hidden />
                </div>
              ))}
              <Text size="xs" c="dimmed">
                The roll alone ties {percent(chances.tie)} of the time.
              </Text>
            </Stack>
          )}
        </Loaded>
      </Panel>
    </SimpleGrid>
  );
}
