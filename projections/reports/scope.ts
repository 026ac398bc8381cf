import { entryKey, entryOfId, type CampaignState, type Ref, type Sight } from '#campaign';
import type { Reading } from '../runner/index.js';
import { Cast, LOGGED } from './cast.js';
import { parseSeal, type Facts } from './facts.js';
import { resolveRange, type Bounds } from './range.js';
import type { Coverage, ReportRange } from './view.js';

/** Facts that are alike, added up. Several tallies may be alike too, where their audiences differ. */
export interface Tally {
  readonly kind: string;
  readonly who: Ref;
  readonly about?: string;
  readonly detail?: string;
  readonly amount: number;
  readonly count: number;
}

/** A single fact. */
export interface Item extends Tally {
  readonly entry: number;
}

interface Selection {
  readonly kinds?: readonly string[];
  /** Saves reading the facts of others. Those of names in imported logs come as well. */
  readonly character?: string;
  /** By default, the report's. */
  readonly bounds?: Bounds;
}

/** An absent value is null in a fact, and empty in a total. */
type Text = string | null;
type Row = [
  kind: string,
  character: Text,
  about: Text,
  detail: Text,
  audience: Text,
  amount: number,
  count: number,
  entry: number,
];

type Access = 'seen' | 'once-revealed' | 'sealed';

const KEY = 'kind, character, about, detail';

/** One report's view of the facts: inside its range, and with all that is sealed from its viewer left out. */
export class Scope {
  readonly sight: Sight;
  readonly cast: Cast;
  readonly #audiences = new Map<string, Access>();
  readonly #revealedEntries: ReadonlySet<number>;

  private constructor(
    readonly reading: Reading,
    readonly state: CampaignState,
    readonly bounds: Bounds,
    readonly coverage: Coverage,
  ) {
    this.sight = reading.sight;
    this.cast = new Cast(state, this.sight);
    const keys = this.sight.isGm ? [] : reading.campaign.state.revealed.entries().map(([key]) => key);
    this.#revealedEntries = new Set(keys.filter((key) => key === entryKey(entryOfId(key))).map(entryOfId));
  }

  static async of(reading: Reading, range: ReportRange): Promise<Scope> {
    // Play goes on while the facts are read.
    const state = reading.state.copy();
    const { bounds, coverage } = await resolveRange(reading, range);
    return new Scope(reading, state, bounds, coverage);
  }

  async tallies(facts: Facts, selection: Selection = {}): Promise<Tally[]> {
    const { first, last, dates } = selection.bounds ?? this.bounds;
    const whole = first === 1 && last === this.reading.entry && !dates;
    // To a GM all audiences are alike.
    const key = this.sight.isGm ? KEY : `${KEY}, audience`;
    const sums = whole
      ? `sum(count) AS count FROM ${facts.name}_overall WHERE ${matching(selection)}`
      : `count(*) AS count FROM ${facts.name} WHERE ${this.#inRange(selection)}`;
    const sql = `SELECT ${key}, 0 AS entry, sum(amount) AS amount, ${sums} GROUP BY ${key}`;
    const rows = await this.#select(facts, selection, sql);
    return this.#visible(facts, rows.concat(await this.#revealed(facts, selection)));
  }

  /** Oldest first. */
  async items(facts: Facts, selection: Selection = {}): Promise<Item[]> {
    const sql = `SELECT *, 1 AS count FROM ${facts.name} WHERE ${this.#inRange(selection)} ORDER BY entry, seq`;
    return this.#visible(facts, await this.#select(facts, selection, sql));
  }

  /** What the totals hold under a sealed audience, though a GM has since opened its entry. */
  async #revealed(facts: Facts, selection: Selection): Promise<Row[]> {
    if (facts.onSheets || this.#revealedEntries.size === 0) return [];
    const sql = `SELECT *, 1 AS count FROM ${facts.name}
                 WHERE entry IN (SELECT value FROM json_each(@revealed)) AND ${this.#inRange(selection)}`;
    const rows = await this.#select(facts, selection, sql);
    return rows.filter(([, , , , audience]) => this.#access(audience) === 'once-revealed');
  }

  #visible(facts: Facts, rows: readonly Row[]): Item[] {
    const items: Item[] = [];
    for (const [kind, character, about, detail, audience, amount, count, entry] of rows) {
      const access = this.#access(audience);
      const seen =
        access === 'seen' ||
        (access === 'once-revealed' && !facts.onSheets && this.#revealedEntries.has(entry));
      if (facts.onSheets ? !this.cast.seesSheet(character ?? '') : !seen) continue;
      items.push({
        kind,
        who: this.cast.who(character || undefined),
        about: seen ? about || undefined : undefined,
        detail: detail || undefined,
        amount,
        count,
        entry,
      });
    }
    return items;
  }

  #access(audience: Text): Access {
    if (!audience) return 'seen';
    const known = this.#audiences.get(audience);
    if (known) return known;
    const seal = parseSeal(audience);
    const access = this.sight.sees(seal) ? 'seen' : seal.opensWithEntry ? 'once-revealed' : 'sealed';
    this.#audiences.set(audience, access);
    return access;
  }

  #inRange(selection: Selection): string {
    const { dates } = selection.bounds ?? this.bounds;
    const range = dates
      ? `entry BETWEEN @earliest AND @latest AND iif(date IS NULL, entry BETWEEN @first AND @last, date BETWEEN @from AND @to)`
      : 'entry BETWEEN @first AND @last';
    return `${range} AND ${matching(selection)}`;
  }

  /** The rows come as one JSON text, which takes a fraction of the time that the driver does to make each an object. */
  async #select(
    facts: Facts,
    { kinds, character, bounds = this.bounds }: Selection,
    sql: string,
  ): Promise<Row[]> {
    const { first, last, dates } = bounds;
    const audience = this.sight.isGm ? 'NULL' : 'audience';
    const [result] = await this.reading.select<{ rows: string }>(
      facts,
      `SELECT json_group_array(json_array(kind, character, about, detail, ${audience}, amount, count, entry)) AS rows FROM (${sql})`,
      {
        first,
        last,
        character,
        from: dates?.from,
        to: dates?.to,
        earliest: dates?.entries.first,
        latest: dates?.entries.last,
        kinds: JSON.stringify(kinds),
        revealed: JSON.stringify([...this.#revealedEntries]),
      },
    );
    return JSON.parse(result?.rows ?? '[]') as Row[];
  }
}

function matching({ kinds, character }: Selection): string {
  const ofKinds = kinds ? 'kind IN (SELECT value FROM json_each(@kinds))' : 'true';
  return character === undefined
    ? ofKinds
    : `${ofKinds} AND (character = @character OR character GLOB '${LOGGED}*')`;
}
