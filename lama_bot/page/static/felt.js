// Draws a round in play: the other seats, the two piles and the reader's hand. It knows no rules.

/** @import { Button, Position, Seat, Stack } from "./types" */
import { LAMA, avatar, card, paintCard, tokens } from "./cards.js";
import { decorative, element, find, redraw, times } from "./dom.js";
import { cardNames, words } from "./frame.js";

const BACKS_SHOWN = 9;
const COPIES_SHOWN = 3;
const LOW_CLOCK = 0.25;
// Where the other seats go, clockwise from the reader's left. By how many there are.
const PLACES = [
  [],
  ["far"],
  ["far", "far"],
  ["left", "far", "right"],
  ["left", "far", "far", "right"],
  ["left", "far", "far", "far", "right"],
];

export const pile = find("#pile .card");
export const discards = find("#discards");
/** One for each value. They are never replaced, so that a card keeps the focus and slides. */
const stacks = times(LAMA, (index) => {
  const copies = decorative(element("span", "copies"));
  const count = decorative(element("span", "count"));
  return element("div", "stack control", copies, paintCard(index + 1, element("button")), count);
});
/** @type {HTMLElement[]} */
let seatNodes = [];
let seating = "";
/** @type {{endsAt: number, total: number} | null} */
let clock = null;

find("#hand").append(...stacks);
setInterval(drawClock, 250);

/** @param {number} value */
export const stackOf = (value) => stacks[value - 1];

/** @param {number} seat */
export const placeOf = (seat) => seatNodes[seat]?.querySelector(".avatar") ?? find("#hand");

/**
 * @param {Position} position
 * @param {string} ownName
 */
export function draw(position, ownName = words.you) {
  drawSeats(position, ownName);
  drawHand(position.hand ?? []);
  enable(pile, position.draw);
  pile.setAttribute("aria-label", position.pileLabel ?? String(position.pile));
  pile.classList.toggle("empty", !position.pile);
  find("#pile .caption").textContent = position.pileLabel ?? String(position.pile);
  const fold = find("#fold");
  fold.hidden = !position.fold || position.seats[position.me ?? 0].folded;
  fold.textContent = position.fold?.label ?? "";
  enable(fold, position.fold);
  find("#status").textContent = position.status ?? "";
  find("#tip").textContent = position.tip ?? "";
  find("#felt").classList.toggle("own-turn", Boolean(position.fold?.tap));
  find("#felt").classList.toggle("watching", position.me === null);
}

/**
 * @param {number[]} cards The top one comes last.
 * @param {string} [label]
 */
export function drawDiscards(cards, label) {
  redraw(discards, cards, () => cards.slice(-3).map(card));
  discards.setAttribute("aria-label", label ?? cardNames[cards[cards.length - 1]]);
}

/** @param {{left: number, of: number} | null | undefined} turn In seconds. */
export function setClock(turn) {
  clock = turn ? { endsAt: performance.now() + 1000 * turn.left, total: 1000 * turn.of } : null;
  drawClock();
}

function drawClock() {
  const felt = find("#felt");
  felt.classList.toggle("timed", clock !== null);
  if (!clock) return;
  const left = Math.max(0, clock.endsAt - performance.now());
  felt.style.setProperty("--left", (left / clock.total).toFixed(3));
  felt.classList.toggle("hurry", left / clock.total < LOW_CLOCK);
  const seconds = Math.ceil(left / 1000);
  const [unit, size] =
    seconds > 7200 ? ["hour", 3600] : seconds > 120 ? ["minute", 60] : ["second", 1];
  const format = { style: /** @type {const} */ ("unit"), unit, numberingSystem: "latn" };
  const time = Math.round(seconds / size).toLocaleString(document.documentElement.lang, format);
  find("#clock .time").textContent = time;
}

/**
 * @param {Position} position
 * @param {string} ownName
 */
function drawSeats({ seats, me, onTurn }, ownName) {
  if (seating !== `${seats.length} ${me}`) {
    seating = `${seats.length} ${me}`;
    arrangeSeats(seats.length, me);
  }
  seats.forEach((seat, index) => {
    const node = seatNodes[index];
    node.classList.toggle("on-turn", index === onTurn);
    node.classList.toggle("folded", seat.folded);
    if (index === me) redraw(node, [seat.points, ownName], () => ownSeat(seat, ownName));
    else redraw(node, seat, () => otherSeat(seat, index));
  });
}

/**
 * @param {number} count
 * @param {number | null} me Somebody who watches has the first seat in front of them.
 */
function arrangeSeats(count, me) {
  for (const area of document.querySelectorAll(".seats, #me")) area.replaceChildren();
  seatNodes = times(count, () => element("div", "seat"));
  const first = me ?? 0;
  find(me === null ? "#near" : "#me").append(seatNodes[first]);
  PLACES[count - 1].forEach((place, step) => {
    find(`#${place}`).append(seatNodes[(first + step + 1) % count]);
  });
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function ownSeat(seat, name) {
  return [element("bdi", "name", name), element("span", "score", tokens(seat.tokens), seat.points)];
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
function otherSeat(seat, index) {
  const backs = times(Math.min(seat.cards, BACKS_SHOWN), () => card(null));
  const held = element("span", "held", element("span", "backs", ...backs), String(seat.cards));
  const news = [seat.away, seat.last].filter(Boolean).join(" · ");
  return [
    avatar(seat, index),
    element("bdi", "name", seat.name),
    decorative(held),
    element("span", "unseen", seat.held),
    element("span", "score", tokens(seat.tokens), seat.points),
    element("span", "bubble", news),
  ];
}

/** @param {Stack[]} hand */
function drawHand(hand) {
  find("#hand").dataset.stacks = String(hand.length);
  stacks.forEach((node, index) => {
    const stack = hand.find(({ card }) => card === index + 1);
    const button = find("button", node);
    node.hidden = !stack;
    node.classList.toggle("fits", Boolean(stack?.tap || stack?.main));
    enable(button, stack);
    if (!stack) return;
    button.setAttribute("aria-label", stack.label);
    const copies = Math.min(stack.count - 1, COPIES_SHOWN);
    redraw(find(".copies", node), copies, () => times(copies, () => card(stack.card)));
    find(".count", node).textContent = stack.count > 1 ? `×${stack.count}` : "";
  });
}

/**
 * @param {HTMLElement} button
 * @param {Button | undefined} move
 */
function enable(button, move) {
  button.toggleAttribute("disabled", !move?.tap);
}
