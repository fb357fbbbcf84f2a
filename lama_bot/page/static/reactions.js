// The emoji that people send to their table.

import { element, find } from "./dom.js";

find("#react").onclick = () => toggle(Boolean(find("#reactions").hidden));
find("main").addEventListener("pointerdown", () => toggle(false));

/**
 * @param {string[]} emojis
 * @param {(number: number) => void} send
 */
export function offer(emojis, send) {
  const choices = emojis.map((emoji, number) => {
    const node = element("button", "", emoji);
    node.onclick = () => {
      send(number);
      toggle(false);
    };
    return node;
  });
  find("#reactions").replaceChildren(...choices);
}

/** @param {boolean} isOpen */
export function toggle(isOpen) {
  find("#reactions").hidden = !isOpen;
  find("#react").setAttribute("aria-expanded", String(isOpen));
}
