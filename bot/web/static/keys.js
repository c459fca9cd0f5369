// The keyboard: a card by its number or by the letter of its place, and the signs.

import { state } from "./state.js";
import { label, values } from "./taps.js";

export const PLACES = "ASDFGHJK";
const MORE_DIGITS = 600; // milliseconds to wait, when 1 may be the start of 12

/** @type {Record<string, [string, string?]>} */
const KEYS = {
  "+": ["sign", "+"],
  "=": ["sign", "+"],
  "-": ["sign", "-"],
  "*": ["sign", "*"],
  x: ["sign", "*"],
  "/": ["sign", "/"],
  ":": ["sign", "/"],
  Backspace: ["undo"],
  Escape: ["restart"],
  "?": ["hint"],
};

/** @param {(what: string, text?: string) => void} act */
export function listen(act) {
  let [digits, timer] = ["", 0];

  const labels = () => {
    const { picked, sign, merges } = state.taps;
    const lying = values(state.snapshot?.hand?.cards ?? [], merges);
    return lying.map((value, place) => (value && !(sign && place === picked) ? label(value) : ""));
  };

  const pickTyped = () => {
    const place = digits ? labels().indexOf(digits) : -1;
    clearTimeout(timer);
    digits = "";
    if (place >= 0 && place !== state.taps.picked) act("card", `${place}`);
  };

  addEventListener("keydown", (event) => {
    const playing = document.querySelector("[data-do=card]");
    if (!playing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const place = event.code.startsWith("Key") ? PLACES.indexOf(event.code[3]) : -1;
    if (/^\d$/.test(event.key)) {
      digits += event.key;
      clearTimeout(timer);
      const longer = (/** @type {string} */ text) => new RegExp(`^${digits}\\d+$`).test(text);
      if (labels().some(longer)) timer = setTimeout(pickTyped, MORE_DIGITS);
      else pickTyped();
    } else if (event.key in KEYS || place >= 0) {
      pickTyped();
      const [what, text] = KEYS[event.key] ?? ["card", `${place}`];
      act(what, text);
    } else return;
    event.preventDefault();
  });
}
