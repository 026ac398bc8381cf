const LAST_ASCII = 0x7f;
const LOWER_CASE_BIT = 0x20;

/** Names match in any letter case, in either Unicode form, and with either kind of apostrophe. */
export function nameKey(name: string): string {
  if (/^[ -~]*$/.test(name)) return name.toLowerCase();
  return name.normalize('NFKC').replace(/[‘’]/g, "'").toLowerCase();
}

/** Most names that are compared differ in an early ASCII letter, which settles it without making their keys. */
export function sameName(a: string, b: string): boolean {
  if (a === b) return true;
  for (let index = 0; index < a.length && index < b.length; index++) {
    const one = a.charCodeAt(index);
    const other = b.charCodeAt(index);
    if (one > LAST_ASCII || other > LAST_ASCII) return nameKey(a) === nameKey(b);
    if ((one | LOWER_CASE_BIT) !== (other | LOWER_CASE_BIT)) return false;
  }
  return a.length === b.length && nameKey(a) === nameKey(b);
}

export function named<T extends { readonly name: string }>(things: Iterable<T>, name: string): T | undefined {
  for (const thing of things) if (sameName(thing.name, name)) return thing;
  return undefined;
}

/** The candidate that a slip of the finger would explain. "Thug 3" is no slip for "Thug 2". */
export function closest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(typed);
  let limit = key.length > 5 ? 2 : key.length > 2 ? 1 : 0;
  let best: string | undefined;
  for (const candidate of candidates) {
    const other = nameKey(candidate);
    if (Math.abs(other.length - key.length) > limit || withoutDigits(other) === withoutDigits(key)) continue;
    const slips = editDistance(key, other);
    if (slips <= limit) [best, limit] = [candidate, slips - 1];
  }
  return best;
}

function withoutDigits(text: string): string {
  return text.replace(/\d+/g, '');
}

/** Two swapped letters count as one slip. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? 0) + 1 : Infinity;
      row.push(Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}
