// Cards, tokens and faces.

/** @import { Person, Tokens } from "./types" */
import { decorative, element, times } from "./dom.js";

export const LAMA = 7;
const TINTS = 6;
const LETTER = /[\p{L}\p{N}\p{Extended_Pictographic}]/gu;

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
 * @param {Person[]} people Everybody who is shown together.
 * @param {number} index
 * @param {number} [seat] It gives the colour.
 */
export function avatar(people, index, seat = index) {
  const { bot } = people[index];
  const node = element("span", bot ? "avatar robot" : "avatar", !bot && initials(people, index));
  node.dataset.tint = String(seat % TINTS);
  return decorative(node);
}

/**
 * The first letter. If others have the same, also the first that none of them has in its place:
 * Mamie, Maman and Manon are Mi, Ma and Mo.
 * @param {Person[]} people
 * @param {number} index
 */
function initials(people, index) {
  const names = people.map(({ name, bot }) =>
    bot ? [] : (name.toLowerCase().match(LETTER) ?? []),
  );
  const [first = "?", ...rest] = names[index];
  const alike = names.filter((name, other) => other !== index && name[0] === first);
  if (!alike.length) return first.toUpperCase();
  const sharing = rest.map((letter, at) => alike.filter((name) => name[at + 1] === letter).length);
  const columns = rest.map((_, at) => new Set([names[index], ...alike].map((one) => one[at + 1])));
  const best = columns.findIndex((column) => column.size > alike.length);
  return (
    first.toUpperCase() + (rest[best < 0 ? sharing.indexOf(Math.min(...sharing)) : best] ?? "")
  );
}
