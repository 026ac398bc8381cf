import type { Decision } from '../core/decision.js';
import type { Ref } from '../core/identity.js';
import { presenceOf } from '../scenes/model.js';

/** I5: a caster goes without foci for one attack, whether it is resolved or cancelled. */
export function regainFoci(d: Decision, scene: string, who: Ref): void {
  if (presenceOf(d.state, scene, who.id).noFocus) d.emit({ type: 'FociRegained', scene, who });
}
