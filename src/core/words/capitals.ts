/** What Unicode's own decomposition leaves alone, or takes apart wrongly for a board. */
const SPECIAL_CAPITALS: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚‛ʼ´`᾽᾿′]/, "'"],
  [/[‐‑‒–—―−]/, '-'],
  [/[΄΅\p{Cf}]/u, ''],
  [/[\s\p{Cc}]/u, ' '],
  [/æ/i, 'AE'],
  [/œ/i, 'OE'],
  [/ø/i, 'O'],
  [/ł/i, 'L'],
  [/∆/, 'Δ'],
];

function capitalOf(character: string): string {
  const special = SPECIAL_CAPITALS.find(([pattern]) => pattern.test(character));
  return special?.[1] ?? character.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
}

// Normalising is slow and a list uses few characters, so each is worked out once.
const knownCapitals = new Array<string | undefined>(0x10000);

/** Any text without accents or case, for comparing. */
export function capitals(text: string): string {
  let result = '';
  for (let index = 0; index < text.length; index++) {
    result += knownCapitals[text.charCodeAt(index)] ??= capitalOf(text.charAt(index));
  }
  return result;
}
