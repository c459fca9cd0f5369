// What several screens have: buttons, the clock, remarks, names, and the language and theme.

import { h, icon } from "./dom.js";
import { now, state } from "./state.js";

const HURRY = 10; // seconds

/** @param {import("./snapshot").Action} action @param {string} kind */
export function button(action, kind = "button") {
  const grave = action.kind === "grave";
  const asking = grave && state.asking === `${action.do} ${action.text ?? ""}`;
  return h(
    `button.${kind}.${action.kind ?? ""}${asking ? ".asking" : ""}`,
    { type: "button", "data-do": action.do, "data-text": action.text, "data-grave": grave },
    icon(action.icon),
    h("span", {}, asking ? state.words.sure : action.label),
    action.note && h("small", {}, action.note),
  );
}

/** @param {import("./dom.js").Child[]} more */
export function actions(...more) {
  const buttons = (state.snapshot?.actions ?? []).map((action) => button(action));
  return h("div.actions", {}, buttons, more);
}

/** @param {string | undefined} words */
export function heading(words) {
  return h("h1", { tabindex: -1 }, words);
}

export function clock() {
  const { ends, limit } = state.snapshot?.hand ?? {};
  if (!ends || !limit) return h("span");
  const left = Math.max(0, ends - now());
  const attributes = { role: "timer", "--left": Math.min(1, left / limit).toFixed(3) };
  return h(`div.clock${left <= HURRY ? ".hurry" : ""}`, attributes, `${Math.ceil(left)}`);
}

export function remark() {
  const said = state.remark;
  const mark = said?.mark && icon(said.mark === "right" ? "right" : "times");
  const key = { "data-key": said?.at };
  return said ? h(`p.remark.${said.mark}`, key, mark, h("span", {}, said.text)) : h("span");
}

/** @param {string} text */
export function name(text) {
  return h("bdi", {}, text);
}

/** Those that have an id can be removed. */
export function players() {
  const all = state.snapshot?.players ?? [];
  const chips = all.map(({ id, name: text, side, mark }) => {
    const asking = state.asking === `remove ${id}`;
    const does = id
      ? { type: "button", "data-do": "remove", "data-text": id, "data-grave": true }
      : {};
    const chip = h(
      `${id ? "button" : "span"}.chip.${mark ?? ""}${asking ? ".asking" : ""}`,
      { "data-side": side, ...does },
      asking ? icon("times") : mark && icon(mark),
      asking && `${state.words.remove} `,
      name(text),
      mark === "right" && h("span.unseen", {}, state.words.solved),
    );
    return h("li", { "data-key": id }, chip);
  });
  return h("ul.players", { "--count": all.length }, chips);
}

export function preferences() {
  const { words, languages } = state;
  const options = languages.map(([code, own]) =>
    h("option", { value: code, selected: code === words.language }, own),
  );
  const select = h("select", { name: "language", "aria-label": words.chooseLanguage }, options);
  const dark = { type: "button", "data-do": "theme", "aria-label": words.theme };
  return h(
    "div.preferences",
    {},
    h("label.quiet", {}, icon("globe"), select),
    h("button.quiet", dark, icon("moon")),
  );
}

/** The last match's spreadsheet. @param {import("./snapshot").Room} [room] */
export function results(room) {
  const link = { href: room?.results, download: true };
  return room?.results && h("a.button", link, icon("download"), state.words.results);
}
