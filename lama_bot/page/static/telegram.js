// Telegram's app around the page. Everything here is optional: the page plays without its script.

const COLOUR = "#0c4f4c";

/** @type {import("./types").WebApp | undefined} */
let app;
let isBackShown = false;
let hasAskedToWrite = false;

/**
 * @param {string} address Of Telegram's script. Empty in the demo.
 * @param {{back(): void, active(isActive: boolean): void}} on
 * @returns {Promise<void>} Settles once the script has loaded or failed, which may be never.
 */
export function load(address, on) {
  if (!address) return Promise.resolve();
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.onerror = () => resolve();
    script.onload = () => {
      app = window.Telegram?.WebApp;
      if (app) setUp(app, on);
      resolve();
    };
    document.head.append(script);
  });
}

/**
 * @param {import("./types").WebApp} app
 * @param {{back(): void, active(isActive: boolean): void}} on
 */
function setUp(app, on) {
  app.ready();
  app.expand();
  app.onEvent("activated", () => on.active(true));
  app.onEvent("deactivated", () => on.active(false));
  if (app.isVersionAtLeast("6.9")) {
    app.setHeaderColor(COLOUR);
    app.setBackgroundColor(COLOUR);
  }
  if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
  if (app.isVersionAtLeast("6.1")) app.BackButton.onClick(on.back);
  showBackButton(isBackShown);
}

/** The signed data that says who opened the page. After a reload, only the script may have it. */
export function launchData() {
  return new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? app?.initData ?? "";
}

/**
 * Ask once whether the bot may write to this person, unless it already may.
 * @param {() => void} onAnswer Called whatever they answer.
 * @returns {boolean} False if they are not asked.
 */
export function askToWrite(onAnswer) {
  const user = JSON.parse(new URLSearchParams(launchData()).get("user") ?? "{}");
  if (hasAskedToWrite || user.allows_write_to_pm || !app?.isVersionAtLeast("6.9")) return false;
  hasAskedToWrite = true;
  app.requestWriteAccess(onAnswer);
  return true;
}

/** @param {boolean} isShown */
export function showBackButton(isShown) {
  isBackShown = isShown;
  if (app?.isVersionAtLeast("6.1")) app.BackButton[isShown ? "show" : "hide"]();
}

/** @param {"light" | "medium" | "success" | "error"} kind */
export function vibrate(kind) {
  if (!app?.isVersionAtLeast("6.1")) return;
  if (kind === "light" || kind === "medium") app.HapticFeedback.impactOccurred(kind);
  else app.HapticFeedback.notificationOccurred(kind);
}

/** @param {string} address A t.me link. */
export function openLink(address) {
  const { pathname, search } = new URL(address);
  if (app) {
    app.openTelegramLink(address);
  } else if (window.parent !== window) {
    const event = {
      eventType: "web_app_open_tg_link",
      eventData: { path_full: pathname + search },
    };
    window.parent.postMessage(JSON.stringify(event), "*");
  } else {
    location.href = address;
  }
}
