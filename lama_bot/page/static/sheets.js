// A round's score sheet, and a game's result.

/** @import { Result, Sheet, SheetRow } from "./types" */
import { avatar, card, tokens } from "./cards.js";
import { decorative, element } from "./dom.js";
import { cardNames, words } from "./frame.js";

/** @param {Sheet} sheet */
export function scoreSheet(sheet) {
  const rows = sheet.rows.map((row, seat) => {
    const bar = element("span", "bar");
    bar.style.setProperty("--share", String(row.share));
    const node = element(
      "li",
      row.me ? "me" : "",
      avatar(row, seat),
      element("bdi", "name", row.me ? words.you : row.name),
      keptCards(row),
      element("span", "gain", tokens(row.paid, true), element("bdi", "", row.gain)),
      element("b", "total", String(row.score)),
      decorative(bar),
    );
    node.style.setProperty("--order", String(seat));
    return node;
  });
  return element(
    "div",
    "paper sheet",
    element("h2", "", sheet.title),
    element("ul", "", ...rows),
    element("p", "note", sheet.note),
  );
}

/**
 * @param {Result} result
 * @param {Sheet | undefined} lastRound
 */
export function resultSheet(result, lastRound) {
  const rows = result.rows.map((row, order) => {
    const round = lastRound?.rows[row.seat];
    const node = element(
      "li",
      `${row.me ? "me" : ""} ${row.won ? "won" : ""}`,
      element("b", "rank", String(row.rank)),
      avatar(row, row.seat),
      element("bdi", "name", row.me ? words.you : row.name),
      round ? keptCards(round) : element("span"),
      element("b", "total", row.points),
    );
    node.style.setProperty("--order", String(order));
    return node;
  });
  return element(
    "div",
    "paper sheet result",
    decorative(element("span", "mascot")),
    element("h2", "", result.title),
    element("ol", "", ...rows),
    ...result.notes.map((note) => element("p", "note", note)),
  );
}

/**
 * Each value once, since that is what counts.
 * @param {SheetRow} row
 */
function keptCards({ cards, note }) {
  if (note) return element("span", "kept out", note);
  const values = [...new Set(cards)].map((value) => {
    const count = cards.filter((other) => other === value).length;
    return element("span", "", card(value), count > 1 && element("small", "", `×${count}`));
  });
  const node = element("span", "kept", ...values.map(decorative));
  node.append(element("span", "unseen", cards.map((value) => cardNames[value]).join(", ")));
  return node;
}
