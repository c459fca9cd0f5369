// All that the page knows. The controller in main.js changes it, and the views draw it.

import { untouched } from "./taps.js";

export const state = {
  /** @type {import("./snapshot").Snapshot | null} */
  snapshot: null,
  /** @type {Record<string, string>} */
  words: {},
  /** @type {[string, string][]} */
  languages: [],
  taps: untouched(),
  /** @type {import("./snapshot").Remark | null} */
  remark: null,
  refused: "",
  /** Whether what was refused is a room's code, which can be typed again. */
  mistyped: false,
  offline: false,
  /** The button that has been tapped once, and needs a second tap. */
  asking: "",
  /** The server's time, less this page's. */
  skew: 0,
};

export function now() {
  return Date.now() / 1000 + state.skew;
}
