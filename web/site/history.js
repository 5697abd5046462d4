// The browser's Back, which a phone also has as a swipe from its edge. Off the title it is the game's
// own Back, so that a swipe that was meant to steer only pauses.

/** @param {boolean} isOnTitle */
export function guardBack(isOnTitle) {
  if (!isOnTitle && !history.state?.isGuard && !location.hash) history.pushState({ isGuard: true }, "");
}

/** @param {Tell} tell */
export function followBack(tell) {
  addEventListener("popstate", () => {
    // A link that is opened in this tab comes here too.
    if (location.hash || history.state?.isGuard) return;
    tell((shell) => (shell.isOnTitle() ? history.back() : shell.shortcut("back")));
  });
}
