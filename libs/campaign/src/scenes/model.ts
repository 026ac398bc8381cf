import type { Border, ConflictKind } from '#rules';
import type { Action } from '../actions/model.js';
import type { Audience } from '../core/audience.js';
import type { Ref } from '../core/identity.js';
import type { CampaignState } from '../core/state.js';

export const HINDERED_KINDS = ['attack', 'maneuver', 'block', 'move', 'sprint', 'spell', 'all'] as const;
export type Hindered = (typeof HINDERED_KINDS)[number];

/** What a block is set against, before its strength is known. */
export interface BlockPlan {
  readonly against: Hindered;
  /** Those whom it covers. */
  readonly covers: readonly Ref[];
  /** Those whom it hinders, whatever their target. */
  readonly hinders: readonly Ref[];
  /** J6: it gives armor, or raises a border, and hinders nothing. */
  readonly as?: 'armor' | 'border';
  readonly border?: readonly [string, string];
  /** J6: exchanges bought, and not yet used. */
  readonly exchanges?: number;
  readonly grapple?: boolean;
}

export interface Block extends BlockPlan {
  readonly id: string;
  readonly by: Ref;
  readonly strength: number;
  /** Set for a spell. */
  readonly power?: number;
  readonly seal?: Audience;
}

export interface Compel {
  readonly id: string;
  readonly who: Ref;
  readonly aspect: Ref;
  readonly stake: number;
  /** The character who compels. Absent for the GM. */
  readonly by?: Ref;
  /** The GM who offered or granted it. */
  readonly gm?: Ref;
  /** The player has proposed it, and it waits for the GM. */
  readonly proposed?: boolean;
  readonly noFocus?: boolean;
  readonly text?: string;
  readonly seal?: Audience;
}

/** C6: a point on its way to the owner of an invoked aspect. */
export interface HeldPoint {
  readonly from: Ref;
  readonly to: Ref;
  readonly aspect: Ref;
  readonly until: 'exchange' | 'scene';
  readonly seal?: Audience;
}

export interface Conflict {
  readonly id: string;
  readonly kind: ConflictKind;
  /** The skill that gives initiative. */
  readonly skill: string;
  readonly exchange: number;
  /** The ids of those in it, by initiative. */
  readonly order: readonly string[];
}

export interface Scene {
  readonly id: string;
  readonly entry: number;
  readonly number: number;
  readonly title: string;
  readonly label?: string;
  readonly seal?: Audience;
  /** The ids of those in it now. */
  readonly cast: readonly string[];
  /** The ids of those who were in it, and left. */
  readonly departed: readonly string[];
  readonly zones: readonly string[];
  readonly borders: readonly Border[];
  /** The ids of the aspects that end with it, or carry tags that do. */
  readonly aspects: readonly string[];
  /** The ids of its open actions, oldest first. */
  readonly actions: readonly string[];
  readonly blocks: readonly Block[];
  readonly compels: readonly Compel[];
  readonly held: readonly HeldPoint[];
  readonly conflict?: Conflict;
  /** Goes up as each exchange or conflict starts or ends, so that nothing has to be reset for the next. */
  readonly beat: number;
}

/** How one character stands in one scene. */
export interface Presence {
  readonly zone?: string;
  readonly out?: 'taken-out' | 'conceded';
  /** The id of the last conflict that they were in, even if they left it. */
  readonly conflict?: string;
  readonly side?: string;
  /** C7: taken in that conflict. */
  readonly consequences: number;
  /** F2: the beat of their last basic action. */
  readonly actedIn?: number;
  /** F3 */
  readonly fullDefenseIn?: number;
  /** F4: supplemental actions already done, which their next basic action pays for. */
  readonly owed?: readonly string[];
  /** F7 */
  readonly spare?: { readonly beat: number; readonly shifts: number; readonly banked: boolean };
  /** F7: where their last sprint ended. */
  readonly sprintedTo?: string;
  /** I2: the difficulty of the ambush that they have set. */
  readonly ambush?: number;
  /** I5 */
  readonly noFocus?: boolean;
  /** D7: mild consequences cleared in this scene. */
  readonly shruggedOff: number;
}

const ABSENT: Presence = { consequences: 0, shruggedOff: 0 };

export function presenceKey(sceneId: string, characterId: string): string {
  return `${sceneId}/${characterId}`;
}

export function presenceOf(state: CampaignState, sceneId: string, characterId: string): Presence {
  return state.presences.get(presenceKey(sceneId, characterId)) ?? ABSENT;
}

export function changePresence(
  state: CampaignState,
  sceneId: string,
  characterId: string,
  changes: (presence: Presence) => Partial<Presence>,
): void {
  state.presences.change(presenceKey(sceneId, characterId), changes, ABSENT);
}

/** B5: player characters are one side and NPCs another, unless a conflict sets sides. */
export function sideOf(state: CampaignState, sceneId: string | undefined, characterId: string): string {
  const scene = sceneId === undefined ? undefined : state.scenes.get(sceneId);
  const side = scene?.conflict && presenceOf(state, scene.id, characterId).side;
  return side ?? (state.characters.get(characterId)?.npc === false ? 'players' : 'npcs');
}

export function isFighting(scene: Scene, characterId: string): boolean {
  return scene.conflict?.order.includes(characterId) ?? false;
}

/** F1: the scene of the one conflict that they are in. */
export function conflictSceneOf(state: CampaignState, characterId: string): Scene | undefined {
  const scenes = state.characters.at(characterId).scenes.map((id) => state.scenes.at(id));
  return scenes.find((scene) => isFighting(scene, characterId));
}

/** The scene or action that the entry started, if it has yet to end. */
export function openedBy(state: CampaignState, entry: number): Action | Scene | undefined {
  return state.actions.get(`x${entry}`) ?? state.scenes.get(`s${entry}`);
}
