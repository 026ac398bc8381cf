import { auditTime } from 'rxjs';
import { ClosedError, type OpenCampaign } from '#ledger';
import { Lane, validThrough } from './lane.js';
import { Past } from './past.js';
import { ProjectionError, type AnyProjection } from './projection.js';
import { RowTable } from './row-table.js';
import { viewsOf, withViews } from './sql.js';

export interface ProjectionStatus {
  readonly name: string;
  /** The entries that it has yet to take in. */
  readonly lag: number;
  /** `idle` is one that waits to be read before it is built. */
  readonly state: 'running' | 'idle' | 'failed';
}

export type QueryParameters = readonly unknown[] | Readonly<Record<string, unknown>>;

function isList(parameters: QueryParameters): parameters is readonly unknown[] {
  return Array.isArray(parameters);
}

interface Slot {
  readonly table: RowTable;
  readonly past: Past;
  lane?: Lane;
  failure?: { readonly error: unknown; readonly retry: NodeJS.Timeout };
  failures: number;
}

/** Rows are written in batches this far apart, unless a reader asks sooner. */
const BATCH_MS = 250;
const FIRST_RESTART_MS = 250;
const LONGEST_RESTART_MS = 60_000;

/** Keeps one campaign's projections up with its history, for as long as the campaign is in memory. */
export class Runner {
  readonly #slots = new Map<AnyProjection, Slot>();
  readonly #main: Lane;
  #following = false;

  constructor(
    private readonly campaign: OpenCampaign,
    projections: readonly AnyProjection[],
  ) {
    this.#main = this.#newLane();
    for (const projection of projections) {
      const table = new RowTable(projection, campaign.cache);
      const slot: Slot = { table, past: new Past(campaign, table), failures: 0 };
      this.#slots.set(projection, slot);
      if (!projection.onDemand) this.#move(slot, this.#main);
    }
  }

  /** Catches up in the background, and then keeps up with live play. */
  follow(): void {
    if (this.#following) return;
    this.#following = true;
    this.campaign.live$.pipe(auditTime(BATCH_MS)).subscribe(() => this.#keepUp());
    this.#keepUp();
  }

  status(): ProjectionStatus[] {
    const head = this.campaign.head.entry;
    return [...this.#slots.values()].map(({ table, lane, failure }) => ({
      name: table.projection.name,
      lag: head - validThrough(this.campaign, table.checkpoint, head),
      state: failure ? 'failed' : lane ? 'running' : 'idle',
    }));
  }

  /** Works these projections out again from the first entry. */
  async rebuild(projections: readonly AnyProjection[]): Promise<void> {
    const slots = projections.map((projection) => this.#slot(projection));
    await this.campaign.history.forgetSnapshots();
    this.campaign.cache.write(() => slots.forEach(({ table }) => table.reset()));
    for (const slot of slots) {
      this.#restart(slot);
      slot.lane?.forgetState();
    }
    const head = this.campaign.head.entry;
    for (const slot of slots) await this.#reach(slot, head);
  }

  /** Runs a query on the rows as they were at `entry`, waiting for the projections to get there. */
  async select<Result>(
    projections: readonly AnyProjection[],
    entry: number,
    sql: string,
    parameters: QueryParameters,
  ): Promise<Result[]> {
    const slots = projections.map((projection) => this.#slot(projection));
    for (;;) {
      for (const slot of slots) await this.#reach(slot, entry);
      const result = this.campaign.cache.read(() => this.#trySelect<Result>(slots, entry, sql, parameters));
      if (Array.isArray(result)) return result;
      await result();
    }
  }

  /** The rows, or else what must be done before trying again. */
  #trySelect<Result>(
    slots: readonly Slot[],
    entry: number,
    sql: string,
    parameters: QueryParameters,
  ): Result[] | (() => Promise<void>) {
    const { campaign } = this;
    const views: string[] = [];
    const [listed, own] = isList(parameters) ? [parameters, {}] : [[], parameters];
    const named: Record<string, unknown> = { ...own };
    for (const { table, past } of slots) {
      const { checkpoint, projection } = table;
      if (!checkpoint || checkpoint.asOf > campaign.head.entry)
        return () => campaign.catchUp(checkpoint?.asOf);
      const valid = validThrough(campaign, checkpoint, entry);
      const stretch = past.find(valid, entry);
      if (!stretch) return () => past.refold(valid, entry);
      views.push(
        ...viewsOf(
          projection,
          valid === entry && checkpoint.through === entry && checkpoint.summed === entry ? 'present' : 'past',
        ),
      );
      named[`_through_${projection.name}`] = stretch.after;
      named[`_summed_${projection.name}`] = checkpoint.summed;
      named[`_past_${projection.name}`] = stretch.id;
    }
    return campaign.cache.all<Result>(withViews(views, sql), listed, named);
  }

  /** Resolves once the projection has been through `entry`, in the history as of then or later. */
  async #reach(slot: Slot, entry: number): Promise<void> {
    for (;;) {
      const checkpoint = slot.table.checkpoint;

      if (checkpoint && checkpoint.through >= entry) return;
      if (slot.failure) throw new ProjectionError(slot.table.projection.name, slot.failure.error);
      await (slot.lane ?? this.#move(slot, this.#newLane())).advance();
    }
  }

  #keepUp(): void {
    const head = this.campaign.head.entry;
    for (const slot of this.#slots.values()) {
      if (!slot.lane || slot.failure) continue;
      this.#reach(slot, head).then(
        () => (slot.failures = 0),
        (error: unknown) => {
          if (!slot.failure && !(error instanceof ClosedError)) this.#fail(slot, error);
        },
      );
    }
  }

  /** It is restarted in a lane of its own, so that going over old ground holds up no other. */
  #fail(slot: Slot, error: unknown): void {
    slot.lane?.tables.delete(slot.table);
    slot.lane = undefined;
    const delay = Math.min(FIRST_RESTART_MS * 2 ** slot.failures++, LONGEST_RESTART_MS);
    const retry = setTimeout(() => {
      this.#restart(slot);
      this.#keepUp();
    }, delay).unref();
    slot.failure = { error, retry };
    this.campaign.reportFault(`projecting ${slot.table.projection.name}`, error);
  }

  #restart(slot: Slot): void {
    if (!slot.failure) return;
    clearTimeout(slot.failure.retry);
    slot.failure = undefined;
    this.#move(slot, this.#newLane());
  }

  #move(slot: Slot, lane: Lane): Lane {
    lane.tables.add(slot.table);
    return (slot.lane = lane);
  }

  #newLane(): Lane {
    return new Lane(this.campaign, (table, error) => this.#fail(this.#slot(table.projection), error));
  }

  #slot(projection: AnyProjection): Slot {
    const slot = this.#slots.get(projection);
    if (!slot) throw new Error(`The ${projection.name} projection isn't listed in PROJECTIONS.`);
    return slot;
  }
}
