import {
  byAge,
  entryOfId,
  presenceOf,
  refTo,
  sideOf,
  uncovered,
  whoseTurn,
  type Aspect,
  type Character,
  type Conflict,
  type Montage,
  type Ritual,
  type Scene,
} from '#campaign';
import { aspectView, visibleAspects, visibleTags } from '../sheets/aspects.js';
import { isKnown, knownAmong, onlooker, type Standing } from '../sheets/lookup.js';
import { blockInWords } from '../timeline/sentences/actions.js';
import { actionView, visibleActions } from './actions.js';
import type { CastMember, ConflictView, MontageView, RitualView, SceneView } from './view.js';

export function sceneView(standing: Standing, scene: Scene): SceneView {
  const { sight } = standing;
  const { id, entry, number, title, label } = scene;
  const cast = knownAmong(standing, scene.cast).map((character) => castMember(standing, scene, character));
  return {
    id,
    entry,
    number,
    title,
    label,
    secret: !onlooker(standing).sees(scene.seal),
    cast,
    aspects: aspectsShownIn(standing, scene).map((aspect) => aspectView(standing, aspect)),
    zones: scene.zones.map((name) => ({
      name,
      characters: cast.filter(({ zone }) => zone === name).map(refTo),
    })),
    borders: scene.borders.map(({ between: [from, to], rating }) => ({ from, to, rating })),
    conflict: scene.conflict && conflictView(standing, scene, scene.conflict),
    blocks: scene.blocks
      .filter(({ seal }) => sight.sees(seal))
      .map((block) => ({
        id: block.id,
        by: block.by,
        strength: block.strength,
        against: block.against,
        text: `${block.by.name} holds ${blockInWords(block)}.`,
      })),
    compels: scene.compels
      .filter(({ seal }) => sight.sees(seal))
      .map(({ id, who, aspect, stake, by, proposed = false, text }) => ({
        id,
        who,
        aspect: aspect.name,
        stake,
        by,
        proposed,
        text,
      })),
    held: scene.held
      .filter(({ seal }) => sight.sees(seal))
      .map(({ to, aspect, until }) => ({ to, aspect: aspect.name, until })),
    actions: visibleActions(standing, scene).map((action) => actionView(standing, action)),
  };
}

/** A scene lists whatever was tagged in it, perhaps in secret, so neither being listed nor the order may count. */
function aspectsShownIn(standing: Standing, scene: Scene): Aspect[] {
  const { state } = standing;
  const listed = visibleAspects(standing, scene.aspects).filter(
    (aspect) =>
      aspect.scene === scene.id || visibleTags(standing, aspect).some((tag) => tag.scene === scene.id),
  );
  const freshWounds = scene.cast
    .flatMap((id) => state.characters.get(id)?.aspects ?? [])
    .filter((id) => state.consequences.has(id) && entryOfId(id) > scene.entry);
  return [...new Set([...listed, ...visibleAspects(standing, freshWounds)])]
    .filter(({ on }) => on.character === undefined || isKnown(standing, { id: on.character }))
    .toSorted(byAge);
}

function castMember({ state, sight }: Standing, scene: Scene, { id, name, npc }: Character): CastMember {
  const { zone, out, actedIn, fullDefenseIn, ambush, spare } = presenceOf(state, scene.id, id);
  const controlled = sight.controls(id);
  return {
    id,
    name,
    npc,
    controlled,
    side: sideOf(state, scene.id, id),
    zone,
    out,
    acted: scene.conflict !== undefined && actedIn === scene.beat,
    fullDefense: fullDefenseIn === scene.beat,
    ambush: controlled ? ambush : undefined,
    spareShifts: spare && (spare.banked || spare.beat === scene.beat) ? spare.shifts : undefined,
  };
}

function conflictView(
  standing: Standing,
  scene: Scene,
  { kind, skill, exchange, order }: Conflict,
): ConflictView {
  const next = nextToAct(standing, scene);
  return { kind, skill, exchange, order: knownAmong(standing, order).map(refTo), turn: next && refTo(next) };
}

/** Of those whom the viewer knows. */
export function nextToAct(standing: Standing, scene: Scene): Character | undefined {
  const { state } = standing;
  return state.characters.get(whoseTurn(state, scene, (id) => isKnown(standing, { id })) ?? '');
}

/** In a private campaign, a montage is for those who know someone in it. */
export function visibleMontages(standing: Standing): Montage[] {
  return standing.state.montages
    .values()
    .filter(
      ({ seal, participants }) =>
        standing.sight.sees(seal) && participants.some((who) => isKnown(standing, who)),
    );
}

export function montageView(standing: Standing, { id, aspect, participants, rolled }: Montage): MontageView {
  return {
    id,
    aspect: aspect.name,
    tags: visibleTags(standing, standing.state.aspects.get(aspect.id) ?? { tags: [] }).length,
    participants: participants
      .filter((who) => isKnown(standing, who))
      .map((who) => ({ ...who, rolled: rolled.includes(who.id) })),
  };
}

export function ritualViews(standing: Standing): RitualView[] {
  const { state, sight } = standing;
  const view = (ritual: Ritual): RitualView => {
    const { id, name, caster, kind, complexity, prepared, gathered } = ritual;
    return {
      id,
      name,
      caster,
      kind,
      complexity,
      prepared,
      gathered,
      uncovered: sight.seesSheet(caster.id) ? uncovered(state, ritual) : undefined,
    };
  };
  return state.rituals
    .values()
    .filter(({ seal, caster }) => sight.sees(seal) && isKnown(standing, caster))
    .map(view);
}
