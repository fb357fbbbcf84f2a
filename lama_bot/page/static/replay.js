// A finished game, move by move, over a chart of one player's chance to win.

/** @import { Frame, Replay } from "./types" */
import { decorative, element, find, redraw } from "./dom.js";
import * as felt from "./felt.js";
import { button, scrolling, showArea, words } from "./frame.js";
import { fly } from "./motion.js";
import { placeOf } from "./seats.js";
import { scoreSheet } from "./sheets.js";

const CHART_HEIGHT = 100;
const LEAST_TOP = 0.25; // The chart reaches up to the best chance, and at least to this.
const STEP_MS = 260;

/** @type {Replay | null} */
let replay = null;
let shown = 0; // The number of the frame.

/** @param {Replay} next */
export function show(next) {
  const isSame = replay?.target === next.target;
  replay = next;
  find("#panel").classList.remove("arriving");
  const draw = () => [scrolling(), controls(next)];
  redraw(find("#panel"), ["replay", next.target], draw);
  goTo(
    isSame
      ? shown
      : Math.max(
          0,
          next.frames.findIndex((frame) => frame.better),
        ),
  );
}

export function leave() {
  replay = null;
}

/** @param {Replay} game */
function controls(game) {
  const slider = Object.assign(element("input"), { type: "range", max: game.frames.length - 1 });
  slider.setAttribute("aria-label", words.chart);
  slider.oninput = () => goTo(slider.valueAsNumber);
  const hasMistakes = game.frames.some((frame) => frame.better);
  const story = element("div", "story", element("small"), element("h2"), element("p"));
  story.setAttribute("aria-live", "polite");
  const mistake = button({ label: words["next-mistake"], main: true }, goToNextMistake);
  mistake.dataset.repeats = "";
  const others = game.buttons.map((offer) => button({ ...offer, main: false }));
  const graph = element("div", "chart", ...chart(game.frames), slider);
  return element(
    "div",
    "paper review below",
    story,
    element(
      "div",
      "steps",
      step("‹", words["previous-move"], -1),
      graph,
      step("›", words["next-move"], 1),
    ),
    element("div", "buttons", hasMistakes && mistake, ...others),
  );
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {number} by
 */
function step(sign, label, by) {
  const node = button({ label: sign }, () => {
    const left = replay?.frames[shown];
    if (by > 0 && left?.text) animate(left);
    goTo(shown + by);
  });
  node.classList.add("step");
  node.dataset.repeats = "";
  node.setAttribute("aria-label", label);
  return node;
}

/** @param {Frame} frame */
function animate({ played, onTurn }) {
  if (played) void fly(played, placeOf(onTurn), felt.discards, { ms: STEP_MS });
}

function goToNextMistake() {
  const mistakes = (replay?.frames ?? []).flatMap((frame, number) =>
    frame.better ? [number] : [],
  );
  goTo(mistakes.find((number) => number > shown) ?? mistakes[0]);
}

/** @param {number} number */
function goTo(number) {
  if (!replay) return;
  shown = Math.max(0, Math.min(number, replay.frames.length - 1));
  const frame = replay.frames[shown];
  const { sheet } = replay.rounds[frame.round];
  showArea(frame.text ? "both" : "panel", "replay");
  find("#panel .scrolls").hidden = Boolean(frame.text);
  redraw(find("#panel .scrolls"), !frame.text && sheet, () =>
    !frame.text && sheet ? [scoreSheet(sheet)] : [],
  );
  if (frame.text) drawPosition(replay, frame);
  find(".story small").textContent = frame.title;
  find(".story h2").textContent = frame.text ?? sheet?.title ?? "";
  find(".story p").textContent = frame.better || (shown ? "" : replay.verdict);
  find(".review").classList.toggle("mistake", Boolean(frame.better));
  find(".chart").style.setProperty("--at", String(shown / Math.max(1, replay.frames.length - 1)));
  const slider = /** @type {HTMLInputElement} */ (find(".chart input"));
  slider.valueAsNumber = shown;
  slider.setAttribute("aria-valuetext", frame.title);
}

/**
 * @param {Replay} game
 * @param {Frame} frame
 */
function drawPosition({ rounds, me, isOwn }, frame) {
  const seats = rounds[frame.round].seats.map((seat, index) => ({
    ...seat,
    cards: frame.cards[index],
    folded: frame.folded[index],
  }));
  const pastHand = { cards: frame.hand, played: frame.onTurn === me ? frame.played : null };
  felt.draw(
    { seats, me, pastHand, onTurn: frame.onTurn, pile: frame.pile },
    isOwn ? words.you : seats[me].name,
  );
  felt.drawDiscards(frame.discards);
  redraw(find("#offers"), [], () => []);
}

/**
 * The line drops at each choice by what that choice cost. Mistakes get a dot.
 * @param {Frame[]} frames
 */
function chart(frames) {
  const last = Math.max(1, frames.length - 1);
  const top = Math.max(LEAST_TOP, ...frames.map(({ chances }) => chances?.[0] ?? 0));
  const points = frames.flatMap(({ chances }, x) =>
    (chances ?? []).map((chance) => [x, CHART_HEIGHT * (1 - chance / top)]),
  );
  if (!points.length) return [];
  const line = [[0, points[0][1]], ...points, [last, points[points.length - 1][1]]].join(" ");
  const picture = svg("svg", {
    viewBox: `0 0 ${last} ${CHART_HEIGHT}`,
    preserveAspectRatio: "none",
  });
  picture.setAttribute("aria-hidden", "true");
  picture.append(
    svg("polygon", { points: `0,${CHART_HEIGHT} ${line} ${last},${CHART_HEIGHT}` }),
    svg("polyline", { points: line }),
  );
  const dots = frames.flatMap(({ better, chances }, x) => {
    if (!better || !chances) return [];
    const dot = decorative(element("i", "dot"));
    dot.style.left = `${(100 * x) / last}%`;
    dot.style.bottom = `${(100 * chances[1]) / top}%`;
    return [dot];
  });
  return [picture, ...dots];
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
