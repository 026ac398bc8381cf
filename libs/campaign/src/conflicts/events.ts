import type { ConflictKind } from '#rules';
import { without, type BaseEvent, type Evolvers } from '../core/event.js';
import type { Ref } from '../core/identity.js';
import type { CampaignState } from '../core/state.js';
import { changePresence, type Conflict } from '../scenes/model.js';

export interface ConflictStarted extends BaseEvent {
  readonly type: 'ConflictStarted';
  readonly scene: string;
  readonly conflict: string;
  readonly kind: ConflictKind;
  readonly skill: string;
  readonly order: readonly Ref[];
}

export interface ConflictJoined extends BaseEvent {
  readonly type: 'ConflictJoined';
  readonly scene: string;
  readonly who: Ref;
  /** In the turn order, from 0. */
  readonly place: number;
}

export interface ConflictLeft extends BaseEvent {
  readonly type: 'ConflictLeft';
  readonly scene: string;
  readonly who: Ref;
}

export interface OrderSet extends BaseEvent {
  readonly type: 'OrderSet';
  readonly scene: string;
  /** Anyone left out, since the players haven't met them, keeps their place. */
  readonly order: readonly Ref[];
}

export interface SideSet extends BaseEvent {
  readonly type: 'SideSet';
  readonly scene: string;
  readonly side: string;
  readonly characters: readonly Ref[];
}

export interface ExchangeStarted extends BaseEvent {
  readonly type: 'ExchangeStarted';
  readonly scene: string;
  readonly exchange: number;
}

export interface ConflictEnded extends BaseEvent {
  readonly type: 'ConflictEnded';
  readonly scene: string;
  readonly conflict: string;
  readonly kind: ConflictKind;
  readonly exchanges: number;
  readonly defeated: readonly { readonly who: Ref; readonly how: 'taken-out' | 'conceded' }[];
  readonly noRest?: boolean;
}

/** F2: a basic action. It also ends whatever lasted until their next one. */
export interface TurnTaken extends BaseEvent {
  readonly type: 'TurnTaken';
  readonly scene: string;
  readonly who: Ref;
  readonly as: 'action' | 'full-defense' | 'skip';
}

/** F4: the supplemental actions that their next basic action pays for. */
export interface SupplementalsOwed extends BaseEvent {
  readonly type: 'SupplementalsOwed';
  readonly scene: string;
  readonly who: Ref;
  readonly kinds: readonly string[];
}

export type ConflictEvent =
  | ConflictStarted
  | ConflictJoined
  | ConflictLeft
  | OrderSet
  | SideSet
  | ExchangeStarted
  | ConflictEnded
  | TurnTaken
  | SupplementalsOwed;

function changeConflict(
  state: CampaignState,
  scene: string,
  changes: (conflict: Conflict) => Partial<Conflict>,
): void {
  state.scenes.change(scene, ({ conflict }) => ({
    conflict: conflict && { ...conflict, ...changes(conflict) },
  }));
}

function nextBeat(state: CampaignState, scene: string): void {
  state.scenes.change(scene, ({ beat }) => ({ beat: beat + 1 }));
}

/** One who left this conflict and comes back keeps their side and their count of consequences. */
function enlist(state: CampaignState, scene: string, id: string): void {
  const conflict = state.scenes.get(scene)?.conflict?.id;
  changePresence(state, scene, id, (presence) =>
    presence.conflict === conflict ? {} : { conflict, side: undefined, owed: undefined, consequences: 0 },
  );
}

export const conflictEvolvers: Evolvers<ConflictEvent> = {
  ConflictStarted(state, { scene, conflict: id, kind, skill, order }) {
    state.scenes.change(scene, () => ({
      conflict: { id, kind, skill, exchange: 1, order: order.map((who) => who.id) },
    }));
    nextBeat(state, scene);
    for (const who of order) enlist(state, scene, who.id);
  },
  ConflictJoined(state, { scene, who, place }) {
    changeConflict(state, scene, ({ order }) => ({ order: order.toSpliced(place, 0, who.id) }));
    enlist(state, scene, who.id);
  },
  ConflictLeft(state, { scene, who }) {
    changeConflict(state, scene, ({ order }) => ({ order: without(order, who.id) }));
  },
  OrderSet(state, { scene, order }) {
    const named = order.map((who) => who.id);
    const queue = [...named];
    changeConflict(state, scene, (conflict) => ({
      order: conflict.order.map((id) => (named.includes(id) && queue.shift()) || id),
    }));
  },
  SideSet(state, { scene, side, characters }) {
    for (const who of characters) changePresence(state, scene, who.id, () => ({ side }));
  },
  ExchangeStarted(state, { scene, exchange }) {
    changeConflict(state, scene, () => ({ exchange }));
    nextBeat(state, scene);
  },
  ConflictEnded(state, { scene }) {
    state.scenes.change(scene, () => ({ conflict: undefined }));
    nextBeat(state, scene);
  },
  TurnTaken(state, { scene, who, as }) {
    const beat = state.scenes.get(scene)?.beat;
    changePresence(state, scene, who.id, ({ spare, sprintedTo }) => ({
      actedIn: beat,
      owed: undefined,
      fullDefenseIn: as === 'full-defense' ? beat : undefined,
      spare: as === 'skip' ? spare : undefined,
      sprintedTo: as === 'skip' ? sprintedTo : undefined,
    }));
  },
  SupplementalsOwed(state, { scene, who, kinds }) {
    changePresence(state, scene, who.id, () => ({ owed: kinds }));
  },
};
