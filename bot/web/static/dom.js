// Making elements, and changing the page to match them. Text only ever goes in as text.

/** @typedef {Node | string | false | 0 | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {string} tag with any classes, as in "p.note"
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".").filter(Boolean);
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {string} name of a symbol in index.html */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS(svg.namespaceURI, "use");
  use.setAttribute("href", `#${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * Change `old` to be like `wanted`. What stays keeps its focus, its input and its animation.
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 */
export function morph(old, wanted) {
  if (old.isEqualNode(wanted)) return;
  if (!(old instanceof HTMLElement && wanted instanceof HTMLElement && isLike(old, wanted))) {
    old.replaceWith(wanted);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the policy forbids it as an attribute
    else old.setAttribute(name, value);
  }
  const [olds, news] = [[...old.childNodes], [...wanted.childNodes]];
  news.forEach((child, at) => {
    if (olds[at]) morph(olds[at], child);
    else old.append(child);
  });
  for (const extra of olds.slice(news.length)) extra.remove();
}

/** @param {HTMLElement} a @param {HTMLElement} b */
function isLike(a, b) {
  return a.tagName === b.tagName && a.dataset.key === b.dataset.key;
}
