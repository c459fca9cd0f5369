// Where the page is, which its address says, and what it keeps for each place.

const query = new URLSearchParams(location.search);

/** @param {string} name */
export function recall(name) {
  try {
    return kept.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return kept.get(name) ?? ""; // a frame may have no storage
  }
}

/** @param {string} name @param {string} value */
export function keep(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // It lasts until the page is closed.
  }
}

/** @type {Map<string, string>} */
const kept = new Map();

/** A host and a player have a secret each, so that one browser can be both. */
export function secretName() {
  return query.has("host") ? "secret host" : query.has("room") ? "secret player" : "secret solo";
}

export function place() {
  const code = query.get("host") || query.get("room");
  return { room: code ? Number.parseInt(code, 10) || 0 : null, open: query.get("host") === "" };
}

export function language() {
  return recall("language") || query.get("language") || "";
}

/**
 * Telegram's launch data is in the fragment, which must stay.
 * @param {"host" | "room" | null} role
 */
export function goTo(role, code = "") {
  query.delete("host");
  query.delete("room");
  if (role) query.set(role, code);
  const search = `${query}` && `?${query}`;
  history.replaceState(null, "", `${location.pathname}${search}${location.hash}`);
}
