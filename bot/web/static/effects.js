// What is only for the senses: cards that fly, confetti, and words for a screen reader.

import { h, icon } from "./dom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
const SUITS = ["spades", "hearts", "clubs", "diamonds"];

/** @param {string} words */
export function speak(words) {
  document.getElementById("spoken")?.replaceChildren(words);
}

/** @param {number} place */
export function cardAt(place) {
  return document.querySelector(`[data-do=card][data-text="${place}"]`);
}

/** A copy of one card slides into another. @param {number} from @param {number} to */
export function fly(from, to) {
  const [card, other] = [cardAt(from), cardAt(to)];
  if (still.matches || !card || !other) return;
  const [start, end] = [card.getBoundingClientRect(), other.getBoundingClientRect()];
  const copy = h("div.flying", { inert: true });
  copy.className = `${card.className} flying`;
  copy.append(...card.cloneNode(true).childNodes);
  copy.style.cssText = `left:${start.x}px;top:${start.y}px;height:${start.height}px`;
  copy.style.setProperty("--width", `${start.width}px`);
  document.body.append(copy);
  const transform = `translate(${end.x - start.x}px, ${end.y - start.y}px) scale(0.7)`;
  const flight = copy.animate({ transform, opacity: 0 }, { duration: 170, easing: "ease-in" });
  flight.onfinish = () => copy.remove();
  other.animate({ scale: [0.92, 1.07, 1] }, 260);
}

/** @param {Element | null} element */
export function shake(element) {
  if (!still.matches) element?.animate({ translate: ["0", "-7px", "7px", "-4px", "0"] }, 280);
}

export function confetti() {
  if (still.matches) return;
  for (let n = 0; n < 24; n++) {
    const piece = h("i.confetti", {}, icon(SUITS[n % 4]));
    const [angle, far] = [(n / 24) * 2 * Math.PI, 22 + Math.random() * 26];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    document.body.append(piece);
    const transform = `translate(${x}vmin, ${y}vmin) rotate(${x * 9}deg)`;
    const timing = { duration: 800, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" };
    piece.animate({ transform, opacity: [1, 1, 1, 0] }, timing).onfinish = () => piece.remove();
  }
}
