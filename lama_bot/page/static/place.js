// Where the page is, and where Back leads. A reload stays in place.

import { recall, remember } from "./memory.js";
import { launchData } from "./telegram.js";

const asked = new URLSearchParams(location.search).get("show") ?? "";
// A new launch in the same window starts afresh.
const visit = `${new URLSearchParams(launchData).get("hash")} ${asked}`;
const [lastVisit, ...before] = JSON.parse(recall("sessionStorage", "place") || "[]");

/** @type {string[]} The targets that led here. The last is the present one. */
const trail = lastVisit === visit ? before : [asked];

export const target = () => trail[trail.length - 1];
export const canGoBack = () => trail.length > 1;

/** @param {string} next It takes the place of the present one. */
export function stayAt(next) {
  if (next === target()) return;
  trail.pop();
  goTo(next);
}

/** @param {string} next */
export function goTo(next) {
  const earlier = next.startsWith("games") ? 0 : trail.indexOf(next);
  if (earlier >= 0) trail.length = earlier;
  trail.push(next);
  save();
}

export function goBack() {
  trail.pop();
  save();
}

function save() {
  remember("sessionStorage", "place", JSON.stringify([visit, ...trail]));
}
