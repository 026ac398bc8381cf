import type { Command } from 'commander';
import { describeStore } from '#event-log';
import { Ledger, UnknownCampaignError, type JobKind } from '#ledger';
import { openReader, resolvePoint, type Point, type Reading } from '#projections';
import { CliError } from './failure.js';
import { tell } from './output.js';
import { progressLine } from './progress.js';

interface Globals {
  readonly data: string;
  readonly store?: string;
  readonly campaign?: string;
}

const DOING: Record<JobKind, string> = {
  open: 'Opening the campaign',
  project: 'Rebuilding',
  index: 'Indexing for search',
  retcon: 'Deciding later entries again',
  replay: 'Replaying',
  export: 'Exporting',
  verify: 'Verifying',
};

export function globalsOf(command: Command): Globals {
  const { data, store, campaign } = command.optsWithGlobals<Globals>();
  if (data === '')
    throw new CliError('The data folder is set to nothing. Give --data a folder, or unset FATE_LEDGER_DATA.');
  return { data, store: store || undefined, campaign };
}

/** Runs `work`, which opens the ledger only if it needs it. A server may have the same data open. */
export async function withLazyLedger(
  command: Command,
  work: (open: () => Promise<Ledger>) => Promise<void>,
): Promise<void> {
  let ledger: Ledger | undefined;
  try {
    await work(async () => (ledger ??= watched(await Ledger.open(globalsOf(command)))));
  } catch (error) {
    if (!(error instanceof UnknownCampaignError)) throw error;
    const wayOut = error.choices
      ? `Add --campaign with one of: ${error.choices}`
      : `The ledger in ${describeStore(globalsOf(command))} is empty. Record a journal, or start one with: fate-ledger serve`;
    throw new CliError(`${error.message} ${wayOut}`);
  } finally {
    await ledger?.close();
  }
}

export function withLedger(command: Command, work: (ledger: Ledger) => Promise<void>): Promise<void> {
  return withLazyLedger(command, async (open) => work(await open()));
}

function watched(ledger: Ledger): Ledger {
  const lines = new Map<number, ReturnType<typeof progressLine>>();
  ledger.jobs.progress$.subscribe(({ job, kind, done, total, ended }) => {
    const line = lines.get(job) ?? progressLine(DOING[kind]);
    lines.set(job, line);
    line({ done: ended ? total : done, total });
  });
  ledger.faults$.subscribe(({ doing, error }) =>
    tell(`Failed while ${doing}: ${error instanceof Error ? error.message : String(error)}`),
  );
  return ledger;
}

/** The campaign as its owner sees it: now, or at `--at`. */
export function withReading(command: Command, work: (reading: Reading) => Promise<void>): Promise<void> {
  return withLedger(command, async (ledger) => {
    const now = await openReader(ledger).read(globalsOf(command).campaign);
    const { at } = command.opts<{ at?: Point }>();
    await work(at ? await now.at(await resolvePoint(now, at)) : now);
  });
}
