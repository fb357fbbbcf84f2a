// A second tap in the same place must not land on whatever the first has put there. So the place is
// covered for a moment, by something that cannot be seen.

import { element } from "./dom.js";

const COVERED_MS = 400;
const LONGEST_MS = 3000; // While the bot's answer is awaited.

/** @type {HTMLElement | null} */
let cover = null;
let timer = 0;
let coveredAt = 0;

addEventListener("click", coverThePlace, { capture: true });

/** @param {MouseEvent} click */
function coverThePlace({ target, detail, clientX, clientY }) {
  const isByKey = !detail;
  const control = target instanceof Element && target.closest("button, .control, #backdrop");
  if (isByKey || !control || control.closest("[data-repeats]")) return;
  uncover();
  cover = element("div", "cover");
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  document.body.append(cover);
  coveredAt = performance.now();
  timer = setTimeout(uncover, COVERED_MS);
}

function uncover() {
  clearTimeout(timer);
  cover?.remove();
  cover = null;
}

/** The tap has gone to the bot. On a slow network, people tap again just as its answer comes. */
export function awaitAnswer() {
  clearTimeout(timer);
  timer = setTimeout(uncover, LONGEST_MS);
}

export function onAnswer() {
  clearTimeout(timer);
  const waited = performance.now() - coveredAt;
  timer = setTimeout(uncover, Math.max(COVERED_MS - waited, COVERED_MS / 2));
}
