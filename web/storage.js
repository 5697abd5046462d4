// What the page keeps in the browser. It goes on without, where storage is blocked or full.

/** @typedef {"localStorage" | "sessionStorage"} StorageName Given by name, since reading a blocked storage throws. */

/** @type {Record<StorageName, Map<string, string>>} What this page has stored, in case the browser did not keep it. */
const remembered = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * @param {StorageName} storage
 * @param {string} key
 * @param {string} value
 */
export function remember(storage, key, value) {
  remembered[storage].set(key, value);
  try {
    window[storage].setItem(key, value);
  } catch {
    // The storage is blocked or full, so the value lasts only until a reload.
  }
}

/**
 * @param {StorageName} storage
 * @param {string} key
 * @returns {string | null}
 */
export function recall(storage, key) {
  try {
    return remembered[storage].get(key) ?? window[storage].getItem(key);
  } catch {
    return null;
  }
}

/**
 * A tab keeps its own place, and the browser its latest, for when the tab is closed.
 * @param {string} code
 * @param {string} token Empty, to forget the place.
 */
export function keepToken(code, token) {
  remember("sessionStorage", code, token);
  remember("localStorage", "place", `${code} ${token}`);
}

/**
 * @param {string} code
 * @returns {string | null}
 */
export function tokenFor(code) {
  const [latestCode, latestToken] = (recall("localStorage", "place") ?? "").split(" ");
  return recall("sessionStorage", code) || (code === latestCode && latestToken) || null;
}
