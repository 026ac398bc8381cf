import {
  counted,
  listed,
  quoted,
  type ActionFacts,
  type ActionKind,
  type Block,
  type EventOf,
  type Outcome,
  type Ref,
  type Spell,
} from '#campaign';
import { onLadder, signed } from '#rules';
import { termsOf, termsInWords } from '../../table/arithmetic.js';
import { article, because, names, saying } from '../words.js';
import { aside, type Setting, type Tellers, type Telling } from './telling.js';

/** "Ghoul attacks Mara" */
export function actionTitle({ actor, intent }: ActionFacts, targets: readonly Ref[]): string {
  const who = actor.name;
  const on = (word: string): string => (targets.length > 0 ? ` ${word} ${names(targets)}` : '');
  switch (intent.kind) {
    case 'roll':
      return `${who} makes a roll`;
    case 'contest':
      return `${who} starts a contest${on('with')}`;
    case 'attack':
      return `${who} ${intent.ambush === undefined ? 'attacks' : 'ambushes'} ${names(targets)}`;
    case 'maneuver':
      return intent.removes === undefined
        ? `${who} maneuvers for ${quoted(intent.aspect)}${on('on')}`
        : `${who} maneuvers to remove ${quoted(intent.aspect)}${on('from')}`;
    case 'assess':
      return `${who} tries to discover ${quoted(intent.aspect)}${on('about')}`;
    case 'declare':
      return `${who} tries to declare ${quoted(intent.aspect)}${on('about')}`;
    case 'block':
      return `${who} sets up ${intent.plan.as === 'armor' ? 'armor' : intent.plan.as === 'border' ? 'a barrier' : 'a block'}`;
    case 'grapple':
      return `${who} grapples ${intent.held.name}`;
    case 'sprint':
      return `${who} sprints for ${quoted(intent.to)}`;
    case 'treat':
      return `${who} treats ${intent.patient.name}'s ${quoted(intent.consequence.name)}`;
    case 'prepare':
      return `${who} prepares`;
    case 'counterspell':
      return `${who} casts a counterspell${intent.effect ? ` at ${quoted(intent.effect.name)}` : ''}`;
    case 'channel':
      return `${who} draws power for ${quoted(intent.ritual.name)}`;
  }
}

const HINDERED = {
  attack: 'attacks',
  maneuver: 'maneuvers',
  block: 'blocks',
  move: 'movement',
  sprint: 'sprints',
  spell: 'spells',
  all: 'every action',
} as const;

/** "a Great (+4) block against attacks on Mara" */
export function blockInWords({ strength, as, border, grapple, against, covers, hinders }: Block): string {
  if (as === 'armor') return `armor ${strength} for ${names(covers)}`;
  if (as === 'border') return `a barrier of ${strength} between ${listed((border ?? []).map(quoted))}`;
  if (grapple) return `${article(onLadder(strength))} grapple on ${names(hinders)}`;
  const whom = `${hinders.length > 0 ? ` by ${names(hinders)}` : ''}${covers.length > 0 ? ` on ${names(covers)}` : ''}`;
  return `${article(onLadder(strength))} block against ${HINDERED[against]}${whom}`;
}

/** "Fantastic (+6) against Mara's Great (+4): a hit by 2 shifts" */
export function outcomeInWords(
  kind: ActionKind,
  { target, protector, total, defense, block, against, shifts, success }: Outcome,
): string {
  const blocked = block !== undefined && block === against && block !== defense;
  const whose = blocked ? 'a block of ' : target && defense !== undefined ? `${target.name}'s ` : '';
  const where = target && !whose.startsWith(target.name) ? ` for ${target.name}` : '';
  const [good, bad] =
    kind === 'attack'
      ? ['a hit', 'a miss']
      : kind === 'contest'
        ? ['a win', 'a loss']
        : ['a success', 'a failure'];
  const margin =
    shifts === 0
      ? total < against
        ? ' at a cost'
        : ' on a tie'
      : ` by ${counted(Math.abs(shifts), 'shift')}`;
  const verdict = (): string => {
    if (kind === 'contest' && total === against)
      return `a tie, and ${success ? 'both succeed' : 'neither succeeds'}`;
    // F6: a sprint can beat all that it faces, and still not pay for the whole way.
    if (kind === 'sprint' && !success && shifts > 0)
      return `${counted(shifts, 'shift')}, too few to get there`;
    return `${success ? good : bad}${margin}`;
  };
  return `${onLadder(total)} against ${whose}${onLadder(against)}${where}: ${verdict()}${protector && success ? `, which ${protector.name} takes` : ''}`;
}

