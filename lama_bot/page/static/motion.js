// Things that move across the table. With "reduce motion", nothing does.

import { card } from "./cards.js";
import { element, find, times } from "./dom.js";

const CONFETTI = 36;
const effects = find("#effects");

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Send a card from one place to another.
 * @param {number | null} value With null, face down.
 * @param {Element} from
 * @param {Element} to
 * @param {{ms: number, delay?: number}} timing
 */
export async function fly(value, from, to, { ms, delay = 0 }) {
  if (isStill()) return;
  const node = card(value);
  effects.append(node);
  const { width, height } = node.getBoundingClientRect();

  /**
   * @param {Element} place
   * @param {number} degrees
   */
  function at(place, degrees) {
    const box = place.getBoundingClientRect();
    const x = box.left + (box.width - width) / 2;
    const y = box.top + (box.height - height) / 2;
    const scale = Math.min(1, Math.max(0.25, box.height / height));
    return `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)`;
  }

  const path = { transform: [at(from, -8), at(to, 4)], opacity: [1, 1] };
  await play(node, path, { duration: ms, delay, easing: "cubic-bezier(.3, .7, .3, 1)" });
}

/**
 * @param {string} emoji
 * @param {string} name Shown below it, for somebody who has no seat.
 * @param {Element} from
 */
export async function float(emoji, name, from) {
  const box = from.getBoundingClientRect();
  const node = element("span", "reaction", emoji, name && element("bdi", "", name));
  node.style.left = `${box.left + box.width / 2}px`;
  node.style.top = `${box.top + box.height / 2}px`;
  effects.append(node);
  const rising = [
    [50, 0.3],
    [90, 1.15],
    [110, 1],
    [150, 1],
  ].map(([up, size]) => `translate(-50%, -${up}%) scale(${size})`);
  const frames = isStill()
    ? { opacity: [1, 1] }
    : {
        opacity: [0, 1, 1, 0],
        transform: rising,
        offset: [0, 0.12, 0.8, 1],
      };
  await play(node, frames, { duration: 2200 });
}

export function confetti() {
  if (isStill()) return;
  times(CONFETTI, (index) => {
    const node = element("i", "confetto");
    node.dataset.card = String((index % 7) + 1);
    node.style.left = `${Math.random() * 100}%`;
    effects.append(node);
    const fall = `translate(${Math.random() * 30 - 15}vw, 105vh) rotate(${Math.random() * 900}deg)`;
    const timing = { duration: 1800 + Math.random() * 1200, delay: index * 25, easing: "ease-in" };
    return play(node, { transform: ["none", fall], opacity: [1, 1] }, timing);
  });
}

/** @param {HTMLElement} node */
export function shake(node) {
  const transform = [0, -0.25, 0.25, -0.15, 0].map((rem) => `translateX(${rem}rem)`);
  if (!isStill()) node.animate({ transform }, 260);
}

/** Bring every card that is in the air to its end at once. */
export function landAll() {
  for (const node of effects.querySelectorAll(".card")) {
    for (const animation of node.getAnimations()) animation.finish();
  }
}

/**
 * @param {HTMLElement} node It is removed afterwards.
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
async function play(node, frames, timing) {
  await node.animate(frames, timing).finished;
  node.remove();
}
