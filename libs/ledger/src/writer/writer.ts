import { setTimeout as sleep } from 'node:timers/promises';
import type { Observable } from 'rxjs';
import {
  CLOCK,
  decide,
  isRetcon,
  nextTimer,
  Refusal,
  type CampaignEvent,
  type CampaignState,
} from '#campaign';
import { ConflictError, UnavailableError } from '#event-log';
import type { Commit } from '../commit.js';
import type { History } from '../history/history.js';
import { Plan, type RetconPreview } from '../retcons/plan.js';
import { resolveRequest } from '../retcons/request.js';
import type { SealedCommit } from '../store/index.js';
import { sealGroup } from './group.js';
import { Queue } from './queue.js';
import { checkLabelsAreFree, lookUp } from './references.js';
import { Tip } from './tip.js';
import { diceFor, timeAfter, type World } from './world.js';
import {
  mayBeRetry,
  repeatOf,
  requestOf,
  written,
  type Request,
  type WriteOptions,
  type Written,
} from './written.js';

/** What a command would do. Nothing in it is filtered, and the states are the caller's to keep. */
export interface Preview {
  /** The head that it was made at. */
  readonly entry: number;
  readonly events: readonly CampaignEvent[];
  readonly before: CampaignState;
  readonly after: CampaignState;
  readonly retcon?: RetconPreview;
}

interface Waiting {
  readonly request: Request;
  readonly resolve: (answer: Written) => void;
  readonly reject: (error: unknown) => void;
}

interface Decided {
  readonly events: readonly CampaignEvent[];
  /** Merges the draft, and gives the state that results. */
  readonly adopt: () => CampaignState;
}

const MAX_CONFLICTS = 100;
const LARGEST_GROUP = 64;

/** A plan that other retcons keep overtaking is at last made in the queue, where nothing can. */
const PLANS_OUTSIDE_QUEUE = 3;

/** One campaign's state, and the queue in which it changes: decide, append, and only then evolve. */
export class Writer {
  readonly #queue = new Queue<Waiting>((waiting) => this.#writeAll(waiting));
  readonly #tip: Tip;
  readonly live$: Observable<Commit>;

  constructor(
    readonly history: History,
    state: CampaignState,
    private readonly world: World,
  ) {
    this.#tip = new Tip(history, state);
    this.live$ = this.#tip.live$;
  }

  get state(): CampaignState {
    return this.#tip.state;
  }

  async submit(input: unknown, options: WriteOptions = {}): Promise<Written> {
    const request = requestOf(input, options);
    if (!isRetcon(request.command))
      return new Promise((resolve, reject) => this.#queue.add({ request, resolve, reject }));
    // Only a likely retry waits here, so new commands that are given together keep their order.
    const first = mayBeRetry(request, this.history) && (await this.#firstWithKey(request));
    if (first) return repeatOf(first, request.command);
    // A plan may take long, so it is made outside the queue. If it fails, a key that is known by then still wins.
    const planning = this.#plan(request);
    await planning.catch(() => {});
    return this.#queue.run(() => this.#write(request, planning));
  }

  /** Writes nothing, so it doesn't fire timers either. */
  async preview(input: unknown, options: WriteOptions = {}): Promise<Preview> {
    const request = requestOf(input, options);
    const plan = isRetcon(request.command) ? await this.#plan(request) : undefined;
    return this.#queue.run(async () => {
      await this.#tip.catchUp();
      await plan?.advance();
      const before = this.state.copy();
      const after = plan?.state ?? before.copy();
      // A ruling that can't be given on the corrected history is refused here, as it would be for real.
      const { events, adopt } = await this.#decide(request, this.#time(request.at), after);
      const retcon = plan?.preview();
      return { entry: this.history.head.entry, events, before, after: adopt(), ...(retcon && { retcon }) };
    });
  }

  /** Takes in what other processes have written, which is known to reach at least `heardOf`. */
  async catchUp(heardOf = 0): Promise<void> {
    if ((await this.history.log.length()) > this.history.head.entry)
      await this.#queue.run(() => this.#tip.catchUp());
    if (heardOf <= this.history.head.entry) return;
    throw new UnavailableError(
      `The cache knows of entry ${heardOf}, and the store doesn't have it yet. Try again.`,
    );
  }

  /** Records each timer that is due by `at`, or by now. */
  fireTimers(at?: string): Promise<void> {
    return this.#queue.run(() => this.#retrying(() => this.#fireTimers(this.#time(at))));
  }

  /** A writer that starts from here, and whose commits stay in memory. */
  rehearsal(): Writer {
    return new Writer(this.history.forRehearsal(), this.state.copy(), this.world);
  }