function spellInWords({ kind, element, power, rote, item, evothaum }: Spell): string {
  if (kind === 'channel') return `calls up ${counted(power, 'shift')} of power`;
  const means = rote ? `the rote ${quoted(rote)}` : item ? `with ${quoted(item)}` : (element ?? 'a spell');
  return `casts ${means}${kind === 'defense' ? ' in defence' : ''}${evothaum ? ' as evothaum' : ''} at power ${power}`;
}

/** A plain roll is told in one sentence. */
function plainDifficulty(events: Setting['events']): string {
  const { intent, purpose, difficulty } =
    events.find((event) => event.type === 'ActionDeclared')?.action ?? {};
  return intent?.kind === 'roll' && purpose === undefined && difficulty !== undefined
    ? `, against ${onLadder(difficulty)}`
    : '';
}

/** The skill and the dice are told only to one who can see the working. */
function rolled(
  { action, who, role, total, reroll, spell }: EventOf<'RollMade'>,
  { events }: Setting,
): Telling {
  const working = events.find(
    (event): event is EventOf<'DiceRolled'> =>
      event.type === 'DiceRolled' &&
      event.action === action &&
      event.who.id === who.id &&
      event.role === role,
  )?.working;
  const { skill, dice, source } = working ?? {};
  const result = onLadder(total);
  const text = (): string => {
    if (reroll) return `rerolls, and now has ${result}`;
    if (spell) return `${spellInWords(spell)}, and gets ${result}`;
    if (role === 'notice') return `tries to notice the ambush, and gets ${result}`;
    if (role === 'action')
      return `${skill ? `rolls ${skill} and ` : ''}gets ${result}${plainDifficulty(events)}`;
    if (source === 'none' && !skill) return "doesn't resist";
    return `defends${skill ? ` with ${skill}` : ''} and gets ${result}`;
  };
  return { text: `${who.name} ${text()}.`, dice, total };
}

const BLOCK_ENDS = {
  lapsed: 'lapses',
  beaten: 'is beaten',
  released: 'is released',
  counterspell: 'is counterspelled',
  gone: 'ends',
} as const;

/** These face nobody, so their effects say more than their shifts. */
const UNOPPOSED = new Set<ActionKind>(['block', 'grapple', 'sprint']);

