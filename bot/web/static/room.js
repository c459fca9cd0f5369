// The host's screens, which a projector shows to a class.

import { badge, dealt, spread } from "./cards.js";
import { h, icon } from "./dom.js";
import { actions, clock, heading, players, preferences, remark, results } from "./parts.js";
import { state } from "./state.js";

/** @typedef {import("./snapshot").Snapshot} Snapshot */
/** @typedef {import("./snapshot").Room} Room */

/** @param {Room} room */
export function lobby(room) {
  const { words, snapshot } = state;
  const invitation = h(
    "section.panel.invitation",
    {},
    heading(words.invitation),
    h("img", { src: room.qr, alt: words.qr }),
    h("p.address", {}, room.url),
    code(room),
  );
  const joined = h("section.joined", {}, h("h2", {}, room.count), players());
  return [
    h("div.columns", {}, invitation, h("div", {}, joined, snapshot?.room?.form && form(room))),
    remark(),
    h("footer", {}, preferences(), actions(results(room))),
  ];
}

/** @param {Snapshot} snapshot @param {import("./snapshot").Hand} hand @param {Room} room */
export function projected(snapshot, hand, room) {
  const faces = hand.cards.map((card) => dealt(card));
  const title = h("div", {}, heading(snapshot.title), h("p", {}, hand.facts));
  return [
    h("header.top", {}, corner(room), title, clock()),
    h("div.deal", {}, spread(hand.cards, faces, snapshot.cue), badge(hand.target)),
    h("section.joined", {}, h("h2", {}, room.count), players()),
    h("footer", {}, state.remark ? remark() : h("p.note", {}, snapshot.notes?.at(-1)), actions()),
  ];
}

/** For those who come late. @param {Room} room */
export function corner(room) {
  return h(
    "div.corner",
    {},
    h("img", { src: room.qr, alt: "" }),
    h("div", {}, room.url, code(room)),
  );
}

/** @param {Room} room */
function code({ code, locked }) {
  const halves = [code.slice(0, 3), code.slice(3)].map((half) => h("span", {}, half));
  return h("p.code", {}, locked && icon("lock"), halves);
}

/** @param {Room} room */
function form({ form = [] }) {
  const fields = form.map(({ name, label, chosen, choices }) => {
    const options = choices.map(([value, text]) =>
      h("option", { value, selected: value === chosen }, text),
    );
    return h("label", {}, h("span", {}, label), h("select", { name }, options));
  });
  return h("form.options", { id: "options" }, fields);
}
