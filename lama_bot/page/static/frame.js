// What surrounds every screen: its words, messages and buttons.

/** @import { Button, Words } from "./types" */
import { element, find } from "./dom.js";

const TOAST_MS = 2500;
const TOAST_MS_A_LETTER = 45;
const SPOKEN_KEPT = 12;

/** @type {Record<string, string>} */
export let words = {};
/** @type {Record<number, string>} */
export let cardNames = {};
/** @type {Words["rules"]} */
export let rules = [];
/** What buttons do. `main.js` fills these in. */
export const actions = {
  /** @type {(button: Button) => string | undefined} Returns the id of a tap's answer. */
  press: () => undefined,
};

let toastTimer = 0;

/** @param {Words} message */
export function learnWords(message) {
  ({ words, rules, cards: cardNames } = message);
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
  if (offer.detail) node.append(" ", element("small", "", offer.detail));
  node.onclick = onClick ?? (() => pressOn(node, offer));
  if (offer.why) node.setAttribute("aria-disabled", "true");
  if (offer.chosen !== undefined) node.setAttribute("aria-pressed", String(offer.chosen));
  return node;
}

/**
 * Do what the offer does, and show on its button that the bot's answer is awaited.
 * @param {HTMLElement} node
 * @param {Button} offer
 */
export function pressOn(node, offer) {
  const id = actions.press(offer);
  node.classList.toggle("awaited", Boolean(id || offer.show));
  return id;
}

/** @param {Button[]} offers */
export function buttons(offers) {
  return element("div", "buttons", ...offers.map((offer) => button(offer)));
}

/**
 * A part of a screen that scrolls, which a keyboard must be able to do too.
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function scrolling(...children) {
  return Object.assign(element("div", "scrolls", ...children), { tabIndex: 0 });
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
