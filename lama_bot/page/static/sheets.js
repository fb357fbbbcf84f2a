// A round's score sheet, and a game's result.

/** @import { Result, Sheet, SheetRow, Table } from "./types" */
import { avatar, card, tokens } from "./cards.js";
import { decorative, element, find, redraw } from "./dom.js";
import { buttons, cardNames, scrolling, showArea, speak, words } from "./frame.js";
import { confetti } from "./motion.js";
import * as sounds from "./sounds.js";

/** @param {Table} table Between two rounds, or after the last. */
export function showEnding({ id, sheet, result, buttons: offers }) {
  const panel = find("#panel");
  showArea("panel", "sheet");
  const isNew = redraw(panel, [id, sheet?.round, Boolean(result)], () => [
    scrolling(),
    element("div", "below"),
  ]);
  const [paper, below] = panel.children;
  redraw(paper, [sheet, result], () => {
    if (result) return [resultSheet(result, sheet)];
    return sheet ? [scoreSheet(sheet)] : [];
  });
  redraw(below, [offers, sheet?.status], () => [
    element("p", "waiting", sheet?.status),
    buttons(offers),
  ]);
  panel.classList.toggle("arriving", isNew);
  if (!isNew) return;
  speak(result?.title ?? sheet?.title);
  const hasWon = result?.rows.some((row) => row.me && row.won);
  sounds.play(hasWon ? "won" : result ? "end" : "tokens");
  if (hasWon) confetti();
}

/** @param {Sheet} sheet */
export function scoreSheet(sheet) {
  const title = element("h2", "", sheet.title);
  return element("div", "paper sheet", title, sheetRows(sheet), element("p", "note", sheet.note));
}

/** @param {Sheet} sheet */
export function sheetRows({ rows }) {
  const items = rows.map((row, seat) => {
    const bar = decorative(element("span", "bar"));
    bar.style.setProperty("--share", String(row.share));
    return item(row.me ? "me" : "", seat, [
      avatar(rows, seat),
      element("bdi", "name", row.me ? words.you : row.name),
      ...cost(row),
      element("b", "total", String(row.score)),
      bar,
    ]);
  });
  return element("ul", "tally", ...items);
}

/**
 * @param {Result} result
 * @param {Sheet | undefined} lastRound
 */
function resultSheet({ rows, title, notes }, lastRound) {
  const items = rows.map((row, order) => {
    const round = lastRound?.rows[row.seat];
    const face = avatar(rows, order, row.seat);
    return item(`${row.me ? "me" : ""} ${row.won ? "won" : ""}`, order, [
      face,
      element("span", "name", `${row.rank}. `, element("bdi", "", row.me ? words.you : row.name)),
      ...(round ? cost(round) : []),
      element("b", "total", String(row.score)),
    ]);
  });
  return element(
    "div",
    "paper sheet result",
    decorative(element("span", "mascot")),
    element("h2", "", title),
    element("ol", "tally", ...items),
    ...notes.map((note) => element("p", "note", note)),
  );
}

/**
 * @param {string} className
 * @param {number} order They appear one after another.
 * @param {Node[]} parts
 */
function item(className, order, parts) {
  const node = element("li", className, ...parts);
  node.style.setProperty("--order", String(order));
  return node;
}

/**
 * The hand, with each value once since that is what counts, and what it cost.
 * @param {SheetRow} row
 */
function cost({ cards, note, paid, gain }) {
  const values = [...new Set(cards)].map((value) => {
    const count = cards.filter((other) => other === value).length;
    return decorative(
      element("span", "", card(value), count > 1 && element("small", "", `×${count}`)),
    );
  });
  const spoken = element("span", "unseen", cards.map((value) => cardNames[value]).join(", "));
  return [
    note ? element("span", "kept out", note) : element("span", "kept", ...values, spoken),
    element("span", gain ? "gain paid" : "gain", element("bdi", "", gain), tokens(paid, true)),
  ];
}
