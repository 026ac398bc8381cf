import { copyOfAspect } from '../core/copies.js';
import { including, without, type BaseEvent, type Evolvers } from '../core/event.js';
import type { Ref } from '../core/identity.js';
import { ONLY, type CampaignState } from '../core/state.js';
import type { AspectFacts, Holder, Tag } from './model.js';

export interface AspectPlaced extends BaseEvent {
  readonly type: 'AspectPlaced';
  readonly aspect: AspectFacts;
  readonly by?: Ref;
  readonly action?: string;
}

/** A maneuver has made an aspect that was already there, so it lasts as the new one would. */
export interface AspectRenewed extends BaseEvent {
  readonly type: 'AspectRenewed';
  readonly aspect: Ref;
  readonly fragile?: boolean;
  readonly lastExchange?: number;
  readonly strength?: number;
  readonly action?: string;
}

export interface AspectRenamed extends BaseEvent {
  readonly type: 'AspectRenamed';
  /** By its new name. */
  readonly aspect: Ref;
  readonly on: Holder;
  readonly from: string;
}

export type RemovalReason =
  | 'edited'
  | 'replaced'
  | 'used'
  | 'maneuver'
  | 'counterspell'
  | 'expired'
  | 'scene-ended'
  | 'healed'
  | 'corrected'
  | 'retired';

export interface AspectRemoved extends BaseEvent {
  readonly type: 'AspectRemoved';
  readonly aspect: Ref;
  readonly on: Holder;
  readonly reason: RemovalReason;
  readonly action?: string;
}

/** H3: a montage's aspect and its tags now end with this scene. */
export interface AspectCarried extends BaseEvent {
  readonly type: 'AspectCarried';
  readonly aspect: Ref;
  readonly scene: string;
}

export type AspectPurpose =
  'bonus' | 'reroll' | 'effect' | 'protect' | 'counter' | 'grapple' | 'ambush' | 'compel' | 'ritual';

export interface AspectInvoked extends BaseEvent {
  readonly type: 'AspectInvoked';
  /** Absent where the GM compels with a tag. */
  readonly who?: Ref;
  readonly aspect: Ref;
  readonly on: Holder;
  readonly purpose: AspectPurpose;
  /** The tag that it spent. With none, it was paid for. */
  readonly tag?: string;
  readonly action?: string;
  /** Whose roll it helped, if not their own. */
  readonly for?: Ref;
  /** It helped a roll to notice an ambush. */
  readonly noticing?: boolean;
  readonly effect?: string;
}

export interface TagGranted extends BaseEvent {
  readonly type: 'TagGranted';
  readonly aspect: Ref;
  readonly tag: Tag;
  readonly action?: string;
  readonly reason?: string;
}

export interface TagHanded extends BaseEvent {
  readonly type: 'TagHanded';
  readonly aspect: Ref;
  readonly tag: string;
  readonly to: Ref;
}

/** Given for every tag that goes unused, also just before its aspect is removed. */
export interface TagsLapsed extends BaseEvent {
  readonly type: 'TagsLapsed';
  readonly aspect: Ref;
  readonly tags: readonly Tag[];
}

export type AspectEvent =
  | AspectPlaced
  | AspectRenewed
  | AspectRenamed
  | AspectRemoved
  | AspectCarried
  | AspectInvoked
  | TagGranted
  | TagHanded
  | TagsLapsed;

type Listing = (ids: readonly string[], id: string) => readonly string[];

/** An aspect is listed by the character that it sits on, by the scene that it ends with, or else by the campaign. */
function relist(state: CampaignState, aspect: AspectFacts, listing: Listing): void {
  const { id, on, scene } = aspect;
  if (on.character !== undefined) {
    state.characters.change(on.character, ({ aspects, revision }) => ({
      aspects: listing(aspects, id),
      revision: revision + editsSheet(aspect),
    }));
  }
  if (scene !== undefined) state.scenes.change(scene, ({ aspects }) => ({ aspects: listing(aspects, id) }));
  else if (on.character === undefined)
    state.settings.change(ONLY, ({ aspects }) => ({ aspects: listing(aspects, id) }));
}

/** A hidden aspect doesn't count, or the revision would give it away. */
function editsSheet(aspect: AspectFacts): number {
  return aspect.origin === 'sheet' && !aspect.seal ? 1 : 0;
}

/** Whoever is handed a secret tag is let in on it. */
function handed(tag: Tag, to: string): Tag {
  const { seal } = tag;
  return {
    ...tag,
    handedTo: to,
    ...(seal && { seal: { ...seal, characters: including(seal.characters, to) } }),
  };
}

export const aspectEvolvers: Evolvers<AspectEvent> = {
  AspectPlaced(state, { aspect }) {
    state.aspects.set(aspect.id, copyOfAspect(aspect));
    relist(state, aspect, including);
  },
  AspectRenewed(state, { aspect, fragile, lastExchange, strength }) {
    state.aspects.change(aspect.id, () => ({ fragile, lastExchange, strength }));
  },
  AspectRenamed(state, { aspect: { id, name } }) {
    state.aspects.change(id, () => ({ name }));
    const aspect = state.aspects.get(id);
    if (aspect) relist(state, aspect, including);
  },
  AspectRemoved(state, { aspect: { id } }) {
    const aspect = state.aspects.get(id);
    if (aspect) relist(state, aspect, without);
    state.aspects.delete(id);
    state.consequences.delete(id);
  },
  AspectCarried(state, { aspect: { id }, scene }) {
    const aspect = state.aspects.get(id);
    if (!aspect) return;
    const carried = { ...aspect, scene, montage: undefined };
    relist(state, aspect, without);
    state.aspects.set(id, carried);
    relist(state, carried, including);
  },
  AspectInvoked(state, { aspect, tag, action, who, for: helped, noticing }) {
    if (tag !== undefined)
      state.aspects.change(aspect.id, ({ tags }) => ({ tags: tags.filter(({ id }) => id !== tag) }));
    if (action === undefined || !who) return;
    const use = { aspect: aspect.id, who: (helped ?? who).id, noticing };
    state.actions.change(action, ({ used }) => ({ used: [...used, use], passed: [] }));
  },
  TagGranted(state, { aspect, tag }) {
    state.aspects.change(aspect.id, ({ tags }) => ({ tags: [...tags, tag] }));
    if (tag.scene !== undefined)
      state.scenes.change(tag.scene, ({ aspects }) => ({ aspects: including(aspects, aspect.id) }));
  },
  TagHanded(state, { aspect, tag, to }) {
    state.aspects.change(aspect.id, ({ tags }) => ({
      tags: tags.map((other) => (other.id === tag ? handed(other, to.id) : other)),
    }));
  },
  TagsLapsed(state, { aspect, tags: lapsed }) {
    state.aspects.change(aspect.id, ({ tags }) => ({
      tags: tags.filter((tag) => !lapsed.some(({ id }) => id === tag.id)),
    }));
  },
};
