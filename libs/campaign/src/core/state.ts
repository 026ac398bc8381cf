import type { Ruleset } from '#rules';
import type { Action, Result } from '../actions/model.js';
import type { Aspect } from '../aspects/model.js';
import type { Character } from '../characters/model.js';
import type { Dispute } from '../disputes/events.js';
import type { Consequence } from '../harm/model.js';
import type { Ritual } from '../magic/model.js';
import type { Member } from '../members/events.js';
import type { Montage } from '../montages/events.js';
import type { Presence, Scene } from '../scenes/model.js';
import type { Campaign } from '../setup/model.js';
import { copyOfAction, copyOfAspect, copyOfCharacter, copyOfPresence, copyOfScene } from './copies.js';
import { Table } from './table.js';

/** The key of a table that holds one record. */
export const ONLY = 'only';

export type StateSnapshot = Record<string, [string, unknown][]>;

/** All that the next decision can depend on. It grows with the cast, and not with the history. */
export class CampaignState {
  /** Listed once, since a pass merges one draft at every entry. */
  #merging: readonly Table<unknown>[] | undefined;

  readonly settings: Table<Campaign>;
  readonly members: Table<Member>;
  readonly characters: Table<Character>;
  /** Characters' ids, by `nameKey`. */
  readonly names: Table<string>;
  /** Fate points by account: a character's id, `bank` or `held`. */
  readonly points: Table<number>;
  readonly aspects: Table<Aspect>;
  /** By the id of their aspect. */
  readonly consequences: Table<Consequence>;
  /** Open scenes only. */
  readonly scenes: Table<Scene>;
  /** By `presenceKey`. */
  readonly presences: Table<Presence>;
  /** Open actions only. */
  readonly actions: Table<Action>;
  readonly results: Table<Result>;
  readonly rituals: Table<Ritual>;
  readonly montages: Table<Montage>;
  readonly disputes: Table<Dispute>;
  /** The `until` keys of audiences that have been opened to everyone. */
  readonly revealed: Table<true>;
  /** Free text that a GM has hidden from players, by entry number. */
  readonly hiddenTexts: Table<readonly string[]>;

  constructor(parent?: CampaignState) {
    this.settings = new Table(parent?.settings);
    this.members = new Table(parent?.members);
    this.characters = new Table(parent?.characters, copyOfCharacter);
    this.names = new Table(parent?.names);
    this.points = new Table(parent?.points);
    this.aspects = new Table(parent?.aspects, copyOfAspect);
    this.consequences = new Table(parent?.consequences);
    this.scenes = new Table(parent?.scenes, copyOfScene);
    this.presences = new Table(parent?.presences, copyOfPresence);
    this.actions = new Table(parent?.actions, copyOfAction);
    this.results = new Table(parent?.results);
    this.rituals = new Table(parent?.rituals);
    this.montages = new Table(parent?.montages);
    this.disputes = new Table(parent?.disputes);
    this.revealed = new Table(parent?.revealed);
    this.hiddenTexts = new Table(parent?.hiddenTexts);
  }

  static fromJSON(snapshot: StateSnapshot): CampaignState {
    const state = new CampaignState();
    for (const [name, table] of Object.entries(state.#tables)) {
      const rows = snapshot[name];
      if (!rows) throw new Error(`The snapshot has no ${name}.`);
      table.load(rows);
    }
    return state;
  }

  /** False until the first entry. */
  get begun(): boolean {
    return this.settings.has(ONLY);
  }

  get campaign(): Campaign {
    return this.settings.at(ONLY);
  }

  get ruleset(): Ruleset {
    return this.campaign.ruleset;
  }

  get lastResult(): Result | undefined {
    return this.results.get(ONLY);
  }

  balance(account: string): number {
    return this.points.get(account) ?? 0;
  }

  /** A copy-on-write view. It is good only while this state stands still. */
  draft(): CampaignState {
    return new CampaignState(this);
  }

  /** Moves a draft's changes into the state that it was drawn from. */
  merge(): void {
    this.#merging ??= Object.values(this.#tables);
    for (const table of this.#merging) table.merge();
  }

  /** Unlike a draft, it stays true when this state moves on. The records are immutable, and are shared. */
  copy(): CampaignState {
    const copy = new CampaignState();
    for (const [name, table] of Object.entries(this.#tables)) copy.#tables[name]?.share(table);
    return copy;
  }

  /** Records are immutable, so the snapshot shares them and stays true as play goes on. */
  toJSON(): StateSnapshot {
    return Object.fromEntries(Object.entries(this.#tables).map(([name, table]) => [name, table.entries()]));
  }

  /** Every public field is a table. */
  get #tables(): Record<string, Table<unknown>> {
    return this as unknown as Record<string, Table<unknown>>;
  }
}
