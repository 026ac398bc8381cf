import {
  capitalized,
  freeSlots,
  isReplaceable,
  listed,
  refTo,
  waysToAbsorb,
  type Character,
  type Hit,
  type WayToAbsorb,
} from '#campaign';
import type { Reading } from '../../runner/index.js';
import { visibleAspects } from '../../sheets/aspects.js';
import { hitView, trackViews } from '../../sheets/sheets.js';
import { article, boxes } from '../../timeline/words.js';
import { blank, offer, type Asking } from './offer.js';
import type { Option } from './view.js';

/** Hits are absorbed oldest first, so only that one is asked about. */
export function absorbPrompt(reading: Reading, character: Character, hit: Hit): Asking {
  const more = character.hits.length - 1;
  const scene = reading.state.scenes.get(hit.scene);
  const seen = scene && reading.sight.seesScene(scene) ? scene : undefined;
  const fields = { actor: character.name, ...(seen && { scene: String(seen.entry) }) };
  const takenOut = {
    kind: 'taken-out',
    label: 'Be taken out',
    command: { type: 'taken-out', ...fields },
  } as const;
  return {
    id: `${hit.id}/absorb`,
    kind: 'absorb',
    required: true,
    who: refTo(character),
    scene: seen?.id,
    hit: hitView(reading, hit),
    text: `${character.name} must absorb ${hit.stress} ${hit.track} stress${more > 0 ? `, with ${more} more ${more === 1 ? 'hit' : 'hits'} to come` : ''}.`,
    rule: 'E4',
    options: () => [
      ...waysToAbsorb(reading.state, character).flatMap((way) => absorbOption(reading, character, hit, way)),
      ...offer(reading, { ...takenOut, blanks: [blank('text', 'How it happens', { required: false })] }),
    ],
  };
}

function absorbOption(
  reading: Reading,
  character: Character,
  hit: Hit,
  { severities, box }: WayToAbsorb,
): Option[] {
  const replaceable = visibleAspects(reading, character.aspects).filter(isReplaceable);
  const blanks = [
    ...severities.map((severity) => blank(severity, `${capitalized(severity)} consequence`, { list: true })),
    ...(severities.includes('extreme') && replaceable.length > 0
      ? [blank('replaces', 'The aspect that it replaces', { choices: replaceable.map(({ name }) => name) })]
      : []),
  ];
  const wounds =
    severities.length === 1
      ? [article(`${severities[0]} consequence`)]
      : severities.length > 1
        ? [`${listed(severities)} consequences`]
        : [];
  const label = capitalized(
    [
      ...(wounds.length > 0 ? [`take ${wounds[0]}`] : []),
      ...(box === undefined ? [] : [`mark box ${box}`]),
    ].join(', and '),
  );
  return offer(
    reading,
    { kind: 'absorb', label, command: { type: 'absorb', actor: character.name }, blanks },
    ({ draft }) => {
      const after = draft.characters.at(character.id);
      const track = trackViews(reading, after).find(({ name }) => name === hit.track);
      const freeBoxes = Array.from({ length: track?.boxes ?? 0 }, (_, index) => index + 1).filter(
        (one) => !track?.marked.includes(one),
      );
      const slots = freeSlots(draft, after, hit.track).map(({ severity }) => severity);
      const left = [
        freeBoxes.length > 0 ? boxes(freeBoxes) : 'no box',
        slots.length > 0 ? `the ${listed(slots)} ${slots.length === 1 ? 'slot' : 'slots'}` : 'no slot',
      ];
      return {
        detail: `Leaves ${left.join(', and ')}`,
        leaves: { box, consequences: severities, freeBoxes, freeSlots: slots },
      };
    },
  );
}
