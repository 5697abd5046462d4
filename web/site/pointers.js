// Fingers, pens and the mouse.

import { pointOf } from "./display.js";
import { textField } from "./elements.js";
import { wakeSound } from "./sound.js";

const WHEEL_PIXELS_A_ROW = 50;

/** @param {Tell} tell */
export function followPointers(tell) {
  /** @param {PointerEvent} event */
  const pass = (event) => {
    if (event.target === textField) return;
    const [x, y] = pointOf(event);
    if (event.pointerType !== "mouse") tell((shell) => shell.finger(event.type, event.pointerId, x, y));
    else if (event.button <= 0) tell((shell) => shell.mouse(event.type, event.buttons === 1, x, y));
    else if (event.type === "pointerdown" && event.button === 2) tell((shell) => shell.shortcut("back"));
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) addEventListener(type, pass);

  // The click that follows a tap would take the focus from the text field, and two taps would zoom.
  for (const type of ["touchend", "mousedown", "contextmenu"]) {
    addEventListener(type, (event) => {
      if (event.target === textField) return;
      if (event.cancelable && (type !== "mousedown" || !textField.hidden)) event.preventDefault();
      if (!textField.hidden) textField.focus();
      wakeSound();
    });
  }

  let scrolled = 0;
  addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    scrolled = (scrolled * event.deltaY < 0 ? 0 : scrolled) + event.deltaY;
    if (Math.abs(scrolled) < WHEEL_PIXELS_A_ROW) return;
    tell((shell) => shell.shortcut(scrolled < 0 ? "up" : "down"));
    scrolled = 0;
  });
  if (matchMedia("(pointer: coarse)").matches) tell((shell) => shell.expectTouch());
}
