// A hand as its player sees it.

import { badge, dealt, made, spread } from "./cards.js";
import { h, icon } from "./dom.js";
import { PLACES } from "./keys.js";
import { button, clock, heading, players, remark } from "./parts.js";
import { state } from "./state.js";
import { label, SIGNS, values } from "./taps.js";

/** @typedef {import("./snapshot").Snapshot} Snapshot */
/** @typedef {import("./snapshot").Hand} Hand */

/** @param {Snapshot} snapshot @param {Hand} hand */
export function playing(snapshot, hand) {
  const stop = snapshot.actions?.find((action) => action.do === "stop");
  const { me, done } = snapshot;
  const standing =
    me?.place && h("p.standing", { "data-side": me.side }, me.place, h("small", {}, me.points));
  const top = h(
    "header.top",
    {},
    stop ? button(stop, "quiet") : standing || h("span"),
    h("div", {}, heading(snapshot.title), h("p", {}, hand.facts)),
    clock(),
  );
  if (done) return [top, finished(snapshot, done), players()];
  return [
    top,
    cards(snapshot, hand),
    badge(hand.target),
    said(snapshot),
    signs(),
    tools(snapshot, hand),
  ];
}

/** @param {Snapshot} snapshot @param {Hand} hand */
function cards(snapshot, hand) {
  const { merges, picked, sign } = state.taps;
  const faces = values(hand.cards, merges).map((value, place) => {
    if (!value) return h("span");
    const attributes = {
      type: "button",
      "data-do": "card",
      "data-text": place,
      "data-letter": PLACES[place],
      "data-sign": place === picked && sign ? SIGNS[sign].shown : undefined,
      "data-hit": Boolean(value.step) && label(value) === `${hand.target}`,
      "aria-label": value.step ? `${label(value)} (${value.step})` : label(value),
      "aria-pressed": `${place === picked}`,
    };
    return value.step ? made(value, attributes) : dealt(hand.cards[place], "button", attributes);
  });
  return spread(hand.cards, faces, snapshot.cue);
}

/** @param {Snapshot} snapshot */
function said({ hints, notes }) {
  const halfway = state.taps.picked !== null && !state.taps.merges.length; // of the first step
  const standing = hints
    ? h("p.remark.hints", {}, icon("hint"), h("span", {}, hints))
    : h("p.note", {}, notes?.at(halfway ? 0 : -1));
  return h("div.said", {}, standing, remark());
}

function signs() {
  const { picked, sign } = state.taps;
  const keys = Object.entries(SIGNS).map(([key, { name }]) => {
    const attributes = { type: "button", "data-do": "sign", "data-text": key };
    const aria = { "aria-label": state.words[name], "aria-pressed": `${key === sign}` };
    return h("button.sign", { ...attributes, ...aria }, icon(name));
  });
  return h(`div.signs${picked === null ? ".idle" : ""}`, {}, keys);
}

/** @param {Snapshot} snapshot @param {Hand} hand */
function tools({ actions = [] }, hand) {
  const { words } = state;
  const own = [
    { do: "undo", icon: "undo", label: words.undo },
    hand.spare
      ? { do: "declare", icon: "right", label: words.declare }
      : { do: "restart", icon: "restart", label: words.restart },
  ];
  const all = [...own, ...actions.filter((action) => action.do !== "stop")];
  return h(
    "div.tools",
    {},
    all.map((action) => button(action, "tool")),
  );
}

/** @param {Snapshot} snapshot @param {NonNullable<Snapshot["done"]>} done */
function finished(snapshot, { mark, text, way }) {
  return h(
    `div.finished.${mark}`,
    { "data-key": snapshot.cue },
    h("div.seal", {}, icon(mark)),
    h("h2", {}, text),
    way && h("p.way", { "--letters": way.length }, way),
    h("p.note", {}, state.words.waiting),
  );
}
