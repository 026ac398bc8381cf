import { partiesTo } from '../actions/model.js';
import { endBlocksAround } from '../blocks/lasting.js';
import type { Character } from '../characters/model.js';
import { dropCompels } from '../compels/decide.js';
import type { Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { impossible } from '../core/refusal.js';
import { checkNoHitWaits } from '../harm/hits.js';
import { payHeldPoints } from '../points/transfer.js';
import { refuseSecretAbout, unmetAudience } from '../secrets/plain-view.js';
import { isFighting, type Scene } from './model.js';

function checkFreeToGo(d: Decision, scene: Scene, character: Character): void {
  const busy = scene.actions
    .map((id) => d.state.actions.at(id))
    .find((action) =>
      [...partiesTo(action), ...action.rolls.map(({ who }) => who)].some(({ id }) => id === character.id),
    );
  if (busy)
    throw impossible(
      `${character.name} is part of an open action. It has to be resolved or cancelled first.`,
    );
  checkNoHitWaits(d, scene, [character], 'leave');
}

export function leaveConflict(d: Decision, scene: Scene, character: Character): void {
  checkFreeToGo(d, scene, character);
  refuseSecretAbout(d, character, 'leave the conflict');
  d.emit(
    { type: 'ConflictLeft', scene: scene.id, who: refTo(character), rules: ['F1'] },
    unmetAudience(d, character),
  );
}

export function leaveScene(d: Decision, scene: Scene, character: Character): void {
  const outer = d.seal;
  d.enter(scene);
  refuseSecretAbout(d, character, 'leave');
  if (isFighting(scene, character.id)) leaveConflict(d, scene, character);
  else checkFreeToGo(d, scene, character);
  endBlocksAround(d, scene.id, character);
  dropCompels(d, scene, ({ who }) => who.id === character.id);
  // A nameless NPC may be gone for good before the exchange ends.
  if (character.nameless) payHeldPoints(d, scene, ({ to }) => to.id === character.id);
  d.emit({ type: 'SceneLeft', scene: scene.id, who: refTo(character) }, unmetAudience(d, character));
  d.seal = outer;
}

/** Everyone who has been in the scene, and still has a sheet. */
export function everyoneOf(d: Decision, { id }: Scene): Character[] {
  const { cast, departed } = d.state.scenes.at(id);
  return [...cast, ...departed]
    .map((one) => d.state.characters.get(one))
    .filter((character) => character !== undefined);
}
