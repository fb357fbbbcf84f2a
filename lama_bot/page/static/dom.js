// Everything is built from nodes, so that no name is ever read as markup.

/**
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLElement}
 */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children Those that are falsy are left out.
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Replace a node's children, unless they were drawn from the same data. A button that is replaced
 * loses the focus, and a tap that is under way.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Node[]} draw
 */
export function redraw(node, data, draw) {
  const key = JSON.stringify([data, document.documentElement.lang]);
  if (drawnFrom.get(node) === key) return false;
  drawnFrom.set(node, key);
  const focused = node.contains(document.activeElement)
    ? document.activeElement?.textContent
    : null;
  node.replaceChildren(...draw());
  if (focused)
    [...node.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus();
  return true;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** @param {HTMLElement} node */
export function decorative(node) {
  node.setAttribute("aria-hidden", "true");
  return node;
}
