// Draws a round in play: the two piles and the reader's hand. It knows no rules.

/** @import { Button, Position, Stack } from "./types" */
import { LAMA, card, paintCard } from "./cards.js";
import { decorative, element, find, redraw, times } from "./dom.js";
import { cardNames, words } from "./frame.js";
import { drawSeats } from "./seats.js";

const COPIES_SHOWN = 2;
const LEAST_STACK_PX = 43; // What a finger needs, and a gap.

export const pile = find("#pile .card");
export const discards = find("#discards");
const hand = find("#hand");
/** One for each value. They are never replaced, so that a card keeps the focus and slides. */
const stacks = times(LAMA, (index) => {
  const copies = decorative(element("span", "copies"));
  const count = decorative(element("span", "count"));
  return element("div", "stack control", copies, paintCard(index + 1, element("button")), count);
});

hand.append(...stacks);
addEventListener("resize", fitHand);

/** @param {number} value */
export const stackOf = (value) => stacks[value - 1];

/**
 * @param {Position} position
 * @param {string} ownName
 */
export function draw(position, ownName = words.you) {
  const pileLabel = position.pileLabel ?? String(position.pile);
  drawSeats(position, ownName);
  drawHand(position.hand ?? [], position.drawn);
  drawPastHand(position.pastHand);
  enable(pile, position.draw);
  pile.setAttribute("aria-label", pileLabel);
  pile.classList.toggle("empty", !position.pile);
  find("#pile .caption").textContent = pileLabel;
  const fold = find("#fold");
  fold.hidden = !position.fold || position.seats[position.me ?? 0].folded;
  fold.textContent = position.fold?.label ?? "";
  enable(fold, position.fold);
  find("#status").textContent = position.status ?? "";
  showTip(position.tip ?? "", position.tipAt);
  find("#felt").classList.toggle("own-turn", Boolean(position.fold?.tap));
  find("#felt").classList.toggle("watching", position.me === null);
}

/**
 * @param {string} text
 * @param {Position["tipAt"]} at
 */
export function showTip(text, at) {
  find("#tip").textContent = text;
  find("#felt").dataset.tipAt = at ?? "";
}

/**
 * @param {number[]} cards The top one comes last.
 * @param {string} [label]
 */
export function drawDiscards(cards, label) {
  redraw(discards, cards, () => cards.slice(-3).map(card));
  discards.setAttribute("aria-label", label ?? cardNames[cards[cards.length - 1]]);
}

/**
 * @param {Stack[]} held
 * @param {number | null | undefined} drawn
 */
function drawHand(held, drawn) {
  if (hand.dataset.stacks !== String(held.length)) {
    hand.dataset.stacks = String(held.length);
    hand.style.setProperty("--stacks", String(Math.max(1, held.length)));
  }
  fitHand();
  stacks.forEach((node, index) => {
    const stack = held.find(({ card }) => card === index + 1);
    const button = find("button", node);
    node.hidden = !stack;
    node.classList.toggle("fits", Boolean(stack?.tap));
    node.classList.toggle("drawn", drawn === index + 1);
    enable(button, stack);
    if (!stack) return;
    button.setAttribute("aria-label", stack.label);
    const copies = Math.min(stack.count - 1, COPIES_SHOWN);
    redraw(find(".copies", node), copies, () => times(copies, () => card(stack.card)));
    find(".count", node).textContent = stack.count > 1 ? `×${stack.count}` : "";
  });
}

/** Where one row would make a card too narrow for a finger, the hand takes two. */
function fitHand() {
  const count = Number(hand.dataset.stacks);
  const mayBeTooNarrow = count > 4 && !find("#felt").hidden;
  hand.classList.toggle("two-rows", mayBeTooNarrow && count * LEAST_STACK_PX > hand.clientWidth);
}

/** @param {Position["pastHand"]} held In a replay, where the cards are no buttons. */
function drawPastHand(held) {
  const node = find("#past-hand");
  node.hidden = !held;
  hand.hidden = Boolean(held);
  if (!held) return;
  node.setAttribute("aria-label", held.cards.map((value) => cardNames[value]).join(", ") || "0");
  redraw(node, held, () =>
    [...new Set(held.cards)].map((value) => {
      const count = held.cards.filter((other) => other === value).length;
      const copies = element("span", "count", count > 1 && `×${count}`);
      return element("span", value === held.played ? "stack fits" : "stack", card(value), copies);
    }),
  );
}

/**
 * @param {HTMLElement} button
 * @param {Button | undefined} move
 */
function enable(button, move) {
  button.toggleAttribute("disabled", !move?.tap);
}
