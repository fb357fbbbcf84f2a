// The seats of a round in play.

/** @import { LastMove, Position, Seat } from "./types" */
import { avatar, card, tokens } from "./cards.js";
import { decorative, element, find, redraw, times } from "./dom.js";

const BACKS_SHOWN = 6;

/** @type {HTMLElement[]} */
let nodes = [];
let seating = "";

/** @param {number} seat */
export const placeOf = (seat) => nodes[seat]?.querySelector(".avatar") ?? find("#own");

/**
 * @param {Position} position
 * @param {string} ownName
 */
export function drawSeats({ seats, me, onTurn }, ownName) {
  if (seating !== `${seats.length} ${me}`) {
    seating = `${seats.length} ${me}`;
    arrange(seats.length, me);
  }
  const names = seats.map(({ name }) => name);
  seats.forEach((seat, index) => {
    const node = nodes[index];
    node.classList.toggle("on-turn", index === onTurn);
    node.classList.toggle("folded", seat.folded);
    if (index === me) redraw(node, [seat.points, ownName], () => ownSeat(seat, ownName));
    else redraw(node, [seat, names], () => otherSeat(seats, index));
  });
}

/**
 * The others sit in the order in which they play after the reader.
 * @param {number} count
 * @param {number | null} me Somebody who watches has the first seat in front of them.
 */
function arrange(count, me) {
  nodes = times(count, () => element("div", "seat"));
  const first = me ?? 0;
  const others = times(count - 1, (step) => nodes[(first + step + 1) % count]);
  find("#seats").replaceChildren(...others);
  find("#seats").dataset.count = String(others.length);
  find(me === null ? "#me" : "#near").replaceChildren();
  find(me === null ? "#near" : "#me").replaceChildren(nodes[first]);
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function ownSeat(seat, name) {
  return [element("bdi", "name", name), score(seat)];
}

/**
 * @param {Seat[]} seats
 * @param {number} index
 */
function otherSeat(seats, index) {
  const seat = seats[index];
  const backs = times(Math.min(seat.cards, BACKS_SHOWN), () => card(null));
  const held = element("span", "held", element("span", "backs", ...backs), String(seat.cards));
  const away = seat.away && decorative(element("span", "away", "🤖"));
  const spoken = [seat.held, seat.away, seat.last?.text].filter(Boolean).join(", ");
  return [
    element("span", "face", avatar(seats, index), away, seat.last && lastMove(seat.last)),
    element("bdi", "name", seat.name),
    element("span", "figures", decorative(held), score(seat)),
    element("span", "unseen", spoken),
  ];
}

/** @param {LastMove} last A draw is a card that lies face down. */
function lastMove({ move, card: value, isLate }) {
  const shown = move === "fold" ? element("span", "asleep", "💤") : card(value);
  return decorative(element("span", "last", shown, isLate && element("span", "late", "⏰")));
}

/** @param {Seat} seat */
function score(seat) {
  return element("span", "score", tokens(seat.tokens), seat.points);
}
