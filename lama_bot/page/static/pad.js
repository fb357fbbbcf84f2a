// The score pad, which stays up to date while it is open.

/** @import { Answer, Pad, Table } from "./types" */
import { element, find } from "./dom.js";
import { actions, words } from "./frame.js";
import { listRow } from "./lists.js";
import { isDialogOpen, openDialog } from "./modal.js";
import { sheetRows } from "./sheets.js";

/** @type {Table | null} */
let table = null;
/** @type {Pad | null} */
let pad = null;

find("#open-scores").onclick = () => {
  pad = null;
  draw();
  ask();
};

/** @param {Table | null} next */
export function follow(next) {
  const before = table;
  table = next;
  find("#open-scores").hidden = !next;
  if (!next || !isDialogOpen("pad")) return;
  if (before?.round !== next.round || before?.sheet?.round !== next.sheet?.round) return ask();
  if (!pad || !next.moves.length) return;
  pad.moves.push(...next.moves.map((move) => move.text));
  draw();
}

/** @param {Answer} answer */
export function onAnswer({ scores }) {
  if (!scores || !isDialogOpen("pad")) return;
  pad = scores;
  draw();
}

function ask() {
  actions.press({ label: "", tap: table?.scores });
}

function draw() {
  openDialog(words.scores, pad ? content(pad) : [], { kind: "pad", closes: true });
  const grid = document.querySelector(".pad");
  // The latest round is the one to see. From right to left, that is at a negative position.
  if (grid) grid.scrollLeft = grid.scrollWidth * (document.dir === "rtl" ? -1 : 1);
}

/** @param {Pad} pad */
function content(pad) {
  /**
   * @param {string} title
   * @param {HTMLElement} list
   */
  const section = (title, list) => (list.children.length ? [element("h3", "", title), list] : []);
  const moves = [...pad.moves].reverse().map((text) => element("li", "", text));
  return [
    grid(pad),
    ...(pad.runningScore ? [element("p", "note", pad.runningScore)] : []),
    ...section(pad.movesTitle, element("ol", "moves", ...moves)),
    ...[...pad.sheets].reverse().flatMap((sheet) => section(sheet.name, sheetRows(sheet))),
    ...section(pad.eveningTitle, element("div", "rows", ...pad.evening.map(listRow))),
  ];
}

/** @param {Pad} pad */
function grid({ rows, sheets, total }) {
  const rounds = sheets.map((sheet) => element("th", "", String(sheet.round)));
  const lines = rows.map((row) =>
    element(
      "tr",
      row.me ? "me" : "",
      element("th", "", element("bdi", "", row.me ? words.you : row.name)),
      ...row.points.map((points) => element("td", "", points)),
      element("td", "", String(row.total)),
    ),
  );
  const head = element("tr", "", element("td"), ...rounds, element("th", "", total));
  const node = element("table", "", element("thead", "", head), element("tbody", "", ...lines));
  return Object.assign(element("div", "pad", node), { tabIndex: 0 });
}
