import { BY_TIER, doesJob, nameKey, ratingOf, tierOf } from '#rules';
import type { Character } from '../characters/model.js';
import type { Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { conflictSceneOf, isFighting, type Scene } from '../scenes/model.js';
import { mayName, refuseSecretAbout } from '../secrets/plain-view.js';

/** F1 and D7 */
export function initiativeOf(d: Decision, character: Character, skill: string): number {
  const speed = doesJob(d.ruleset, skill, 'Alertness')
    ? BY_TIER.speedInitiative[tierOf(character, 'Speed')]
    : 0;
  return ratingOf(character, skill) + speed;
}

/** F1 */
export function checkInNoConflict(d: Decision, character: Character): void {
  if (conflictSceneOf(d.state, character.id)) {
    d.breaks(
      'F1',
      `${character.name} is already in a conflict in another scene`,
      'They have to leave that one first.',
    );
  }
}

export function joinConflict(d: Decision, { id }: Scene, character: Character): void {
  const scene = d.state.scenes.at(id);
  if (!scene.conflict || isFighting(scene, character.id)) return;
  refuseSecretAbout(d, character, 'join the conflict');
  checkInNoConflict(d, character);
  const { order, skill } = scene.conflict;
  const initiative = initiativeOf(d, character, skill);
  const slower = order.findIndex(
    (other) => initiativeOf(d, d.state.characters.at(other), skill) < initiative,
  );
  d.emit({
    type: 'ConflictJoined',
    scene: id,
    who: refTo(character),
    place: slower < 0 ? order.length : slower,
    rules: ['F1'],
  });
}

export function setSide(d: Decision, scene: Scene, side: string, characters: readonly Character[]): void {
  for (const character of characters) refuseSecretAbout(d, character, 'change sides');
  const event = { type: 'SideSet', scene: scene.id, side: nameKey(side), rules: ['B5'] } as const;
  const met = characters.filter((one) => mayName(d, one));
  if (met.length > 0) d.emit({ ...event, characters: met.map(refTo) });
  for (const unmet of characters.filter((one) => !met.includes(one)))
    d.emit({ ...event, characters: [refTo(unmet)] }, unmet.seal);
}
