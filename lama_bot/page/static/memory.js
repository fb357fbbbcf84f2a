// What the page remembers in the browser. A browser may refuse that, as in a private window.

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 */
export function recall(where, name) {
  try {
    return window[where].getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {string} value
 */
export function remember(where, name, value) {
  try {
    window[where].setItem(name, value);
  } catch {
    // The page works without it.
  }
}
