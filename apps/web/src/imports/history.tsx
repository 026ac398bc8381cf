import { Autocomplete, Input, NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { unwrap, upload, type operations, type Schemas } from '#client';
import { useCampaign } from '../api/campaign.js';
import { counted, humanized } from '../ui/words.js';
import { Importer, type Reading } from './importer.js';
import { optionField } from './notes.js';

type Options = Pick<
  NonNullable<operations['importHistory']['parameters']['query']>,
  'kind' | 'dates' | 'year' | 'timeZone'
>;

const SHARED_FIELDS = ['character', 'date', 'time', 'session', 'note'];
const FIELDS: Record<Schemas['HistoryKind'], string[]> = {
  rolls: ['skill', 'dice', 'modifier', 'total', 'difficulty'],
  points: ['amount', 'gained', 'spent', 'direction', 'reason'],
};

const DETECT = { value: '', label: 'Work it out' };
const KINDS = [DETECT, { value: 'rolls', label: 'Rolls' }, { value: 'points', label: 'Fate points' }];
const DATE_ORDERS = [
  DETECT,
  { value: 'dmy', label: 'Day, month, year' },
  { value: 'mdy', label: 'Month, day, year' },
  { value: 'ymd', label: 'Year, month, day' },
];

export function HistoryImport(): ReactNode {
  const { api, path } = useCampaign();
  const [options, setOptions] = useState<Options>({});
  const [columns, setColumns] = useState<Record<string, string>>({});
  // The last that could be read, so that the choices stay while a new mapping is tried.
  const [found, setFound] = useState<Schemas['HistoryImported']>();
  const chosen = Object.entries(columns).flatMap(([field, header]) =>
    header.trim() ? [`${field}=${header}`] : [],
  );
  const query = { ...options, column: chosen.length > 0 ? chosen : undefined };
  const set = (name: keyof Options, value: string | number): void =>
    setOptions({ ...options, [name]: value || undefined });

  const read = async (source: File | string, preview: boolean): Promise<Reading> => {
    const answer = await unwrap(
      api.POST('/api/campaigns/{campaign}/imports/history', {
        params: { path, query: { ...query, preview } },
        ...upload(source),
      }),
    );
    setFound(answer);
    const rows = counted(answer.lines.length, 'row');
    return {
      ...answer,
      summary:
        answer.kind === 'rolls'
          ? `${rows} of rolls, for the dice report.`
          : `${rows} of fate points, for the economy report. They move no balance.`,
    };
  };
  const startAfresh = (): void => {
    setOptions({});
    setColumns({});
    setFound(undefined);
  };
  const kind = options.kind ?? found?.kind;
  return (
    <Importer
      name="history"
      accepts="Drop a log of rolls or fate points, saved from your spreadsheet as CSV."
      example={'Date,Character,Skill,Dice,Total\n2026-03-14,Mara,Guns,++0-,5'}
      options={query}
      read={read}
      onNewFile={startAfresh}
      next={<Link href="/dashboards">See the dashboards</Link>}
      fields={(error) => (
        <>
          <SimpleGrid cols={2} spacing="xs">
            <NativeSelect
              {...optionField('kind', error)}
              data={KINDS}
              value={options.kind ?? ''}
              onChange={({ currentTarget }) => set('kind', currentTarget.value)}
            />
            <NativeSelect
              {...optionField('dates', error)}
              data={DATE_ORDERS}
              value={options.dates ?? ''}
              onChange={({ currentTarget }) => set('dates', currentTarget.value)}
            />
            <NumberInput
              {...optionField('year', error)}
              placeholder="If dates have none"
              hideControls
              allowDecimal={false}
              value={options.year ?? ''}
              onChange={(year) => set('year', year)}
            />
            <Autocomplete
              {...optionField('timeZone', error)}
              placeholder="UTC"
              limit={20}
              data={Intl.supportedValuesOf('timeZone')}
              value={options.timeZone ?? ''}
              onChange={(zone) => set('timeZone', zone)}
            />
          </SimpleGrid>
          <Input.Wrapper
            {...optionField('column', error)}
            labelElement="div"
            description="Where one is missing or wrong, give its heading, or its number from the left."
            inputWrapperOrder={['label', 'description', 'error', 'input']}
          />
          <SimpleGrid cols={{ base: 2, lg: 3 }} spacing="xs" verticalSpacing={4}>
            {[...SHARED_FIELDS, ...(kind ? FIELDS[kind] : Object.values(FIELDS).flat())].map((field) => (
              <Autocomplete
                key={field}
                label={humanized(field)}
                placeholder={found?.columns[field] ? `Found: ${found.columns[field]}` : '—'}
                data={[...new Set(found?.header.filter(Boolean))]}
                value={columns[field] ?? ''}
                onChange={(header) => setColumns({ ...columns, [field]: header })}
              />
            ))}
          </SimpleGrid>
        </>
      )}
    />
  );
}
