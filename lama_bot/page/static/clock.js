// A turn's clock: a bar, a ring around the seat on turn, and the time that is left.

import { find } from "./dom.js";
import * as sounds from "./sounds.js";

const LOW_SHARE = 0.25;
const TICKS = 10; // The last seconds of one's own turn are heard.

/** @type {{endsAt: number, total: number} | null} */
let clock = null;
let shownSeconds = 0;
/** @type {Map<string, Intl.NumberFormat>} They are slow to make. */
const formats = new Map();

setInterval(draw, 250);

/** @param {{left: number, of: number} | null | undefined} turn In seconds. */
export function setClock(turn) {
  clock = turn ? { endsAt: performance.now() + 1000 * turn.left, total: 1000 * turn.of } : null;
  draw();
}

function draw() {
  const felt = find("#felt");
  felt.classList.toggle("timed", clock !== null);
  if (!clock) return;
  const left = Math.max(0, clock.endsAt - performance.now());
  const seconds = Math.ceil(left / 1000);
  felt.style.setProperty("--left", (left / clock.total).toFixed(3));
  felt.classList.toggle("hurry", left / clock.total < LOW_SHARE);
  const isOwn = felt.classList.contains("own-turn");
  if (isOwn && seconds === shownSeconds - 1 && seconds && seconds <= TICKS) sounds.play("tick");
  shownSeconds = seconds;
  find("#clock .time").textContent = inWords(seconds);
}

/** @param {number} seconds */
function inWords(seconds) {
  const [unit, size] =
    seconds > 7200 ? ["hour", 3600] : seconds > 120 ? ["minute", 60] : ["second", 1];
  const language = document.documentElement.lang;
  const format =
    formats.get(language + unit) ??
    new Intl.NumberFormat(language, { style: "unit", unit, numberingSystem: "latn" });
  formats.set(language + unit, format);
  return format.format(Math.round(seconds / size));
}
