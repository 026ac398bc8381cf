import { narrowest } from '../core/audience.js';
import { including, without, type BaseEvent, type Evolvers } from '../core/event.js';
import { copyOfRoll } from '../core/copies.js';
import type { Ref } from '../core/identity.js';
import { ONLY, type CampaignState } from '../core/state.js';
import type { Shortfall, Spell } from '../magic/model.js';
import { changePresence } from '../scenes/model.js';
import type {
  ActionFacts,
  ActionKind,
  GmChoices,
  Outcome,
  Result,
  Roll,
  RollRole,
  Working,
} from './model.js';

export interface ActionDeclared extends BaseEvent {
  readonly type: 'ActionDeclared';
  readonly action: ActionFacts;
  readonly targets: readonly Ref[];
}

/** The total, for everyone at the scene. A `DiceRolled` follows it with the working. */
export interface RollMade extends BaseEvent {
  readonly type: 'RollMade';
  readonly action: string;
  readonly who: Ref;
  readonly role: RollRole;
  /** After a reroll, with the bonuses that it keeps. */
  readonly total: number;
  readonly reroll?: boolean;
  readonly spell?: Spell;
}

/** As sealed as the roller's sheet. */
export interface DiceRolled extends BaseEvent {
  readonly type: 'DiceRolled';
  /** Absent for the fresh Stealth roll that sets an ambush. */
  readonly action?: string;
  readonly who: Ref;
  readonly role: RollRole;
  readonly working: Working;
  readonly reroll?: boolean;
}

export interface BonusAdded extends BaseEvent {
  readonly type: 'BonusAdded';
  readonly action: string;
  /** Whose roll it is. */
  readonly who: Ref;
  readonly role: RollRole;
  readonly by: Ref;
  /** 2 from an aspect, 1 from a plain point. */
  readonly amount: number;
  readonly total: number;
  /** The target whose share grows. */
  readonly share?: Ref;
}

export interface TotalSplit extends BaseEvent {
  readonly type: 'TotalSplit';
  readonly action: string;
  readonly who: Ref;
  readonly shares: readonly { readonly target: Ref; readonly share: number; readonly power?: number }[];
}

export interface ActionPassed extends BaseEvent {
  readonly type: 'ActionPassed';
  readonly action: string;
  readonly who: Ref;
}

export interface CostAccepted extends BaseEvent {
  readonly type: 'CostAccepted';
  readonly action: string;
  readonly who: Ref;
  readonly shortfall: number;
}

/** J4: closed to invokes, with its outcome waiting for backlash. */
export interface ControlLost extends BaseEvent {
  readonly type: 'ControlLost';
  readonly action: string;
  readonly shortfalls: readonly Shortfall[];
}

/** Sealed, since it may name a hidden aspect. */
export interface ChoicesKept extends BaseEvent {
  readonly type: 'ChoicesKept';
  readonly action: string;
  readonly choices: GmChoices;
}

/** Its effects follow it in the same commit. */
export interface ActionResolved extends BaseEvent {
  readonly type: 'ActionResolved';
  readonly action: string;
  readonly scene: string;
  readonly actor: Ref;
  readonly kind: ActionKind;
  readonly result: Result;
  /** One for each target, or one against the difficulty. */
  readonly outcomes: readonly Outcome[];
  /** A7: how long the task takes, or the effect lasts. */
  readonly time?: string;
}

export interface ActionCancelled extends BaseEvent {
  readonly type: 'ActionCancelled';
  readonly action: string;
  readonly scene: string;
  readonly actor: Ref;
  readonly turnReturned: boolean;
  readonly reason?: string;
}

export type ActionEvent =
  | ActionDeclared
  | RollMade
  | DiceRolled
  | BonusAdded
  | TotalSplit
  | ActionPassed
  | CostAccepted
  | ControlLost
  | ChoicesKept
  | ActionResolved
  | ActionCancelled;

const NO_WORKING: Working = { source: 'none', rating: 0, modifiers: [] };

function changeRoll(
  rolls: readonly Roll[],
  who: Ref,
  role: RollRole,
  changes: (roll: Roll) => Partial<Roll>,
): Roll[] {
  return rolls.map((roll) =>
    roll.role === role && roll.who.id === who.id ? Object.assign(copyOfRoll(roll), changes(roll)) : roll,
  );
}

function close(state: CampaignState, action: string, scene: string): void {
  state.actions.delete(action);
  state.scenes.change(scene, ({ actions }) => ({ actions: without(actions, action) }));
}

export const actionEvolvers: Evolvers<ActionEvent> = {
  ActionDeclared(state, { action, targets }) {
    const { id, entry, label, scene, actor, intent, purpose, difficulty, divided, seal } = action;
    state.actions.set(id, {
      id,
      entry,
      label,
      scene,
      actor,
      intent,
      purpose,
      difficulty,
      divided,
      seal,
      targets: targets.map((who) => ({ who })),
      rolls: [],
      used: [],
      passed: [],
      atCost: undefined,
      shortfalls: undefined,
      choices: undefined,
    });
    state.scenes.change(scene, ({ actions }) => ({ actions: [...actions, id] }));
  },
  RollMade(state, { action, who, role, total, reroll, spell, audience }) {
    state.actions.change(action, ({ rolls, targets }) => ({
      passed: [],
      rolls: reroll
        ? changeRoll(rolls, who, role, ({ seal }) => ({ total, seal: narrowest(seal, audience) }))
        : [...rolls, { who, role, total, bonus: 0, working: NO_WORKING, spell, seal: audience }],
      // A new total has to be divided anew.
      targets:
        reroll && role === 'action' ? targets.map((target) => ({ ...target, share: undefined })) : targets,
    }));
  },
  DiceRolled(state, { action, who, role, working }) {
    if (action === undefined) return;
    state.actions.change(action, ({ rolls }) => ({
      rolls: changeRoll(rolls, who, role, () => ({ working })),
    }));
  },
  BonusAdded(state, { action, who, role, amount, total, share, audience }) {
    state.actions.change(action, ({ rolls, targets }) => ({
      passed: [],
      rolls: changeRoll(rolls, who, role, ({ bonus, seal }) => ({
        total,
        bonus: bonus + amount,
        seal: narrowest(seal, audience),
      })),
      targets: share
        ? targets.map((target) =>
            target.who.id === share.id ? { ...target, share: (target.share ?? 0) + amount } : target,
          )
        : targets,
    }));
  },
  TotalSplit(state, { action, shares }) {
    state.actions.change(action, ({ targets }) => ({
      passed: [],
      targets: targets.map((target, index) => ({
        ...target,
        share: shares[index]?.share,
        power: shares[index]?.power,
      })),
    }));
  },
  ActionPassed(state, { action, who }) {
    state.actions.change(action, ({ passed }) => ({ passed: including(passed, who.id) }));
  },
  CostAccepted(state, { action }) {
    state.actions.change(action, () => ({ atCost: true }));
  },
  ControlLost(state, { action, shortfalls }) {
    state.actions.change(action, () => ({ shortfalls }));
  },
  ChoicesKept(state, { action, choices }) {
    state.actions.change(action, () => ({ choices }));
  },
  ActionResolved(state, { action, scene, result }) {
    close(state, action, scene);
    state.results.set(ONLY, result);
  },
  ActionCancelled(state, { action, scene, actor, turnReturned }) {
    close(state, action, scene);
    if (turnReturned) changePresence(state, scene, actor.id, () => ({ actedIn: undefined }));
  },
};
