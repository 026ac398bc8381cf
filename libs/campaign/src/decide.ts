import type { Faces } from '#rules';
import { actionDeciders } from './actions/decide.js';
import { ambushDeciders } from './ambushes/decide.js';
import { aspectDeciders } from './aspects/decide.js';
import { blockDeciders } from './blocks/decide.js';
import { calendarDeciders } from './calendar/decide.js';
import { characterDeciders } from './characters/decide.js';
import { compelDeciders } from './compels/decide.js';
import { conflictDeciders } from './conflicts/decide.js';
import { disputeDeciders } from './disputes/decide.js';
import { harmDeciders } from './harm/decide.js';
import { importDeciders } from './imports/decide.js';
import { magicDeciders } from './magic/decide.js';
import { memberDeciders } from './members/decide.js';
import { montageDeciders } from './montages/decide.js';
import { pointDeciders } from './points/decide.js';
import { protectionDeciders } from './protection/decide.js';
import { recoveryDeciders } from './recovery/decide.js';
import { retconDeciders } from './retcons/decide.js';
import { ritualDeciders } from './rituals/decide.js';
import { sceneDeciders } from './scenes/decide.js';
import { secretDeciders } from './secrets/decide.js';
import { setupDeciders } from './setup/decide.js';
import { traitDeciders } from './traits/decide.js';
import { zoneDeciders } from './zones/decide.js';
import { commandInfo, type Command } from './commands.js';
import { Decision, type Context, type Deciders } from './core/decision.js';
import { forbidden, impossible } from './core/refusal.js';
import type { CampaignState } from './core/state.js';
import type { CampaignEvent } from './events.js';
import { refuseSecretStep } from './secrets/plain-view.js';

const DECIDERS: Deciders<Command> = {
  ...setupDeciders,
  ...memberDeciders,
  ...calendarDeciders,
  ...characterDeciders,
  ...traitDeciders,
  ...aspectDeciders,
  ...sceneDeciders,
  ...conflictDeciders,
  ...zoneDeciders,
  ...actionDeciders,
  ...blockDeciders,
  ...protectionDeciders,
  ...ambushDeciders,
  ...montageDeciders,
  ...harmDeciders,
  ...recoveryDeciders,
  ...pointDeciders,
  ...compelDeciders,
  ...magicDeciders,
  ...ritualDeciders,
  ...secretDeciders,
  ...disputeDeciders,
  ...retconDeciders,
  ...importDeciders,
};

export interface Decided {
  readonly events: readonly CampaignEvent[];
  /** The state with those events applied. */
  readonly draft: CampaignState;
}

/** What comes of a valid command. It throws a `Refusal`, and never changes `state`. */
export function decide(state: CampaignState, command: Command, context: Context): Decided {
  if (state.begun === (command.type === 'campaign')) {
    throw impossible(
      state.begun ? 'This campaign has already begun.' : 'Start with a campaign line: campaign "Name"',
    );
  }
  const decision = new Decision(state.draft(), command, context);
  if (!context.replaying) checkRights(decision);
  const decider = DECIDERS[command.type] as (decision: Decision, command: Command) => void;
  decider(decision, command);
  refuseSecretStep(decision);
  return { events: decision.events, draft: decision.state };
}

function checkRights(decision: Decision): void {
  const { command, sight, state } = decision;
  if (state.members.get(sight.viewer.id)?.revoked)
    throw forbidden('Your access has been revoked. Ask a GM for a new invite.');
  if (sight.isGm) return;
  if (sight.viewer.role === 'spectator')
    throw forbidden("Spectators can watch, but can't act. Ask a GM for a player's invite.");
  const { by, type } = commandInfo(command.type);
  if (by === 'gm') decision.needsGm(`give the ${type.replace('-', ' ')} command`);
  if (command.override !== undefined) decision.needsGm('override a rule');
  if (by === 'sheet' && decision.switches['sheet-edits'] === 'gm')
    decision.needsGm('edit sheets in this campaign');
  const actor = 'actor' in command ? command.actor : undefined;
  if (actor === undefined) {
    if (by !== 'player')
      throw forbidden(
        "A line with no actor is the GM's. Start yours with your character's name and a colon.",
      );
    return;
  }
  decision.needsControl(decision.anyCharacter(actor));
}

/** The dice that the ledger rolled for a commit, in order, for deciding its command again. */
export function recordedDice(events: readonly CampaignEvent[]): Faces[] {
  return events.flatMap((event) =>
    event.type === 'DiceRolled' && event.working.source === 'ledger' && event.working.dice
      ? [event.working.dice]
      : [],
  );
}
