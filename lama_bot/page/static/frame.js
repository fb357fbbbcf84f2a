// What surrounds every screen: its words, the header, messages, dialogs and buttons.

/** @import { Button, DialogOptions, Words } from "./types" */
import { element, find } from "./dom.js";

const TOAST_MS = 2500;
const TOAST_MS_A_LETTER = 45;
const SPOKEN_KEPT = 12;

/** @type {Record<string, string>} */
export let words = {};
/** @type {Record<number, string>} */
export let cardNames = {};
/** What buttons do. `main.js` fills these in. */
export const actions = {
  /** @type {(button: Button) => string | undefined} Returns the id of a tap's answer. */
  press: () => undefined,
};

const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));
let toastTimer = 0;
/** @type {DialogOptions} Of the dialog that is open. */
let opened = {};

dialog.onclick = ({ target }) => target === dialog && dismissDialog();
dialog.oncancel = () => opened.onDismiss?.();

/** @param {Words} message */
export function learnWords(message) {
  ({ words, cards: cardNames } = message);
  Object.assign(document.documentElement, { lang: message.language, dir: message.direction });
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", words[node.getAttribute("data-label") ?? ""]);
  }
  find("header").hidden = false;
}

/** @param {string} text Empty takes it away. */
export function toast(text) {
  const node = find("#toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => (node.textContent = ""),
    TOAST_MS + TOAST_MS_A_LETTER * text.length,
  );
}

/** @param {string | undefined} text For a screen reader only. */
export function speak(text) {
  const log = find("#spoken");
  if (!text || log.lastChild?.textContent === text) return;
  log.append(element("p", "", text));
  while (log.children.length > SPOKEN_KEPT) log.firstChild?.remove();
}

/**
 * @param {Button} offer
 * @param {() => void} [onClick] In place of what the offer does.
 */
export function button(offer, onClick) {
  const node = element("button", offer.main ? "button main" : "button", offer.label);
  node.onclick = onClick ?? (() => actions.press(offer));
  if (offer.why) node.setAttribute("aria-disabled", "true");
  return node;
}

/** @param {Button[]} offers */
export function buttons(offers) {
  return element("div", "buttons", ...offers.map((offer) => button(offer)));
}

/**
 * @param {string} title
 * @param {Node[]} content
 * @param {DialogOptions} [options]
 */
export function openDialog(title, content, options = {}) {
  const heading = element("h2", "", title);
  const focused = dialog.contains(document.activeElement) && document.activeElement?.textContent;
  heading.id = "dialog-title";
  opened = options;
  dialog.replaceChildren(element("div", "", heading, ...content));
  if (!dialog.open) dialog.showModal();
  [...dialog.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus();
}

/** @param {DialogOptions["kind"]} kind */
export function isDialogOpen(kind) {
  return dialog.open && opened.kind === kind;
}

export function closeDialog() {
  dialog.close();
}

/** Close it as its reader would. Returns whether one was open. */
export function dismissDialog() {
  if (!dialog.open) return false;
  dialog.close();
  opened.onDismiss?.();
  return true;
}

export function closeButton() {
  return button({ label: words.close }, closeDialog);
}

/**
 * @param {"felt" | "panel" | "both"} which
 * @param {string} screen For the style sheets.
 */
export function showArea(which, screen) {
  find("#felt").hidden = which === "panel";
  find("#panel").hidden = which === "felt";
  document.body.dataset.screen = screen;
}
