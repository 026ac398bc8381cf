import type { Aspect } from '../aspects/model.js';
import type { Character } from '../characters/model.js';
import type { Scene } from '../scenes/model.js';
import { entryKey, sheetKey, type Audience } from './audience.js';
import type { BaseEvent } from './event.js';
import { isRecord } from './fields.js';
import type { Author } from './identity.js';
import type { CampaignState } from './state.js';

const HIDDEN_TEXT = '[hidden by a GM]';

/** Shorter text is hidden only where it stands alone or in quotes, since it may be part of any word. */
const DISTINCT_LENGTH = 12;

const STRUCTURAL_KEYS = new Set(['type', 'kind', 'id', 'hash', 'status']);

/** The one visibility filter. What it is asked about may be from any time; its answers are today's. */
export class Sight {
  readonly isGm: boolean;
  readonly #state: CampaignState;

  constructor(
    state: CampaignState,
    readonly viewer: Author,
  ) {
    this.#state = state;
    this.isGm = viewer.role === 'gm';
  }

  /** The ids of the characters that the viewer has been given. A GM controls the rest as well. */
  get characters(): readonly string[] {
    return this.#state.members.get(this.viewer.id)?.characters ?? [];
  }

  controls(characterId: string): boolean {
    return this.isGm || this.characters.includes(characterId);
  }

  sees(audience: Audience | undefined): boolean {
    if (!audience || this.isGm) return true;
    if (audience.until !== undefined && this.#state.revealed.has(audience.until)) return true;
    return this.characters.some((id) => audience.characters.includes(id));
  }

  seesEvent(event: BaseEvent & { readonly type?: string }, entry: number): boolean {
    // It holds the events of other entries, which unsealing this one must not open.
    if (event.type === 'EntriesRevised') return this.isGm;
    return this.sees(event.audience) || this.#state.revealed.has(entryKey(entry));
  }

  /** Their name and their open aspects. */
  knows(who: Character | string): boolean {
    const character = this.#character(who);
    if (!character || this.controls(character.id)) return this.controls(idOf(who));
    if (!this.sees(character.seal)) return false;
    if (!this.#isPrivate) return true;
    return character.scenes.some((id) => {
      const scene = this.#state.scenes.get(id);
      return scene !== undefined && this.seesScene(scene);
    });
  }

  seesSheet(who: Character | string): boolean {
    const character = this.#character(who);
    if (!character || this.controls(character.id)) return this.controls(idOf(who));
    if (this.#isPrivate || !this.sees(character.seal)) return false;
    return !character.npc || this.#state.revealed.has(sheetKey(character.id));
  }

  seesScene(scene: Scene): boolean {
    if (this.isGm) return true;
    return (
      this.sees(scene.seal) && (!this.#isPrivate || this.characters.some((id) => scene.cast.includes(id)))
    );
  }

  /** Given that the viewer can see whatever it sits on. */
  seesAspect(aspect: Aspect): boolean {
    return this.sees(aspect.seal) || this.#state.revealed.has(aspect.id);
  }

  /** JSON-like data without the free text that a GM has hidden. What is given is left as it was. */
  censor<Value>(value: Value): Value {
    const texts = this.isGm ? [] : this.#state.hiddenTexts.summary(flattened);
    return texts.length === 0 ? value : (censored(value, texts) as Value);
  }

  get #isPrivate(): boolean {
    return this.#state.begun && this.#state.ruleset.switches.privacy === 'private';
  }

  #character(who: Character | string): Character | undefined {
    return typeof who === 'string' ? this.#state.characters.get(who) : who;
  }
}

function idOf(who: Character | string): string {
  return typeof who === 'string' ? who : who.id;
}

function flattened(texts: readonly (readonly string[])[]): string[] {
  return texts.flat();
}

function censored(value: unknown, texts: readonly string[]): unknown {
  if (Array.isArray(value)) {
    const clean = value.map((item) => censored(item, texts));
    return clean.every((item, index) => item === value[index]) ? value : clean;
  }
  if (isRecord(value)) {
    let copy = value;
    for (const key of Object.keys(value)) {
      const item = value[key];
      const clean = STRUCTURAL_KEYS.has(key) ? item : censored(item, texts);
      if (clean !== item) copy = { ...copy, [key]: clean };
    }
    return copy;
  }
  if (typeof value !== 'string') return value;
  if (!texts.some((text) => value.includes(text))) return value;
  if (texts.includes(value)) return HIDDEN_TEXT;
  return texts.reduce(
    (rest, text) =>
      text.length >= DISTINCT_LENGTH
        ? rest.replaceAll(text, HIDDEN_TEXT)
        : rest.replaceAll(`“${text}”`, HIDDEN_TEXT).replaceAll(`"${text}"`, `"${HIDDEN_TEXT}"`),
    value,
  );
}
