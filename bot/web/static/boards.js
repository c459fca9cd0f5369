// After a hand and after a match: the ways found, a player's own place, and the boards.

import { inSmall } from "./cards.js";
import { h } from "./dom.js";
import { actions, heading, name, remark, results } from "./parts.js";

/** @typedef {import("./snapshot").Snapshot} Snapshot */
/** @typedef {import("./snapshot").Row} Row */

/** @param {Snapshot} snapshot */
export function afterHand(snapshot) {
  const { title, note, result, board = [] } = snapshot;
  return [
    h("header.headline", {}, heading(title), h("p.note", {}, note)),
    h(
      "div.columns",
      {},
      h("div", {}, own(snapshot), result && ways(result)),
      h("div", {}, teams(snapshot), rows(board)),
    ),
    remark(),
    actions(),
  ];
}

/** @param {Snapshot} snapshot */
export function afterMatch(snapshot) {
  const { title, note, room, board = [] } = snapshot;
  const best = board.slice(0, 3).filter((row) => row.place <= 3);
  return [
    h("header.headline", {}, heading(title), h("p.note", {}, note)),
    h(
      "div.columns",
      {},
      h("div", {}, teams(snapshot), podium(best), own(snapshot)),
      board.length > best.length && h("div", {}, rows(board.slice(best.length))),
    ),
    remark(),
    actions(results(room)),
  ];
}

/** @param {Snapshot} snapshot */
function own({ me }) {
  if (!me?.place) return null;
  return h(
    "section.own",
    { "data-side": me.side },
    h("b", {}, me.place),
    h("p", {}, name(me.name), h("small", {}, [me.points, me.ahead].filter(Boolean).join(" · "))),
    me.gained && h("em", {}, me.gained),
  );
}

/** @param {import("./snapshot").Result} result */
function ways({ cards, target, ways, lines }) {
  const items = ways.map(({ way, who, found }, at) =>
    h(
      found ? "li" : "li.unfound",
      { "--at": at },
      h("b.way", { "--letters": way.length }, way),
      h("small", {}, who),
    ),
  );
  const notes = lines.map((line) => h("p", {}, line));
  return h("section.panel.ways", {}, inSmall(cards, target), h("ul", {}, items), notes);
}

/** @param {Row[]} board */
function rows(board) {
  const items = board.map((row, at) =>
    h(
      row.me ? "li.me" : "li",
      { "--at": at, "data-side": row.side, "data-place": row.place },
      h("span.medal", {}, `${row.place}`),
      name(row.name),
      h("em", {}, row.gained),
      h("b", {}, row.points),
    ),
  );
  return items.length > 0 && h("ol.panel.board", {}, items);
}

/** @param {Snapshot} snapshot */
function teams({ teams }) {
  const sides = teams?.map(({ name, points, side, place }) =>
    h("li", { "data-side": side, "data-place": place }, h("span", {}, name), h("b", {}, points)),
  );
  return sides && h("ul.teams", {}, sides);
}

/** @param {Row[]} best */
function podium(best) {
  const steps = best.map((row) =>
    h(
      "li",
      { "data-place": row.place },
      name(row.name),
      h("div", {}, h("span.medal", {}, `${row.place}`), h("b", {}, row.points)),
    ),
  );
  return h("ol.podium", {}, steps);
}
