// The controller: taps and the server's messages change the state, and the page is drawn again.

import * as address from "./address.js";
import { morph } from "./dom.js";
import { cardAt, confetti, fly, shake, speak } from "./effects.js";
import * as keys from "./keys.js";
import { clock } from "./parts.js";
import { page } from "./screens.js";
import { Connection } from "./socket.js";
import { now, state } from "./state.js";
import { label, undone, untouched, values, withCard, withSign } from "./taps.js";
import * as telegram from "./telegram.js";

/** @typedef {import("./snapshot").Snapshot} Snapshot */

const { version } = document.body.dataset;
const root = document.documentElement;
const FRESH = 10; // seconds after which a remark is not worth showing to a page that has just opened

const connection = new Connection(hello, hear, () => {
  state.offline = connection.failures > 1;
  draw();
});

function hello() {
  const language = address.language() || telegram.language() || navigator.language;
  const secret = address.recall(address.secretName());
  return { version, language, secret, launch: telegram.launch, ...address.place() };
}

function draw() {
  const focused = document.activeElement;
  const main = document.querySelector("main");
  if (main) morph(main, page());
  root.classList.toggle("projecting", Boolean(document.querySelector(".projector")));
  if (focused && !focused.isConnected) document.querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {import("./snapshot").Message} message */
function hear({ words, languages, welcome, refused, snapshot, ...message }) {
  if (message.version && message.version !== version) setTimeout(() => location.reload(), 1000);
  if (words && languages) {
    Object.assign(state, { words, languages });
    root.lang = words.language.replace("_", "-");
  }
  if (welcome?.secret) address.keep(address.secretName(), welcome.secret);
  if (welcome?.room && address.place().open) address.goTo("host", `${welcome.room}`);
  if (refused?.text)
    Object.assign(state, { refused: refused.text, mistyped: refused.mistyped, offline: false });
  if (snapshot) {
    state.skew = (message.now ?? 0) - Date.now() / 1000;
    show((state.snapshot?.screen === "lobby" && snapshot.lobby) || snapshot);
  }
  if (snapshot || refused) draw();
}

/** @param {Snapshot} next */
function show(next) {
  const last = state.snapshot;
  const moved = next.cue !== last?.cue || next.screen !== last?.screen;
  const said = next.remark?.at === last?.remark?.at ? undefined : next.remark;
  const fresh = said && (next.screen === "home" || now() - said.at < FRESH) ? said : undefined;
  Object.assign(state, { snapshot: next, refused: "", offline: false });
  if (moved) Object.assign(state, { taps: untouched(), remark: null, asking: "" });
  if (fresh) state.remark = fresh;
  if (fresh?.mark === "right") state.taps = untouched(); // for the next way, if the hand goes on
  if (next.hints !== last?.hints && !fresh) state.remark = null;
  const done = next.done?.text === last?.done?.text ? undefined : next.done;
  const won = moved && (next.me?.gained?.[0] === "+" ? !last?.done : next.screen === "over");
  if (last && (won || [fresh?.mark, done?.mark].includes("right"))) {
    confetti();
    telegram.buzz("success");
  } else if (fresh?.mark === "wrong") {
    shake(cardAt(state.taps.picked ?? 0));
    telegram.buzz("error");
  }
  const news = [
    fresh?.text,
    done?.text,
    next.hints !== last?.hints && next.hints,
    moved && [next.title, next.hand?.spoken, next.me?.gained, next.me?.ahead],
  ];
  if (news.some(Boolean)) speak(news.flat().filter(Boolean).join(". "));
}

/** @param {number} place */
function tapCard(place) {
  const { hand } = state.snapshot ?? {};
  const { picked, sign, merges } = state.taps;
  const value = hand && values(hand.cards, merges)[place];
  if (!value) return;
  const merging = picked !== null && picked !== place && sign;
  if (merging && sign === "/" && !value.top) {
    state.remark = { text: state.words.zero, mark: "wrong", at: now() };
    speak(state.words.zero);
    return;
  }
  state.taps = withCard(state.taps, place);
  const lying = values(hand.cards, state.taps.merges);
  const result = lying[place];
  if (!merging || !result) return;
  fly(picked, place);
  speak(`${result.step} = ${label(result)}`);
  const last = lying.filter(Boolean).length === 1;
  if (last || (hand.spare && label(result) === `${hand.target}`)) declare();
}

function declare() {
  const { picked, merges } = state.taps;
  const value = values(state.snapshot?.hand?.cards ?? [], merges)[picked ?? -1];
  if (value) connection.send({ do: "answer", cue: state.snapshot?.cue, text: value.text });
  else shake(document.querySelector(".spread"));
}

/** @param {"host" | "room" | null} role */
function goTo(role, code = "") {
  address.goTo(role, code);
  state.snapshot = connection.unsent = null;
  reconnect();
}

function reconnect() {
  state.refused = "";
  connection.open();
}

/** @param {string} theme */
function setTheme(theme) {
  root.dataset.theme = theme;
}

/** What the page does by itself. Anything else is the server's to do.
 * @type {Record<string, (text: string) => void>} */
const OWN = {
  card: (text) => tapCard(Number(text)),
  sign: (text) => Object.assign(state, { taps: withSign(state.taps, text) }),
  undo: () => Object.assign(state, { taps: undone(state.taps) }),
  restart: () => Object.assign(state, { taps: untouched() }),
  declare,
  join: (text) => goTo("room", text.normalize("NFKC").replace(/\D/g, "") || "0"),
  open: () => goTo("host"),
  lobby: () => state.snapshot?.lobby && show(state.snapshot.lobby),
  home: () => goTo(null),
  retry: reconnect,
  theme: () => {
    setTheme(root.dataset.theme === "dark" ? "light" : "dark");
    address.keep("theme", root.dataset.theme ?? "");
  },
};

/** @param {string} what */
function act(what, text = "") {
  Object.assign(state, { remark: null, asking: "" });
  telegram.buzz();
  if (what in OWN) OWN[what](text);
  else {
    const form = /** @type {HTMLFormElement | null} */ (document.getElementById("options"));
    const chosen = form ? [...new FormData(form)].map(([name, value]) => [name, `${value}`]) : [];
    connection.send({
      do: what,
      cue: state.snapshot?.cue,
      text,
      options: Object.fromEntries(chosen),
    });
  }
  draw();
}

addEventListener("click", (event) => {
  const tapped = /** @type {Element} */ (event.target).closest("[data-do], a[download]");
  if (tapped instanceof HTMLAnchorElement) {
    if (telegram.openOutside(tapped.href)) event.preventDefault();
    return;
  }
  const { do: what, text = "", grave } = /** @type {HTMLElement | null} */ (tapped)?.dataset ?? {};
  const asking = what && grave !== undefined ? `${what} ${text}` : "";
  if (what && (!asking || asking === state.asking)) act(what, text);
  else if (asking !== state.asking) {
    state.asking = asking;
    draw();
  }
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.does) act(form.dataset.does, `${new FormData(form).get("text")}`);
});

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || target.name !== "language") return;
  address.keep("language", target.value);
  reconnect();
});

setInterval(() => {
  const shown = document.querySelector(".clock");
  if (shown) morph(shown, clock());
}, 200);

const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => setTheme(address.recall("theme") || (dark.matches ? "dark" : "light"));
dark.addEventListener("change", followSystem);
followSystem();
telegram.settleIn(setTheme);
keys.listen(act);
draw();
connection.open();
