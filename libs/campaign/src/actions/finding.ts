import { sameName } from '#rules';
import type { Character } from '../characters/model.js';
import type { Decision } from '../core/decision.js';
import { impossible } from '../core/refusal.js';
import { scenesOf, unclearScene } from '../scenes/locate.js';
import type { Scene } from '../scenes/model.js';
import type { Action } from './model.js';

interface ActionSearch {
  /** Look in this character's scenes. With none, in all. */
  readonly around?: Character;
  readonly fits: (action: Action) => boolean;
  /** Of those that fit, take one of these if there is any. */
  readonly prefer?: (action: Action) => boolean;
  /** By default the newest is meant. */
  readonly oldest?: boolean;
  readonly otherwise: string;
}

/** The open action that a command goes to. From here on, the command is as secret as that action. */
export function findAction(
  d: Decision,
  { around, fits, prefer, oldest, otherwise }: ActionSearch,
): { action: Action; scene: Scene } {
  const reference = 'action' in d.command ? d.command.action : undefined;
  // Only the ledger knows a label that a retcon's replacement gave.
  const relabelled = reference === undefined ? undefined : d.context.entryOf(reference);
  const isMeant = ({ id, entry, label = '' }: Action): boolean =>
    reference === undefined ||
    reference === id ||
    reference === String(entry) ||
    sameName(label, reference) ||
    entry === relabelled;
  const fitting = scenesOf(d, around)
    .flatMap((scene) => scene.actions.map((id) => ({ action: d.state.actions.at(id), scene })))
    .filter(({ action }) => isMeant(action) && d.canSee((sight) => sight.sees(action.seal)) && fits(action));
  const preferred = prefer ? fitting.filter(({ action }) => prefer(action)) : [];
  const choices = preferred.length > 0 ? preferred : fitting;
  const found = choices.at(oldest ? 0 : -1);
  if (!found) throw impossible(otherwise);
  const scenes = [...new Set(choices.map(({ scene }) => scene))];
  if (scenes.length > 1) throw unclearScene(scenes);
  d.enter(found.scene);
  d.seal = found.action.seal ?? d.seal;
  return found;
}

/** It still takes defences and invokes. */
export function isOpen(action: Action): boolean {
  return action.shortfalls === undefined;
}
