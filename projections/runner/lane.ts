import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CampaignState } from '#campaign';
import { CacheError, ClosedError, type OpenCampaign } from '#ledger';
import { Pass, type Output } from './pass.js';
import type { Checkpoint, RowTable } from './row-table.js';

/** The last entry whose rows are right for the history as of `head`. The checkpoint mustn't be past the campaign's head. */
export function validThrough(
  { history }: OpenCampaign,
  checkpoint: Checkpoint | undefined,
  head: number,
): number {
  return checkpoint ? Math.min(checkpoint.through, history.retcons.agreeThrough(checkpoint.asOf, head)) : 0;
}

/** Fewer would spend the time on transactions, and more on collecting the rows as garbage. */
const ENTRIES_PER_WRITE = 2000;

/** Live play goes first, before a table takes this many. */
const ROWS_WORTH_A_TURN = 100;

/** Projections that move through the history together, on one fold of it. */
export class Lane {
  readonly tables = new Set<RowTable>();
  #running: Promise<void> | undefined;
  /** Where the last pass ended, so that following live play needs no snapshot. */
  #cursor: { readonly entry: number; readonly state: CampaignState } | undefined;

  constructor(
    private readonly campaign: OpenCampaign,
    private readonly onFailure: (table: RowTable, error: unknown) => void,
  ) {}

  /** Moves towards the head, or joins the pass that is already doing so. It may end short of it. */
  advance(): Promise<void> {
    return (this.#running ??= this.#pass().finally(() => (this.#running = undefined)));
  }

  forgetState(): void {
    this.#cursor = undefined;
  }

  async #pass(): Promise<void> {
    const { campaign } = this;
    const { history } = campaign;
    const checkpoints = [...this.tables].map((table) => table.checkpoint);
    const furthest = Math.max(0, ...checkpoints.map((checkpoint) => checkpoint?.asOf ?? 0));
    // Another process has projected entries that this one hasn't heard of yet.
    if (furthest > campaign.head.entry) await campaign.catchUp(furthest);
    const head = campaign.head.entry;
    const after = Math.min(
      head,
      ...checkpoints.map((checkpoint) => validThrough(campaign, checkpoint, head)),
    );
    if (after === head) return;

    const pass = new Pass(history, await this.#stateAt(after, head), head);
    const outputs = new Map([...this.tables].map((table) => [table, pass.attach(table.projection)]));
    const kind = [...this.tables].every(({ projection }) => projection.onDemand) ? 'index' : 'project';
    await history.track(kind, head - after, async (report) => {
      let written = after;
      for await (const page of history.corrected({ after }, head)) {
        pass.feed(page);
        const through = page.at(-1)?.entry ?? written;
        report(through - after);
        if (through < head && through - written < ENTRIES_PER_WRITE) continue;
        if (!(await this.#writeAll(outputs, written, { through, asOf: head }))) return;
        written = through;
      }
      this.#cursor = { entry: head, state: pass.state };
    });
  }

  /** After a retcon this rewinds, to a snapshot from before the earliest entry that it revised. */
  async #stateAt(entry: number, head: number): Promise<CampaignState> {
    const { history } = this.campaign;
    const cursor = this.#cursor;
    this.#cursor = undefined;
    const usable = cursor?.entry === entry && history.retcons.agreeThrough(entry, head) === entry;
    return usable ? cursor.state : history.stateAt(entry, head);
  }

  /** False if the pass should end: it has nobody left to serve, or another process has overtaken it. */
  async #writeAll(outputs: Map<RowTable, Output>, after: number, reached: Checkpoint): Promise<boolean> {
    // The index's position vouches for everything in the cache, so it goes first.
    this.campaign.history.index.flush();
    for (const [table, output] of outputs) {
      if (output.rows.length >= ROWS_WORTH_A_TURN) await nextTurn();
      if (!this.#write(table, output, after, reached)) return false;
      if (!output.failure) continue;
      outputs.delete(table);
      this.onFailure(table, output.failure.error);
    }
    return outputs.size > 0;
  }

  /** False if the table is no longer where this pass left it. */
  #write(table: RowTable, output: Output, after: number, reached: Checkpoint): boolean {
    const rows = output.rows.splice(0);
    try {
      return this.campaign.cache.write(() => {
        const { checkpoint } = table;
        const valid = validThrough(this.campaign, checkpoint, reached.asOf);
        if ((checkpoint && checkpoint.asOf > reached.asOf) || valid < after) return false;
        if (!output.failure && valid < reached.through) table.replaceAfter(valid, rows, reached);
        return true;
      });
    } catch (error) {
      // The cache's own trouble is no fault of this table's, and each of the others would wait for it in turn.
      if (error instanceof CacheError || error instanceof ClosedError) throw error;
      output.failure = { error };
      return true;
    }
  }
}
