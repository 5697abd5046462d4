// When the shell is woken, and when it draws. A screen that is still costs nothing.

import { fillScreen, keepAwake } from "./device.js";
import { summary } from "./elements.js";
import { showTextField } from "./keys.js";
import { followMusic } from "./sound.js";

/** Anything due sooner than this is motion, which is drawn on every refresh of the display. */
const MOTION_MS = 20;

/**
 * @param {Shell} shell
 * @param {(error: unknown) => void} fail
 * @returns {Tell}
 */
export function startLoop(shell, fail) {
  let timer = 0;
  let frame = 0;
  let hasFailed = false;

  /**
   * @param {(shell: Shell) => void} action
   * @param {boolean} needsFrame
   */
  function step(action, needsFrame) {
    if (hasFailed) return;
    try {
      action(shell);
    } catch (error) {
      // The shell was stopped halfway through a change, so it must not write the save again.
      hasFailed = true;
      return fail(error);
    }
    showTextField(shell.typedText());
    fillScreen(shell.wantsFullScreen(), tell);
    keepAwake(shell.isGameRunning() && !document.hidden);
    followMusic(shell);

    // Ticks have a timer of their own, since a refresh may come a whole frame after one is due.
    const wait = (shell.due() ?? Infinity) - performance.now();
    clearTimeout(timer);
    if (wait < Infinity && !document.hidden) timer = setTimeout(() => tell(() => shell.wake()), Math.ceil(wait));
    if (needsFrame || wait < MOTION_MS) frame ||= requestAnimationFrame(draw);
  }

  function draw() {
    frame = 0;
    step(() => {
      shell.wake();
      shell.draw();
      const words = shell.summary();
      if (summary.textContent !== words) summary.textContent = words;
    }, false);
  }

  /** @type {Tell} */
  function tell(action) {
    step(action, true);
  }
  return tell;
}
