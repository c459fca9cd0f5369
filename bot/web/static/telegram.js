// Life inside Telegram. Play never waits for its script: the launch data is in the fragment.

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";

export const launch = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "";

/** @type {any} */
let app = null;

export function language() {
  try {
    return JSON.parse(new URLSearchParams(launch).get("user") ?? "{}").language_code ?? "";
  } catch {
    return "";
  }
}

/** @param {(theme: string) => void} setTheme */
export function settleIn(setTheme) {
  if (!launch) return;
  const script = document.createElement("script");
  script.src = SCRIPT;
  script.onload = () => {
    app = /** @type {any} */ (window).Telegram.WebApp;
    const follow = () => {
      setTheme(app.colorScheme);
      const felt = getComputedStyle(document.body).getPropertyValue("--felt").trim();
      if (app.isVersionAtLeast("6.9")) app.setHeaderColor(felt);
    };
    app.onEvent("themeChanged", follow);
    follow();
    app.ready();
    app.expand();
    if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
  };
  document.head.append(script);
}

/** @param {"success" | "error"} [verdict] none for a tap */
export function buzz(verdict) {
  if (!app?.isVersionAtLeast("6.1")) return;
  if (verdict) app.HapticFeedback.notificationOccurred(verdict);
  else app.HapticFeedback.selectionChanged();
}

/** Telegram's frame allows no download. @param {string} url */
export function openOutside(url) {
  app?.openLink(url);
  return Boolean(app);
}
