import type { CampaignState } from '#campaign';
import type { Snapshot, SnapshotKey } from './snapshots.js';

const EVERY = 200;
const KEPT = 3;

/** States from just behind the head, so that an undo neither reads a snapshot nor folds far. They share its records. */
export class RecentStates {
  readonly #states: { readonly key: SnapshotKey; readonly state: CampaignState }[] = [];

  wants(entry: number): boolean {
    return entry % EVERY === 0;
  }

  keep(key: SnapshotKey, state: CampaignState): void {
    if (this.#states.push({ key, state: state.copy() }) > KEPT) this.#states.shift();
  }

  latest(entry: number, fits: (key: SnapshotKey) => boolean): Snapshot | undefined {
    const found = this.#states.findLast(({ key }) => key.entry <= entry && fits(key));
    return found && { entry: found.key.entry, state: found.state.copy() };
  }

  clear(): void {
    this.#states.length = 0;
  }
}
