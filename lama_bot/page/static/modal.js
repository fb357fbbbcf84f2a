// The one dialog. It does without `showModal`, which iOS has only since 15.4.

/** @import { DialogOptions } from "./types" */
import { element, find } from "./dom.js";
import { button, scrolling, words } from "./frame.js";

const backdrop = find("#backdrop");
const dialog = find("#dialog");
/** @type {DialogOptions} Of the dialog that is open. */
let opened = {};
/** @type {Element | null} */
let focusedBefore = null;
/** `main.js` fills this in. */
export const listeners = { onToggle() {} };

backdrop.onclick = ({ target }) => target === backdrop && dismissDialog();
addEventListener("keydown", (event) => {
  if (event.key === "Escape") dismissDialog();
  if (event.key === "Tab" && isDialogOpen()) keepFocusInside(event);
});

/**
 * Open it, or change what it shows.
 * @param {string} title
 * @param {Node[]} content
 * @param {DialogOptions} [options]
 */
export function openDialog(title, content, options = {}) {
  const isSame = isDialogOpen() && find("#dialog-title").textContent === title;
  const focused = isSame && document.activeElement?.textContent;
  const scrolled = isSame ? find(".scrolls", dialog).scrollTop : 0;
  const heading = Object.assign(element("h2", "", title), { id: "dialog-title" });
  const body = scrolling(heading, ...content);
  if (!isDialogOpen()) focusedBefore = document.activeElement;
  opened = options;
  dialog.replaceChildren(body, ...(options.closes ? [closeButton()] : []));
  setOpen(true);
  const same = [...dialog.querySelectorAll("button")].find((one) => one.textContent === focused);
  (same ?? dialog).focus({ preventScroll: true });
  if (scrolled) body.scrollTop = scrolled;
}

/** @param {DialogOptions["kind"]} [kind] Without it, whether any is open. */
export function isDialogOpen(kind) {
  return !backdrop.hidden && (!kind || opened.kind === kind);
}

export function closeDialog() {
  if (!isDialogOpen()) return;
  setOpen(false);
  dialog.replaceChildren();
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true });
}

/** Close it as its reader would. Returns whether one was open. */
export function dismissDialog() {
  if (!isDialogOpen()) return false;
  closeDialog();
  opened.onDismiss?.();
  return true;
}

function closeButton() {
  return element("div", "buttons", button({ label: words.close }, closeDialog));
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  backdrop.hidden = !isOpen;
  dialog.toggleAttribute("open", isOpen);
  for (const behind of [find("header"), find("main")]) behind.toggleAttribute("inert", isOpen);
  listeners.onToggle();
}

/** @param {KeyboardEvent} tab */
function keepFocusInside(tab) {
  const stops = [...dialog.querySelectorAll(".scrolls, button:enabled")];
  const at = stops.indexOf(document.activeElement ?? dialog);
  const next = stops[(at < 0 ? 0 : at + (tab.shiftKey ? stops.length - 1 : 1)) % stops.length];
  if (next instanceof HTMLElement) next.focus();
  tab.preventDefault();
}
