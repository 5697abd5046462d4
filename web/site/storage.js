// The game's keys in the browser's storage, which other pages of the same site share.

/* eslint-disable no-restricted-globals -- Each use here is guarded. */

const PREFIX = "pixel-snake/";

/** @type {Host["stored"]} */
export function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @type {Host["storedKeys"]} */
export function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @type {Host["store"]} */
export function store(key, text) {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return `This browser's storage is ${isFull ? "full" : "blocked"}. You can play on, and Export in Settings keeps your records.`;
  }
}

/** @param {Tell} tell */
export function followOtherTabs(tell) {
  addEventListener("storage", (event) => {
    if (event.key === `${PREFIX}save.json` && event.newValue) tell((shell) => shell.saveChanged());
  });
}