export const ACTION_SENTENCES = {
  ActionDeclared({ action, targets }) {
    const against = action.difficulty === undefined ? '' : `, against ${onLadder(action.difficulty)}`;
    const text = `${actionTitle(action, targets)}${against}${because(action.purpose)}`;
    return aside(text, action.intent.kind === 'roll' && action.purpose === undefined);
  },
  RollMade: rolled,
  DiceRolled({ action, who, working }) {
    const terms = termsInWords(termsOf(working));
    const text = terms ? `${who.name}'s roll is ${terms}.` : `${who.name} rolls no dice.`;
    return action === undefined ? { text, dice: working.dice } : aside(text);
  },
  BonusAdded: ({ who, amount, total, share }) => ({
    text: `${signed(amount)}${share ? ` against ${share.name}` : ''} brings ${who.name} to ${onLadder(total)}.`,
    total,
  }),
  TotalSplit: ({ who, shares }) =>
    `${who.name} divides it: ${listed(shares.map(({ target, share, power }) => `${share}${power === undefined ? '' : ` with power ${power}`} for ${target.name}`))}.`,
  ActionPassed: ({ who }, { events }) => aside(`${who.name} adds nothing more.`, events.length > 1),
  CostAccepted: ({ who, shortfall }) =>
    `${who.name} succeeds at a cost, which makes up ${counted(shortfall, 'shift')}.`,
  ControlLost: ({ shortfalls }) =>
    `${listed(shortfalls.map(({ who, shifts }) => `${who.name} fails to control ${counted(shifts, 'shift')} of power`))}.`,
  ChoicesKept: ({ choices: { reveal, style } }) =>
    aside(
      `The GM names ${listed([reveal, style].flatMap((name) => (name === undefined ? [] : quoted(name))))} for the outcome.`,
    ),
  ActionResolved({ actor, kind, result, outcomes, time }) {
    const lasting = time === undefined ? '' : ` The time comes to ${time}.`;
    if (outcomes.length === 0 || (UNOPPOSED.has(kind) && result.against === 0))
      return `${actor.name} ends on ${onLadder(result.total)}.${lasting}`;
    return `${actor.name} has ${outcomes.map((outcome) => outcomeInWords(kind, outcome)).join('; and ')}.${lasting}`;
  },
  ActionCancelled: ({ actor, turnReturned, reason }) =>
    `${actor.name}'s action is cancelled${turnReturned ? ', and they have their turn back' : ''}${because(reason)}`,

  BlockRaised: ({ block }) => `${block.by.name} holds ${blockInWords(block)}.`,
  BlockSustained: ({ by, exchanges }) =>
    aside(`${by.name}'s block holds on, with ${counted(exchanges, 'exchange')} left.`),
  BlockEnded: ({ by, reason }) =>
    aside(`${by.name}'s block ${BLOCK_ENDS[reason]}.`, reason === 'lapsed' || reason === 'gone'),

  AllyProtected: ({ protector, ally }) => `${protector.name} steps in to take the attack for ${ally.name}.`,
  ProtectionCountered: ({ attacker, protector, ally }) =>
    `${attacker.name} counters ${protector.name}'s protection, and the attack is back on ${ally.name}.`,

  AmbushSet: ({ who, difficulty }) => `${who.name} sets an ambush, at ${onLadder(difficulty)} to notice.`,
  AmbushSprung: ({ who }) => aside(`${who.name}'s ambush is sprung.`),
  FociRegained: ({ who }) => aside(`${who.name} has the use of their foci again.`),

  MontageStarted: ({ montage }) =>
    `A montage starts for ${names(montage.participants)}${because(montage.aspect.name)}`,
  PreparationMade: ({ who, success }) => `${who.name}'s preparation ${success ? 'pays off' : 'goes wrong'}.`,
  MontageEnded: ({ aspect }) => `The montage ${quoted(aspect.name)} ends.`,

  BacklashChosen: ({ who, backlash, fallout, track }) =>
    `${who.name} ${listed([...(backlash > 0 ? [`takes ${backlash} as ${track} backlash`] : []), ...(fallout > 0 || backlash === 0 ? [`lets ${fallout} loose as fallout`] : [])])}.`,
  ItemUsed: ({ who, item }) => aside(`${who.name} spends a use of ${saying(item)}`),

  RitualBegun: ({ ritual }) =>
    `${ritual.caster.name} begins the ritual ${quoted(ritual.name)}, of complexity ${ritual.complexity}.`,
  RitualPrepared: ({ ritual, who, by, amount }) =>
    `${who.name} covers ${amount} of the complexity of ${quoted(ritual.name)} ${{ aspect: 'with an aspect', consequence: 'with a consequence', scenes: 'by sitting out' }[by]}.`,
  PowerDrawn: ({ ritual, gathered, complexity }) =>
    `The ritual ${quoted(ritual.name)} has ${gathered} of the ${complexity} power that it needs.`,
  RitualEnded: ({ ritual, who, how }) =>
    `${who.name}'s ritual ${quoted(ritual.name)} ${{ worked: 'works', collapsed: 'collapses', abandoned: 'is abandoned' }[how]}.`,
} satisfies Partial<Tellers>;
