import {
  presenceOf,
  quoted,
  refTo,
  sideOf,
  type Compel,
  type Conflict,
  type Montage,
  type Ref,
  type Scene,
} from '#campaign';
import type { Reading } from '../../runner/index.js';
import { knownAmong } from '../../sheets/lookup.js';
import { because, points } from '../../timeline/words.js';
import { nextToAct } from '../scenes.js';
import { offer, type Asking } from './offer.js';
import { preparationOptions } from './rolls.js';
import type { Option } from './view.js';

export function compelPrompts(
  reading: Reading,
  scene: Scene,
  { id, who, aspect, stake, by, proposed, text, seal }: Compel,
): Asking[] {
  const { sight, state } = reading;
  const character = state.characters.get(who.id);
  if (!character || !sight.sees(seal) || !sight.controls(who.id) || (proposed && !sight.isGm)) return [];
  const { name } = character;
  const which = { aspect: aspect.name, scene: String(scene.entry) };
  const drop = (label: string): Option[] =>
    offer(reading, { kind: 'drop-compel', label, command: { type: 'drop-compel', target: name, ...which } });
  const common = { required: true, scene: scene.id, rule: 'C3' } as const;
  if (proposed) {
    const grant = (): Option[] =>
      offer(reading, {
        kind: 'grant',
        label: 'Grant it',
        command: { type: 'grant', target: name, ...which },
      });
    const proposal = `${name} proposes a compel of ${quoted(aspect.name)}${because(text)}`;
    return [
      {
        ...common,
        id: `${id}/proposal`,
        kind: 'proposal',
        text: proposal,
        options: () => [...grant(), ...drop('Turn it down')],
      },
    ];
  }
  const options = (): Option[] => [
    ...offer(reading, {
      kind: 'accept',
      label: 'Accept',
      detail: `Gain ${points(stake)}`,
      command: { type: 'accept', actor: name, ...which },
    }),
    ...offer(reading, {
      kind: 'refuse',
      label: 'Refuse',
      detail: `Pay ${points(stake)}`,
      command: { type: 'refuse', actor: name, ...which },
    }),
    ...offer(reading, {
      kind: 'escalate',
      label: `Raise it to ${stake + 1}`,
      command: { type: 'escalate', target: name, ...which },
    }),
    ...drop('Drop it'),
  ];
  const offered = `${by?.name ?? 'The GM'} compels ${name} with ${quoted(aspect.name)}, for ${points(stake)}${because(text)}`;
  return [{ ...common, id: `${id}/compel`, kind: 'compel', who: refTo(character), text: offered, options }];
}

/** What comes next in a conflict, once no action or hit is in the way. */
export function conflictPrompts(reading: Reading, scene: Scene, conflict: Conflict): Asking[] {
  const { state, sight } = reading;
  const fighters = knownAmong(reading, conflict.order);
  if (
    scene.actions.some((id) => sight.sees(state.actions.at(id).seal)) ||
    fighters.some((one) => one.hits.length > 0 && sight.seesSheet(one))
  )
    return [];
  const where = { scene: String(scene.entry) };
  const id = `${conflict.id}/${conflict.exchange}`;
  const end = (): Option[] => [
    ...offer(reading, {
      kind: 'end-conflict',
      label: 'End the conflict',
      detail: 'Stress clears',
      command: { type: 'conflict-end', ...where },
    }),
    ...offer(reading, {
      kind: 'end-conflict',
      label: 'End it with no rest',
      detail: 'Stress stays',
      command: { type: 'conflict-end', ...where, noRest: true },
    }),
  ];
  const sides = (some: readonly Ref[]): Set<string> =>
    new Set(some.map((one) => sideOf(state, scene.id, one.id)));
  const standing = sides(fighters.filter((one) => !presenceOf(state, scene.id, one.id).out));
  const beaten = standing.size < 2 && standing.size < sides(fighters).size;
  if (beaten) {
    const prompt = {
      id: `${id}/end`,
      kind: 'end-conflict',
      required: true,
      scene: scene.id,
      rule: 'E6',
      text: 'A whole side is out.',
      options: end,
    } as const;
    return sight.isGm ? [prompt] : [];
  }

  const next = nextToAct(reading, scene);
  if (!next) {
    const options = (): Option[] => [
      ...offer(reading, {
        kind: 'exchange',
        label: 'Next exchange',
        command: { type: 'exchange', ...where },
      }),
      ...end(),
    ];
    const text = `Everyone has acted in exchange ${conflict.exchange}.`;
    return sight.isGm
      ? [
          {
            id: `${id}/exchange`,
            kind: 'exchange',
            required: true,
            scene: scene.id,
            rule: 'F2',
            text,
            options,
          },
        ]
      : [];
  }
  if (!sight.controls(next.id)) return [];
  const fields = { actor: next.name, ...where };
  const options = (): Option[] => [
    ...offer(reading, {
      kind: 'full-defense',
      label: 'Full defence',
      detail: '+2 to defences this exchange',
      command: { type: 'full-defense', ...fields },
    }),
    ...offer(reading, { kind: 'skip', label: 'Take no action', command: { type: 'skip', ...fields } }),
  ];
  const required = state.ruleset.switches['turn-order'] === 'strict';
  return [
    {
      id: `${id}/${next.id}/turn`,
      kind: 'turn',
      required,
      who: refTo(next),
      scene: scene.id,
      rule: 'F1',
      text: `It is ${next.name}'s turn.`,
      options,
    },
  ];
}

export function montagePrompts(reading: Reading, montage: Montage): Asking[] {
  const { state, sight } = reading;
  const rolling = (id: string): boolean =>
    state.actions.values().some(({ actor, intent }) => actor.id === id && intent.kind === 'prepare');
  const waiting = montage.participants
    .map(({ id }) => id)
    .filter((id) => sight.controls(id) && !montage.rolled.includes(id) && !rolling(id));
  return knownAmong(reading, waiting).map((character) => ({
    id: `${montage.id}/${character.id}/prepare`,
    kind: 'prepare',
    required: true,
    who: refTo(character),
    scene: montage.scene,
    rule: 'H1',
    text: `${character.name} has a roll to make for ${quoted(montage.aspect.name)}.`,
    options: () => preparationOptions(reading, montage, character),
  }));
}
