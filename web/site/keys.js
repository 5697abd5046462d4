// The keyboard, and the text field, which is the browser's own so that a phone shows its keyboard.

import { textField } from "./elements.js";
import { wakeSound } from "./sound.js";

/** @type {Record<string, "confirm" | "back" | "up" | "down">} */
const KEYS_IN_TEXT = { Enter: "confirm", Escape: "back", ArrowUp: "up", ArrowDown: "down" };
/** @type {Record<string, "undo" | "copy">} */
const CHORDS = { z: "undo", c: "copy" };

/**
 * @param {KeyboardEvent} event
 * @param {Shell} shell
 * @returns {boolean} Whether the browser should leave it alone.
 */
function press(event, shell) {
  if (!textField.hidden) {
    const shortcut = KEYS_IN_TEXT[event.key];
    if (!shortcut || event.isComposing) return false;
    if (!event.repeat) shell.shortcut(shortcut);
    return true;
  }
  // A finger that brushes Ctrl must not cost a turn.
  if (event.metaKey || ((event.ctrlKey || event.altKey) && !shell.isGameKey(event.code))) {
    const shortcut = CHORDS[event.key.toLowerCase()];
    if (shortcut && !event.altKey) shell.shortcut(shortcut);
    return false;
  }
  // The browser has its own full screen, and this is the way out to its address bar.
  if (event.key === "F11" || (event.key === "Tab" && event.shiftKey)) return false;
  // Keys that type count by their place, and the others by their meaning, as on the desktop.
  const isLetter = event.key.length === 1;
  const code = isLetter || event.location !== 0 || event.key === "Dead" ? event.code : event.key;
  return shell.key(code, isLetter && !event.shiftKey && event.key !== " " ? event.key : undefined, event.repeat);
}

/** @param {Tell} tell */
export function followKeys(tell) {
  addEventListener("keydown", (event) => {
    wakeSound();
    tell((shell) => press(event, shell) && event.preventDefault());
  });
  addEventListener("paste", (event) => {
    if (textField.hidden) tell((shell) => shell.pasted(event.clipboardData?.getData("text") ?? ""));
  });
  textField.addEventListener("input", () => tell((shell) => shell.typed(textField.value)));
}

/** @param {string | undefined} text The game's, while it has a text field open. */
export function showTextField(text) {
  const isOpening = textField.hidden && text !== undefined;
  textField.hidden = text === undefined;
  // The game may have cut it short, or a pad may have changed it.
  if (text !== undefined && textField.value !== text) textField.value = text;
  if (isOpening) {
    textField.focus();
    textField.select();
  }
}
