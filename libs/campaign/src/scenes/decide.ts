import { settleActions } from '../actions/resolving.js';
import { aspectsListedBy, aspectsOf } from '../aspects/lookup.js';
import { emitAboutAspect, lapseTags, removeAspect } from '../aspects/placing.js';
import { isIntroduced, type Character } from '../characters/model.js';
import type { CommandsOf } from '../commands.js';
import { dropCompels } from '../compels/decide.js';
import { endConflict } from '../conflicts/ending.js';
import { joinConflict, setSide } from '../conflicts/joining.js';
import type { Deciders, Decision } from '../core/decision.js';
import { refTo } from '../core/identity.js';
import { impossible } from '../core/refusal.js';
import { quoted } from '../core/words.js';
import { checkNoHitWaits, rest } from '../harm/hits.js';
import { endMontage } from '../montages/decide.js';
import { refreshOne } from '../points/refresh.js';
import { payHeldPoints } from '../points/transfer.js';
import { healByScene } from '../recovery/healing.js';
import { isKeptFrom, refuseSecret } from '../secrets/plain-view.js';
import { putInZone, zoneNamed } from '../zones/moving.js';
import { everyoneOf, leaveConflict, leaveScene } from './leaving.js';
import { enterScene, introduce, sceneFor } from './locate.js';
import { isFighting, type Scene } from './model.js';

const LARGEST_DEFAULT_CAST = 20;

function defaultCast(d: Decision): Character[] {
  const free = d.state.characters
    .values()
    .filter((one) => !one.retired && one.scenes.length === 0 && (!one.secret || isIntroduced(d.state, one)));
  return free.length <= LARGEST_DEFAULT_CAST ? free : [];
}

/** H3: what an ended montage left lasts until this scene ends. A secret scene takes nothing from the players. */
function takeUpPreparations(d: Decision, scene: string): void {
  for (const aspect of aspectsOf(d.state, d.state.campaign)) {
    if (aspect.montage === undefined || d.state.montages.has(aspect.montage)) continue;
    if (isKeptFrom(d, aspect.seal)) continue;
    emitAboutAspect(d, aspect, { type: 'AspectCarried', aspect: refTo(aspect), scene, rules: ['H3'] });
  }
}

/** B5 and B7 */
function clearAspects(d: Decision, { id }: Scene): void {
  for (const aspect of aspectsListedBy(d.state, d.state.scenes.at(id))) {
    if (aspect.scene === id) removeAspect(d, aspect, 'scene-ended', { rules: ['B7'] });
    else
      lapseTags(
        d,
        aspect,
        aspect.tags.filter(({ scene }) => scene === id),
      );
  }
}

export const sceneDeciders: Deciders<CommandsOf<'scenes'>> = {
  'scene-start'(d, { title, characters, id: label }) {
    const cast = characters ? d.characters(characters) : defaultCast(d);
    for (const character of cast) introduce(d, character);
    const scene = d.newId('s');
    const number = d.state.campaign.scenesStarted + 1;
    const present = { characters: cast.filter(({ npc }) => !npc).map(({ id }) => id) };
    d.emit(
      {
        type: 'SceneStarted',
        scene,
        entry: d.context.entry,
        number,
        title,
        cast: cast.map(refTo),
        label,
        seal: d.seal,
      },
      d.switches.privacy === 'private' ? present : undefined,
    );
    d.enter(d.state.scenes.at(scene));
    for (const character of cast) if (character.unrefreshed) refreshOne(d, character);
    takeUpPreparations(d, scene);
  },

  'scene-end'(d, { noRest }) {
    const scene = sceneFor(d);
    refuseSecret(d, 'the scene end');
    settleActions(d, scene, 'end the scene');
    checkNoHitWaits(d, scene, everyoneOf(d, scene), 'end the scene');
    if (scene.conflict) endConflict(d, d.state.scenes.at(scene.id), noRest);
    payHeldPoints(d, scene, () => true);
    dropCompels(d, scene, () => true);
    for (const montage of d.state.montages.values()) if (montage.scene === scene.id) endMontage(d, montage);
    if (!noRest) rest(d, everyoneOf(d, scene));
    healByScene(d, scene, everyoneOf(d, scene));
    clearAspects(d, scene);
    d.emit({ type: 'SceneEnded', scene: scene.id, title: scene.title, noRest });
  },

  join(d, command) {
    const characters = d.characters(command.characters);
    const fights = command.conflict || command.side !== undefined;
    const scene = fights
      ? sceneFor(d, characters, ({ conflict }) => conflict !== undefined)
      : sceneFor(d, [], ({ cast }) => characters.some(({ id }) => !cast.includes(id)));
    if (fights && !scene.conflict)
      throw impossible(`There is no conflict in ${quoted(scene.title)} to join.`);
    for (const character of characters) {
      d.needsControl(character);
      if (fights ? isFighting(scene, character.id) : scene.cast.includes(character.id)) {
        throw impossible(`${character.name} is already in ${fights ? 'the conflict' : quoted(scene.title)}.`);
      }
      if (scene.cast.includes(character.id) && command.zone !== undefined)
        d.needsGm('put a character in a zone');
      enterScene(d, scene, character);
      if (command.zone !== undefined)
        putInZone(d, scene, character, zoneNamed(scene, command.zone), { how: 'placed' });
      if (fights) joinConflict(d, scene, character);
    }
    if (command.side !== undefined) setSide(d, scene, command.side, characters);
  },

  leave(d, command) {
    const characters = d.characters(command.characters);
    const { id, title } = sceneFor(
      d,
      characters,
      command.conflict ? ({ conflict }) => conflict !== undefined : undefined,
    );
    for (const character of characters) {
      d.needsControl(character);
      const scene = d.state.scenes.at(id);
      const fighting = isFighting(scene, character.id);
      if (command.conflict ? !fighting : !scene.cast.includes(character.id)) {
        throw impossible(`${character.name} isn't in ${command.conflict ? 'the conflict' : quoted(title)}.`);
      }
      if (fighting) d.needsGm('let someone walk away from a conflict. You can concede');
      (command.conflict ? leaveConflict : leaveScene)(d, scene, d.fresh(character));
    }
  },
};
