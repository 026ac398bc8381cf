// Most events replace one of these records. Naming each field is four times as quick as a spread, and gives all
// records of a kind one hidden class, which speeds up everything that reads them.
import type { Action, Roll } from '../actions/model.js';
import type { Aspect, AspectFacts } from '../aspects/model.js';
import type { Character } from '../characters/model.js';
import type { Presence, Scene } from '../scenes/model.js';

/** With the optional fields too, so that the compiler refuses a copy that forgets one. */
type Whole<Row> = Row & Record<keyof Row, unknown>;

export function copyOfCharacter(character: Character): Whole<Character> {
  return {
    id: character.id,
    name: character.name,
    npc: character.npc,
    seal: character.seal,
    secret: character.secret,
    nameless: character.nameless,
    unrefreshed: character.unrefreshed,
    retired: character.retired,
    revision: character.revision,
    notes: character.notes,
    skills: character.skills,
    traits: character.traits,
    form: character.form,
    level: character.level,
    earned: character.earned,
    aspects: character.aspects,
    scenes: character.scenes,
    marked: character.marked,
    hits: character.hits,
    itemUses: character.itemUses,
    changes: character.changes,
    buying: character.buying,
  };
}

export function copyOfScene(scene: Scene): Whole<Scene> {
  return {
    id: scene.id,
    entry: scene.entry,
    number: scene.number,
    title: scene.title,
    label: scene.label,
    seal: scene.seal,
    cast: scene.cast,
    departed: scene.departed,
    zones: scene.zones,
    borders: scene.borders,
    aspects: scene.aspects,
    actions: scene.actions,
    blocks: scene.blocks,
    compels: scene.compels,
    held: scene.held,
    conflict: scene.conflict,
    beat: scene.beat,
  };
}

export function copyOfPresence(presence: Presence): Whole<Presence> {
  return {
    zone: presence.zone,
    out: presence.out,
    conflict: presence.conflict,
    side: presence.side,
    consequences: presence.consequences,
    actedIn: presence.actedIn,
    fullDefenseIn: presence.fullDefenseIn,
    owed: presence.owed,
    spare: presence.spare,
    sprintedTo: presence.sprintedTo,
    ambush: presence.ambush,
    noFocus: presence.noFocus,
    shruggedOff: presence.shruggedOff,
  };
}

export function copyOfAction(action: Action): Whole<Action> {
  return {
    id: action.id,
    entry: action.entry,
    label: action.label,
    scene: action.scene,
    actor: action.actor,
    intent: action.intent,
    purpose: action.purpose,
    difficulty: action.difficulty,
    divided: action.divided,
    seal: action.seal,
    targets: action.targets,
    rolls: action.rolls,
    used: action.used,
    passed: action.passed,
    atCost: action.atCost,
    shortfalls: action.shortfalls,
    choices: action.choices,
  };
}

export function copyOfRoll(roll: Roll): Whole<Roll> {
  return {
    who: roll.who,
    role: roll.role,
    total: roll.total,
    bonus: roll.bonus,
    working: roll.working,
    spell: roll.spell,
    seal: roll.seal,
  };
}

export function copyOfAspect(aspect: AspectFacts & Partial<Aspect>): Whole<Aspect> {
  return {
    id: aspect.id,
    name: aspect.name,
    on: aspect.on,
    origin: aspect.origin,
    slot: aspect.slot,
    severity: aspect.severity,
    seal: aspect.seal,
    scene: aspect.scene,
    fragile: aspect.fragile,
    lastExchange: aspect.lastExchange,
    strength: aspect.strength,
    montage: aspect.montage,
    tags: aspect.tags ?? [],
  };
}
