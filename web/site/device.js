// The device's clock, its attention, its screen's sleep and its full screen.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let wantedFullScreen = false;

/** @type {Host["calendar"]} */
export function calendar() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return [now.getFullYear(), now.getMonth() + 1, now.getDate(), (midnight.getTime() - now.getTime()) / 1000];
}

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted) {
    // It needs https, and a phone that is saving power may refuse.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/**
 * @param {boolean} isWanted
 * @param {Tell} tell
 */
export function fillScreen(isWanted, tell) {
  if (isWanted === wantedFullScreen) return;
  wantedFullScreen = isWanted;
  if (isWanted === Boolean(document.fullscreenElement)) return;
  const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => tell((shell) => shell.fullScreenChanged(!isWanted)));
}

/** @param {Tell} tell */
export function followAttention(tell) {
  /** @param {boolean} hasAttention */
  const attend = (hasAttention) => tell((shell) => shell.attention(hasAttention));
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  addEventListener("pagehide", () => attend(false));
  addEventListener("blur", () => attend(false));
  addEventListener("focus", () => attend(true));
  document.addEventListener("fullscreenchange", () => tell((shell) => shell.fullScreenChanged(Boolean(document.fullscreenElement))));
  attend(!document.hidden);
}
