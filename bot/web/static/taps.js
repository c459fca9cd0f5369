// Half-made answers. The arithmetic here only labels the cards: the server judges.

/** @typedef {{top: bigint, bottom: bigint, text: string, step?: string}} Value */
/** @typedef {[left: number, sign: string, right: number]} Merge */
/** @typedef {{merges: Merge[], picked: number | null, sign: string | null}} Taps */

/** @type {Record<string, {name: string, shown: string}>} */
export const SIGNS = {
  "+": { name: "plus", shown: "+" },
  "-": { name: "minus", shown: "−" },
  "*": { name: "times", shown: "×" },
  "/": { name: "divide", shown: "÷" },
};

/** @returns {Taps} */
export function untouched() {
  return { merges: [], picked: null, sign: null };
}

/**
 * What lies in each place. A merge empties the first card's place, and fills the second's.
 * @param {import("./snapshot").Card[]} cards
 * @param {Merge[]} merges
 */
export function values(cards, merges) {
  /** @type {(Value | null)[]} */
  const places = cards.map(({ value }) => ({ top: BigInt(value), bottom: 1n, text: `${value}` }));
  for (const [left, sign, right] of merges) {
    const [a, b] = [places[left], places[right]];
    [places[left], places[right]] = [null, a && b && merged(a, sign, b)];
  }
  return places;
}

/** @param {Value} value */
export function label({ top, bottom }) {
  return `${top}${bottom === 1n ? "" : `/${bottom}`}`.replace("-", "−");
}

/** @param {Taps} taps @param {number} place @returns {Taps} */
export function withCard({ merges, picked, sign }, place) {
  if (picked === place) return { merges, picked: null, sign: null };
  if (picked === null || sign === null) return { merges, picked: place, sign: null };
  return { merges: [...merges, [picked, sign, place]], picked: place, sign: null };
}

/** @param {Taps} taps @param {string} sign @returns {Taps} */
export function withSign(taps, sign) {
  return taps.picked === null ? taps : { ...taps, sign: sign === taps.sign ? null : sign };
}

/** @param {Taps} taps @returns {Taps} */
export function undone(taps) {
  if (taps.sign) return { ...taps, sign: null };
  return { ...untouched(), merges: taps.merges.slice(0, -1) };
}

/** @param {Value} a @param {string} sign @param {Value} b @returns {Value} */
function merged(a, sign, b) {
  const [left, right] = [a.top * b.bottom, b.top * a.bottom];
  const sum = sign === "+" ? left + right : left - right;
  const top = sign === "*" ? a.top * b.top : sign === "/" ? left : sum;
  const bottom = sign === "/" ? right : a.bottom * b.bottom;
  const common = divisor(top, bottom) * (bottom < 0n ? -1n : 1n);
  return {
    top: top / common,
    bottom: bottom / common,
    text: `(${a.text}${sign}${b.text})`,
    step: `${operand(a)} ${SIGNS[sign].shown} ${operand(b)}`,
  };
}

/** @param {Value} value */
function operand(value) {
  return value.top < 0n || value.bottom > 1n ? `(${label(value)})` : label(value);
}

/** @param {bigint} a @param {bigint} b @returns {bigint} */
function divisor(a, b) {
  return b ? divisor(b, a % b) : a < 0n ? -a : a;
}
