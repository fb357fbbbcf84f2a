// What the page asks of Telegram's app, and what it follows of it.

/** @import { Insets } from "./types" */
import { recall, remember } from "./memory.js";

const { post, on, isInAnApp } = window.bridge;
const root = document.documentElement;
const fragment = location.hash.slice(1) || recall("sessionStorage", "launch");
const parameters = new URLSearchParams(fragment);
const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);
const DARKEST_LIGHT = 120; // Of 255, for the brightness of the app's background.

/** The signed data that says who opened the page. */
export const launchData = parameters.get("tgWebAppData") ?? "";
let hasAskedToWrite = false;
let isBackShown = false;

/** @param {{back(): void, active(isActive: boolean): void}} listeners */
export function start({ back, active }) {
  remember("sessionStorage", "launch", fragment);
  on("back_button_pressed", back);
  on("visibility_changed", ({ is_visible }) => active(Boolean(is_visible)));
  on("safe_area_changed", (insets) => keepClearOf("device", insets));
  on("content_safe_area_changed", (insets) => keepClearOf("app", insets));
  on("viewport_changed", followHeight);
  on("theme_changed", ({ theme_params }) => followTheme(theme_params?.bg_color));
  followTheme(parameters.get("tgWebAppThemeParams")?.match(/"bg_color":\s*"(#\w{6})"/)?.[1]);
  if (isAtLeast(7, 7)) post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_request_theme");
  post("web_app_request_viewport");
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
}

/**
 * @param {number} major
 * @param {number} minor
 */
function isAtLeast(major, minor) {
  const [ownMajor, ownMinor = 0] = (parameters.get("tgWebAppVersion") ?? "6")
    .split(".")
    .map(Number);
  return ownMajor > major || (ownMajor === major && ownMinor >= minor);
}

/**
 * @param {"device" | "app"} whose A notch is the device's, and the app's buttons lie inside that.
 * @param {Insets} insets
 */
function keepClearOf(whose, insets) {
  for (const side of SIDES) {
    if (side in insets) root.style.setProperty(`--${whose}-${side}`, `${Number(insets[side])}px`);
  }
  dispatchEvent(new Event("resize"));
}

/** @param {{height: number, is_state_stable: boolean}} viewport It can be less than the window. */
function followHeight({ height, is_state_stable }) {
  if (height && is_state_stable) root.style.setProperty("--shown-height", `${Number(height)}px`);
}

/** @param {string | undefined} background The app's, as #rrggbb. */
function followTheme(background) {
  const [red, green, blue] = [1, 3, 5].map((at) =>
    parseInt(background?.slice(at, at + 2) ?? "", 16),
  );
  const isDark = background
    ? 0.3 * red + 0.59 * green + 0.11 * blue < DARKEST_LIGHT
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.classList.toggle("dark", isDark);
  const color = getComputedStyle(root).getPropertyValue("--felt-edge").trim();
  if (isAtLeast(6, 1)) post("web_app_set_background_color", { color });
  if (isAtLeast(6, 9)) post("web_app_set_header_color", { color });
}

/**
 * Ask once whether the bot may write to this person, unless it already may.
 * @param {() => void} onAnswer Called whatever they answer.
 * @returns {boolean} False if they are not asked.
 */
export function askToWrite(onAnswer) {
  const user = JSON.parse(new URLSearchParams(launchData).get("user") ?? "{}");
  if (hasAskedToWrite || user.allows_write_to_pm || !(isInAnApp && isAtLeast(6, 9))) return false;
  hasAskedToWrite = true;
  on("write_access_requested", onAnswer);
  post("web_app_request_write_access");
  return true;
}

/** @param {boolean} isShown Android's Back reaches the page only while this is shown. */
export function showBackButton(isShown) {
  if (isShown === isBackShown || !isAtLeast(6, 1)) return;
  isBackShown = isShown;
  post("web_app_setup_back_button", { is_visible: isShown });
}

/** @param {"light" | "medium" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  if (!isAtLeast(6, 1)) return;
  const isAnImpact = kind === "light" || kind === "medium";
  post(
    "web_app_trigger_haptic_feedback",
    isAnImpact
      ? { type: "impact", impact_style: kind }
      : { type: "notification", notification_type: kind },
  );
}

/** @param {string} address A t.me link. */
export function openLink(address) {
  const { pathname, search } = new URL(address);
  if (isInAnApp && isAtLeast(6, 1)) post("web_app_open_tg_link", { path_full: pathname + search });
  else location.href = address;
}

export function close() {
  post("web_app_close", {});
}