  /** Waits for the queue, and ends `live$`. */
  finish(): Promise<void> {
    return this.#queue.run(async () => this.#tip.end());
  }

  async #writeAll(waiting: Waiting[]): Promise<void> {
    while (waiting.length > 0) {
      if (waiting.length > 1 && (await this.#writeGroup(waiting))) continue;
      const next = waiting.shift();
      if (next) await this.#write(next.request).then(next.resolve, next.reject);
    }
  }

  /** Answers, and takes from `waiting`, those that can share an append. False if the first must go alone. */
  async #writeGroup(waiting: Waiting[]): Promise<boolean> {
    let group: SealedCommit[] = [];
    try {
      const requests = waiting.slice(0, LARGEST_GROUP).map(({ request }) => request);
      group = sealGroup(requests, this.state, this.history, this.world);
      await this.#tip.appendGroup(group);
      for (const { commit } of group) waiting.shift()?.resolve(written(commit));
    } catch (error) {
      if (error instanceof ConflictError) return false;
      for (const { reject } of waiting.splice(0, group.length)) reject(error);
    }
    return group.length > 0;
  }

  #write(request: Request, planning?: Promise<Plan>): Promise<Written> {
    const { author, idempotencyKey, command } = request;
    return this.#retrying(async () => {
      const first = await this.#firstWithKey(request);
      if (first) return repeatOf(first, command);
      const at = this.#time(request.at);
      await this.#fireTimers(at);
      const { events, adopt } = planning
        ? await this.#decideRetcon(request, at, await planning)
        : await this.#decide(request, at);
      return written(await this.#tip.append({ at, author, idempotencyKey, command, events }, adopt));
    });
  }

  /** A refusal is tried again too if this process was behind, since it may rest on a state that is past. */
  async #retrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ConflictError || error instanceof Refusal)) throw error;
        // Rivals that keep colliding must fall out of step.
        if (conflicts > 2) await sleep(Math.random() * conflicts);
        if (!(await this.#tip.catchUp()) && error instanceof Refusal) throw error;
      }
    }
    throw new UnavailableError(
      'Other servers kept writing to this campaign first. Nothing was written. Try again.',
    );
  }

  /** A key that only another process knows yet is found on the next attempt, since this one's append will conflict. */
  #firstWithKey({ author, idempotencyKey }: Request): Promise<Commit | undefined> | undefined {
    return idempotencyKey === undefined ? undefined : this.history.entryWithKey(author.id, idempotencyKey);
  }

  #time(at?: string): string {
    return timeAfter(this.history.head, this.world, at);
  }

  /** A timer fires once because its commit changes the state, and a rival's append would conflict with it. */
  async #fireTimers(now: string): Promise<void> {
    for (;;) {
      const timer = nextTimer(this.state);
      if (!timer || timer.due > now) return;
      const { command, key: idempotencyKey } = timer;
      const at = this.#time(timer.due);
      const { events, adopt } = await this.#decide({ command, author: CLOCK }, at);
      if (events.length === 0) return;
      await this.#tip.append({ at, author: CLOCK, idempotencyKey, command, events }, adopt);
    }
  }

  async #decide({ command, author, dice }: Request, now: string, state = this.state): Promise<Decided> {
    const entry = this.history.head.entry + 1;
    const from = { history: this.history, state, author, entry };
    const references = await lookUp(command, from);
    const roll = diceFor(this.world, dice);
    const { events, draft } = decide(state, command, { entry, now, author, dice: roll, ...references });
    await checkLabelsAreFree(command, from);
    const adopt = (): CampaignState => {
      draft.merge();
      return state;
    };
    return { events, adopt };
  }

  async #plan(request: Request): Promise<Plan> {
    const plan = await this.#queue.run(async () => {
      await this.#tip.catchUp();
      // This settles the author's right to ask, before any work is done or any entry is named in an error.
      await this.#decide(request, this.#time(request.at));
      const from = { history: this.history, state: this.state, author: request.author };
      const entry = this.history.head.entry + 1;
      return new Plan(this.history, await resolveRequest(request.command, { ...from, entry }));
    });
    await plan.advance();
    for (let again = 0; plan.overtaken && again < PLANS_OUTSIDE_QUEUE; again++) await plan.advance();
    // What was played meanwhile is taken in here too, so that little is left to do in the queue.
    if (!plan.overtaken) await plan.advance();
    return plan;
  }

  async #decideRetcon(request: Request, at: string, plan: Plan): Promise<Decided> {
    await plan.advance();
    const correction = plan.events();
    const { events, adopt } = await this.#decide(request, at, plan.state);
    return { events: [...events, ...correction], adopt };
  }
}
