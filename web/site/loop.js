// When the shell is woken, and when it draws. A screen that is still costs nothing.

import { fillScreen, keepAwake } from "./device.js";
import { summary } from "./elements.js";
import { guardBack } from "./history.js";
import { showTextField } from "./keys.js";
import { followMusic } from "./sound.js";

/** Anything due sooner than this is motion, which is drawn on every refresh of the display. */
const MOTION_MS = 20;
/** A slow frame is remembered, up to a limit, and a little less after each that follows. */
const SLOWEST_FRAME_MS = 60;
const FADE = 0.95;
/** The next frame may cost this many times what the last ones did, as when a snake crashes. */
const CAUTION = 1.6;
/** A tick that is no later than this cannot be told from one on time. */
const HARMLESS_MS = 4;

/**
 * @param {Shell} shell
 * @param {(error: unknown) => void} fail
 * @returns {Tell}
 */
export function startLoop(shell, fail) {
  let timer = 0;
  let frame = 0;
  let hasFailed = false;
  /** The most that recent frames have taken, with the browser's own part. */
  let frameMs = 0;
  let frameStart = 0;
  // A message is the first thing that a page can run once the browser has finished a frame.
  const frameEnd = new MessageChannel();
  frameEnd.port1.onmessage = () => (frameMs = Math.min(Math.max(performance.now() - frameStart, FADE * frameMs), SLOWEST_FRAME_MS));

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
    guardBack(shell.isOnTitle());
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
    if (hasFailed) return;
    frame = 0;
    frameStart = performance.now();
    // On a slow device a frame just before a tick would only delay it. The tick asks for the next.
    const wait = (shell.tickDue() ?? Infinity) - frameStart;
    if (wait > 0 && wait + HARMLESS_MS < CAUTION * frameMs) return;
    frameEnd.port2.postMessage(null);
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
