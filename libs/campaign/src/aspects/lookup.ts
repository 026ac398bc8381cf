import { sameName } from '#rules';
import type { Character } from '../characters/model.js';
import type { Decision } from '../core/decision.js';
import { entryOfId, type Ref } from '../core/identity.js';
import { unknown } from '../core/refusal.js';
import type { CampaignState } from '../core/state.js';
import { sideOf, type Scene } from '../scenes/model.js';
import type { Aspect, Tag } from './model.js';

function byIds(state: CampaignState, ids: Iterable<string>): Aspect[] {
  return [...ids].map((id) => state.aspects.get(id)).filter((aspect) => aspect !== undefined);
}

export function aspectsOf(state: CampaignState, holder: { readonly aspects: readonly string[] }): Aspect[] {
  return byIds(state, holder.aspects);
}

/** Those that end with the scene, then those that were tagged in it. That may have been in secret, so they go by age. */
export function aspectsListedBy(state: CampaignState, scene: Scene): Aspect[] {
  const listed = aspectsOf(state, scene);
  const tagged = listed.filter((aspect) => aspect.scene !== scene.id);
  return [...listed.filter((aspect) => aspect.scene === scene.id), ...tagged.toSorted(byAge)];
}

export function byAge(a: Ref, b: Ref): number {
  return entryOfId(a.id) - entryOfId(b.id) || (a.id < b.id ? -1 : 1);
}

/** The scene's, the campaign's, and those of everyone in the scene. Hidden ones too. No tag changes the order. */
export function aspectsInPlay(state: CampaignState, scene: Scene | undefined): Aspect[] {
  const own = scene?.aspects.filter((id) => state.aspects.get(id)?.scene === scene.id) ?? [];
  const ofCast = scene?.cast.flatMap((id) => state.characters.get(id)?.aspects ?? []) ?? [];
  return byIds(state, new Set([...own, ...state.campaign.aspects, ...ofCast]));
}

interface AspectSearch {
  readonly scene?: Scene;
  /** Whose aspects to try first. */
  readonly near?: readonly { readonly id: string }[];
  /** The name of the character that it must sit on. */
  readonly of?: string;
  /** Settles which is meant, where several have the name. */
  readonly prefer?: (aspect: Aspect) => boolean;
}

function isVisible(d: Decision, aspect: Aspect): boolean {
  return d.canSee((sight) => {
    if (!sight.seesAspect(aspect)) return false;
    if (aspect.on.character !== undefined) return sight.knows(aspect.on.character);
    const scene = d.state.scenes.get(aspect.scene ?? '');
    return !scene || sight.seesScene(scene);
  });
}

/** The nearest visible aspect of that name. One on a character who is elsewhere is found too, so that a rule can refuse it. */
export function findAspect(
  d: Decision,
  name: string,
  { scene, near = [], of, prefer }: AspectSearch,
): Aspect {
  const { state } = d;
  const matches = (aspects: Aspect[]): Aspect[] =>
    aspects.filter((aspect) => sameName(aspect.name, name) && isVisible(d, aspect));
  const nearby =
    of === undefined
      ? [
          ...near.flatMap((who) => aspectsOf(state, d.fresh(who))),
          ...aspectsInPlay(state, scene && state.scenes.get(scene.id)),
        ]
      : aspectsOf(state, d.character(of));
  let found = matches(nearby);
  if (found.length === 0 && of === undefined) {
    found = matches(state.aspects.values().filter((aspect) => !scene || aspect.on.character !== undefined));
  }
  const aspect = (prefer && found.find(prefer)) ?? found[0];
  if (aspect) return aspect;
  throw unknown('aspect in play', name, [
    ...new Set(nearby.filter((one) => isVisible(d, one)).map((one) => one.name)),
  ]);
}

/** One of the character's own, or of an item that they carry. */
export function ownAspect(d: Decision, character: Character, name: string): Aspect {
  return findAspect(d, name, { of: character.name });
}

/** B5 and H2: the tag that this character would use, their own first. With no character, the GM's. */
export function usableTag(
  state: CampaignState,
  aspect: Pick<Aspect, 'tags'>,
  characterId: string | undefined,
  sceneId: string | undefined,
): Tag | undefined {
  const isGms = (id: string | undefined): boolean =>
    id === undefined || state.characters.get(id)?.npc !== false;
  if (characterId === undefined) return aspect.tags.find((tag) => !tag.pool && isGms(tag.owner?.id));
  const shared = ({ pool, owner }: Tag): boolean => {
    if (pool) return pool.includes(characterId);
    return owner
      ? sideOf(state, sceneId, owner.id) === sideOf(state, sceneId, characterId)
      : isGms(characterId);
  };
  return (
    aspect.tags.find(({ handedTo, owner }) => (handedTo ?? owner?.id) === characterId) ??
    aspect.tags.find(shared)
  );
}

export function knownTags(d: Decision, { tags }: Aspect): Tag[] {
  return tags.filter(({ seal }) => d.canSee((sight) => sight.sees(seal)));
}

/** A player can't use a tag that is secret from them, since trying would tell of it. */
export function tagToUse(
  d: Decision,
  aspect: Aspect,
  characterId: string | undefined,
  sceneId: string | undefined,
): Tag | undefined {
  return usableTag(d.state, { tags: knownTags(d, aspect) }, characterId, sceneId);
}
