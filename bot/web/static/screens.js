// Which screen a snapshot is, and the screens that come before play.

import { afterHand, afterMatch } from "./boards.js";
import { logo } from "./cards.js";
import { h, icon } from "./dom.js";
import { playing } from "./hand.js";
import { actions, button, heading, name, preferences, remark } from "./parts.js";
import { corner, lobby, projected } from "./room.js";
import { state } from "./state.js";

/** @typedef {import("./snapshot").Snapshot} Snapshot */

export function page() {
  const { snapshot, refused, offline, words } = state;
  const screen = refused ? "refused" : (snapshot?.screen ?? "loading");
  const parts = refused ? turnedAway() : snapshot ? of(snapshot) : [logo()];
  const key = `${screen} ${words.language}`;
  const projector = snapshot?.room && !refused ? ".projector" : "";
  return h(
    "main",
    {},
    h(`div.screen.${screen}${projector}`, { "data-key": key }, parts),
    offline && h("p.offline", { role: "alert" }, words.offline ?? "…"),
  );
}

/** @param {Snapshot} snapshot @returns {import("./dom.js").Child[]} */
function of(snapshot) {
  const { screen, hand, room } = snapshot;
  if (hand) return room ? projected(snapshot, hand, room) : playing(snapshot, hand);
  if (screen === "home") return home(snapshot);
  if (screen === "name") return nickname(snapshot);
  if (screen === "result") return [room && corner(room), ...afterHand(snapshot)];
  if (screen === "over") return afterMatch(snapshot);
  return screen === "lobby" && room ? lobby(room) : waiting(snapshot);
}

/** @param {Snapshot} snapshot */
function home({ title, note, games = [], variants = [] }) {
  return [
    logo(),
    state.remark
      ? summary(state.remark.text)
      : h("header.headline", {}, heading(title), h("p.note", {}, note)),
    askForCode(),
    h(
      "div.games",
      {},
      games.map((game) => button(game, "game")),
    ),
    h(
      "div.variants",
      {},
      variants.map(({ label, text }) =>
        h("button.button", { type: "button", "data-do": "play", "data-text": text }, label),
      ),
    ),
    actions(),
    preferences(),
  ];
}

/** How the last game went. @param {string} text */
function summary(text) {
  const [first, ...rest] = text.replaceAll(" = ", "\u00a0=\u00a0").split("\n");
  return h("header.headline.summary", {}, heading(first), h("p.note", {}, rest.join("\n")));
}

/** @param {Snapshot} snapshot */
function nickname({ title, note }) {
  const field = { maxlength: 24, autocomplete: "nickname", enterkeyhint: "go" };
  return [
    logo(),
    h("header.headline", {}, heading(title), h("p.note", {}, note)),
    ask("enter", state.words.nickname, field),
    remark(),
    preferences(),
  ];
}

function askForCode() {
  return ask("join", state.words.code, {
    inputmode: "numeric",
    maxlength: 12,
    autocomplete: "off",
  });
}

/** @param {string} what @param {string} label @param {import("./dom.js").Attributes} field */
function ask(what, label, field) {
  return h(
    "form.ask",
    { "data-does": what },
    h("input", { name: "text", required: true, placeholder: label, "aria-label": label, ...field }),
    h("button.button.main", { type: "submit" }, icon("enter"), h("span", {}, state.words.join)),
  );
}

/** @param {Snapshot} snapshot */
function waiting({ title, note, me }) {
  return [
    logo(),
    me && h("p.chip.right.large", { "data-side": me.side }, icon("right"), name(me.name)),
    h("header.headline", {}, heading(title), h("p.note", {}, note)),
    remark(),
    actions(),
    preferences(),
  ];
}

function turnedAway() {
  const { words, refused, mistyped } = state;
  return [
    logo(),
    h("header.headline", {}, heading(refused)),
    mistyped && askForCode(),
    h(
      "div.actions",
      {},
      !mistyped && button({ do: "retry", icon: "restart", label: words.retry }),
      button({ do: "home", icon: "undo", label: words.back }),
    ),
    preferences(),
  ];
}
