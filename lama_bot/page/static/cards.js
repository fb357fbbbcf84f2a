// Cards, tokens and faces.

/** @import { Person, Tokens } from "./types" */
import { decorative, element, times } from "./dom.js";

export const LAMA = 7;
const TINTS = 6;

/**
 * @template {HTMLElement} T
 * @param {number} value
 * @param {T} node
 */
export function paintCard(value, node) {
  node.classList.add("card");
  node.dataset.card = String(value);
  return node;
}

/** @param {number | null} value With null, the card lies face down. */
export function card(value) {
  return value ? paintCard(value, element("span")) : element("span", "card back");
}

/**
 * One of each kind that there is, or with `all` every one.
 * @param {Tokens} tokens
 */
export function tokens([black, white], all = false) {
  const blacks = times(black, () => element("i", "token black"));
  const whites = times(all ? white : Math.min(white, 1), () => element("i", "token white"));
  return decorative(element("span", "tokens", ...blacks.slice(0, all ? black : 3), ...whites));
}

/**
 * @param {Person} person
 * @param {number} seat
 */
export function avatar({ name, bot }, seat) {
  const initial = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase() ?? "?";
  const node = element("span", bot ? "avatar robot" : "avatar", !bot && initial);
  node.dataset.tint = String(seat % TINTS);
  return decorative(node);
}
