// Keys, swipes, the on-screen pad and gamepads, all as turns.

/** @type {Record<string, Direction>} By position, so WASD works on any layout. */
const KEYS = {
  ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left",
  KeyW: "up", KeyD: "right", KeyS: "down", KeyA: "left",
};
/** @type {[number, Direction | "select"][]} In the standard gamepad mapping. */
const BUTTONS = [[12, "up"], [13, "down"], [14, "left"], [15, "right"], [0, "select"], [9, "select"]];
const SWIPE_PIXELS = 18;

/** @typedef {(direction: Direction) => void} Turn */

/**
 * @param {Turn} turn
 * @param {() => boolean} isSteering
 * @param {() => void} select What a gamepad's main button does.
 */
export function listen(turn, isSteering, select) {
  addEventListener("keydown", (event) => {
    if (!isSteering() || !(event.code in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) turn(KEYS[event.code]);
  });
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-direction]"))) {
    button.addEventListener("pointerdown", () => turn(/** @type {Direction} */ (button.dataset.direction)));
  }
  listenForSwipes(turn);
  addEventListener("gamepadconnected", () => pollGamepads(turn, select), { once: true });
}

/**
 * The way that a vector clearly points, if it is long enough.
 * @param {number} x
 * @param {number} y
 * @param {number} least
 * @returns {Direction | null}
 */
function wayOf(x, y, least) {
  if (Math.abs(x) >= Math.max(least, 1.5 * Math.abs(y))) return x > 0 ? "right" : "left";
  if (Math.abs(y) >= Math.max(least, 1.5 * Math.abs(x))) return y > 0 ? "down" : "up";
  return null;
}

/**
 * Anywhere on the page. A turn is made as the finger moves, so one stroke can make several.
 * @param {Turn} turn
 */
function listenForSwipes(turn) {
  /** @type {{ x: number, y: number, way: Direction | null }} */
  let from = { x: 0, y: 0, way: null };
  addEventListener("pointerdown", ({ x, y }) => (from = { x, y, way: null }));
  addEventListener("pointermove", ({ x, y, buttons }) => {
    const way = buttons ? wayOf(x - from.x, y - from.y, SWIPE_PIXELS) : null;
    if (!way) return;
    if (way !== from.way) turn(way);
    from = { x, y, way };
  });
}

/**
 * @param {Turn} turn
 * @param {() => void} select
 */
function pollGamepads(turn, select) {
  /** @type {Map<number, { stick: Direction | null, held: string[] }>} */
  const states = new Map();
  setInterval(() => {
    for (const pad of navigator.getGamepads().filter((pad) => pad !== null)) {
      const was = states.get(pad.index) ?? { stick: null, held: [] };
      const [x = 0, y = 0] = pad.axes;
      const stick = Math.hypot(x, y) < 0.35 ? null : (wayOf(x, y, 0.55) ?? was.stick);
      const held = BUTTONS.filter(([index]) => pad.buttons[index]?.pressed).map(([, control]) => control);
      if (stick && stick !== was.stick) turn(stick);
      for (const control of held.filter((control) => !was.held.includes(control))) {
        if (control === "select") select();
        else turn(control);
      }
      states.set(pad.index, { stick, held });
    }
  }, 8);
}
