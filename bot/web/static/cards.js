// Cards and tiles, as the bot's pictures draw them.

import { h, icon } from "./dom.js";
import { label } from "./taps.js";

/** @typedef {import("./snapshot").Card} Card */

/** @param {Card} card @param {string} tag @param {import("./dom.js").Attributes} attributes */
export function dealt({ value, suit, rank }, tag = "span", attributes = {}) {
  const red = suit ? suit === "hearts" || suit === "diamonds" : value > 10;
  const lined = suit && (value === 6 || value === 9);
  return h(
    `${tag}.card${red ? ".red" : ""}`,
    attributes,
    suit && [icon(suit), icon(suit)],
    rank && h("span.rank", { "aria-hidden": "true" }, rank),
    h(lined ? "b.lined" : "b", { "--digits": `${value}`.length }, `${value}`),
  );
}

/** @param {import("./taps.js").Value} value @param {import("./dom.js").Attributes} attributes */
export function made(value, attributes) {
  const [top, bottom] = label(value).split("/");
  const digits = Math.max(top.length, bottom?.length ?? 0);
  return h(
    "button.card.made",
    attributes,
    bottom
      ? h("b.fraction", { "--digits": digits }, h("span", {}, top), h("span", {}, bottom))
      : h("b", { "--digits": digits }, top),
    h("small", { "--letters": value.step?.length }, value.step),
  );
}

/** @param {Card[]} cards @param {HTMLElement[]} faces @param {string} [key] a new one deals anew */
export function spread(cards, faces, key) {
  const shape = { "--count": cards.length, "--half": Math.ceil(cards.length / 2) };
  const places = faces.map((face, at) => h("div.place", { "--at": at }, face));
  const kind = cards[0].suit ? "" : ".tiles";
  return h(`div.spread${kind}`, { "data-key": key, ...shape }, h("div", {}, places));
}

/** @param {number} target */
export function badge(target) {
  return h("p.target", {}, `= ${target}`);
}

/** @param {Card[]} cards @param {number} target */
export function inSmall(cards, target) {
  const faces = cards.map((card) => dealt(card));
  return h("div.small-hand", {}, faces, badge(target));
}

export function logo() {
  const faces = [dealt({ value: 2, suit: "spades" }), dealt({ value: 4, suit: "hearts" })];
  return h("div.logo", { role: "img", "aria-label": "24" }, faces);
}
