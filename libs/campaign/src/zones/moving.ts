import { BY_TIER, cheapestWay, sameName, sum, tierOf, type Border, type RuleId } from '#rules';
import { blocksMovement } from '../blocks/hindering.js';
import type { Character } from '../characters/model.js';
import { FREE_STRIDE, owedBy } from '../conflicts/supplementals.js';
import type { Decision } from '../core/decision.js';
import { refTo, type Ref } from '../core/identity.js';
import { impossible, impossibleBy, unknown } from '../core/refusal.js';
import { counted } from '../core/words.js';
import { presenceOf, type Scene } from '../scenes/model.js';
import { refuseSecretAbout } from '../secrets/plain-view.js';
import { joins, type CharacterMoved } from './events.js';

export function zoneNamed(scene: Scene, name: string): string {
  const zone = scene.zones.find((one) => sameName(one, name));
  if (zone === undefined) throw unknown('zone in this scene', name, scene.zones);
  return zone;
}

/** J6: as they stand with any spells that raise them. */
export function bordersOf({ borders, blocks }: Scene): Border[] {
  return borders.map((border) => {
    const raised = blocks.filter((block) => block.border && joins(border, block.border));
    return { ...border, rating: border.rating + sum(raised.map(({ strength }) => strength)) };
  });
}

type Movement = Pick<CharacterMoved, 'how' | 'cost' | 'action'> & { rules?: RuleId[] };

/** A sprint is recorded even where it ends in the zone that it began in, since others may follow it. */
export function putInZone(d: Decision, scene: Scene, who: Ref, to: string, movement: Movement): void {
  const from = presenceOf(d.state, scene.id, who.id).zone;
  if (from === to && movement.how !== 'sprint') return;
  refuseSecretAbout(d, d.fresh(who), 'move');
  d.emit({ type: 'CharacterMoved', scene: scene.id, who: refTo(who), from, to, ...movement });
}

export function noWay(rule: RuleId, from: string, to: string): Error {
  return impossibleBy(rule, `No borders lead from ${from} to ${to}`, 'A GM joins zones with border.');
}

/** F4 and D7: moves with no roll, and gives the supplemental actions that it came to. */
export function stepTo(d: Decision, scene: Scene, character: Character, name: string): string[] {
  const to = zoneNamed(scene, name);
  const from = presenceOf(d.state, scene.id, character.id).zone;
  if (from === to) throw impossible(`${character.name} is already in ${to}.`);
  const kinds = from === undefined ? [] : stridesFor(d, scene, character, from, to);
  putInZone(d, scene, character, to, { how: 'move', rules: ['F4'] });
  return kinds;
}

function stridesFor(d: Decision, scene: Scene, character: Character, from: string, to: string): string[] {
  const borders = bordersOf(scene);
  const shortest = cheapestWay(borders, from, to, () => 1);
  if (!shortest) throw noWay('F5', from, to);
  if (blocksMovement(scene, character))
    d.breaks('F8', `A block stands in ${character.name}'s way`, 'It takes a sprint that beats the block.');

  const used = owedBy(d, scene, character).filter((kind) => kind === FREE_STRIDE).length;
  const free = Math.max(0, BY_TIER.speedFreeZones[tierOf(character, 'Speed')] - used);
  const open = borders.filter(({ rating }) => rating === 0);
  const way = d.switches['move-over-border'] === 'on' ? shortest : cheapestWay(open, from, to, () => 1);
  if (shortest.length > free + 1) {
    d.breaks(
      'F4',
      `${to} is ${counted(shortest.length, 'zone')} away, and ${character.name} can move ${free + 1} with an action`,
      'Sprint instead.',
    );
  } else if (!way || way.length > free + 1) {
    d.breaks('F4', `The way to ${to} crosses a rated border`, 'In this campaign that takes a sprint.');
  }
  const zones = (way ?? shortest).length;
  return [
    ...Array.from({ length: Math.min(zones, free) }, () => FREE_STRIDE),
    ...(zones > free ? ['move'] : []),
  ];
}
