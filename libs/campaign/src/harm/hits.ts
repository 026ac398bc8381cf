import { tracksOf, type RuleId, type Track } from '#rules';
import type { Character } from '../characters/model.js';
import { narrowest } from '../core/audience.js';
import type { Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { unknown } from '../core/refusal.js';
import { isOut } from '../scenes/locate.js';
import { conflictSceneOf, type Scene } from '../scenes/model.js';
import type { HitLanded } from './events.js';
import type { Hit } from './model.js';

export function trackNamed(d: Decision, character: Character, name: string): Track {
  const tracks = tracksOf(d.ruleset, character);
  const track = tracks.find((one) => one.name === name);
  if (track) return track;
  const visible = d.canSee((sight) => sight.seesSheet(character)) ? tracks : tracks.slice(0, 3);
  throw unknown(
    `stress track of ${character.name}'s`,
    name,
    visible.map((one) => one.name),
  );
}

export function defaultTrack(scene: Scene | undefined): string {
  return scene?.conflict?.kind ?? 'physical';
}

/** E6: someone who is out takes no more hits. */
export function landHit(
  d: Decision,
  character: Character,
  hit: Omit<Hit, 'id'>,
  rules: RuleId[],
  working?: HitLanded['working'],
): void {
  if (isOut(d, hit.scene, character)) return;
  const landed = { id: d.newId('h'), ...hit, seal: d.seal };
  d.emitOnSheet(character, { type: 'HitLanded', who: refTo(character), hit: landed, working, rules });
}

export function discardHits(d: Decision, character: Character, hits: readonly Hit[]): void {
  const discard = (some: readonly Hit[]): void =>
    d.emitOnSheet(character, { type: 'HitsDiscarded', who: refTo(character), hits: some, rules: ['E6'] });
  const open = hits.filter(({ seal }) => !seal);
  if (open.length > 0) discard(open);
  for (const hit of hits) if (hit.seal) d.under(narrowest(d.seal, hit.seal), () => discard([hit]));
}

/** E6. A GM who overrides this lets the hits go. */
export function checkNoHitWaits(
  d: Decision,
  scene: Scene,
  characters: readonly Character[],
  toDo: string,
): void {
  for (const character of characters) {
    const hits = d.fresh(character).hits.filter((hit) => hit.scene === scene.id);
    if (hits.length === 0) continue;
    const justLanded = d.events.some((event) => event.type === 'HitLanded');
    const wayOut = `${justLanded ? 'Resolve the open action first. Then ' : ''}${character.name} has to absorb it, or be taken out.`;
    d.breaks('E6', `Nobody can ${toDo} while a hit waits on ${character.name}`, wayOut);
    discardHits(d, character, hits);
  }
}

/** E7 and D9. Someone who is still fighting in another scene gets no rest. */
export function rest(d: Decision, characters: readonly Character[]): void {
  for (const character of characters.map((one) => d.fresh(one))) {
    if (character.marked.length === 0 || conflictSceneOf(d.state, character.id)) continue;
    const present = tracksOf(d.ruleset, character);
    const lasts = (name: string): boolean =>
      present.find((track) => track.name === name)?.lasting ?? name === 'hunger';
    const tracks = [...new Set(character.marked.map(({ track }) => track))].filter((name) => !lasts(name));
    if (tracks.length > 0)
      d.emitOnSheet(character, { type: 'StressCleared', who: refTo(character), tracks, rules: ['E7'] });
  }
}
