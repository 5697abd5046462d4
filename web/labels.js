// What goes about with a head: its name, and for your own a ring and the way that you have pressed.

import { GROUND, SEAT_COLOURS, STEPS, drawRing, stroke, tracePath } from "./pen.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ names: string[], own: number | null, intent: Direction | null }} Labels */

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Square[]} heads Where each is drawn.
 * @param {Labels} labels
 */
export function drawLabels(pen, scene, heads, { names, own, intent }) {
  scene.snakes.forEach(({ death, heading }, seat) => {
    if (death) return;
    const [x, y] = heads[seat];
    if (seat === own && intent) drawArrow(pen, heads[seat], intent);
    if (seat === own && scene.snakes.length > 1) drawRing(pen, heads[seat], 0.75, "#ffffff", 1);
    // Behind or above the head, so that it never hides the way ahead.
    const isBelow = y < 1.5 || (heading === "up" && y < scene.size[1] - 2.5);
    if (names[seat]) drawName(pen, seat === own ? "You" : names[seat], [x, y + (isBelow ? 0.8 : -0.8)], isBelow, seat, scene.size[0]);
  });
}

/**
 * @param {Pen} pen
 * @param {Square} head
 * @param {Direction} way
 */
function drawArrow(pen, [x, y], way) {
  const [dx, dy] = STEPS[way];
  /** @type {(ahead: number, aside: number) => Square} */
  const at = (ahead, aside) => [x + ahead * dx - aside * dy, y + ahead * dy + aside * dx];
  tracePath(pen, [at(0.85, -0.3), at(1.15, 0), at(0.85, 0.3)]);
  stroke(pen, "#fffffe", 0.18, 0);
}

/**
 * It is measured in pixels, so that it can be read on a board of any size.
 * @param {Pen} pen
 * @param {string} name
 * @param {Square} at
 * @param {boolean} isBelow
 * @param {number} seat
 * @param {number} boardWidth
 */
function drawName(pen, name, [x, y], isBelow, seat, boardWidth) {
  const { a: side, e: left, f: top } = pen.getTransform();
  const size = Math.max(12 * devicePixelRatio, 0.55 * side);
  const letters = [...name];
  const text = letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : name;
  pen.save();
  pen.setTransform(1, 0, 0, 1, left, top);
  Object.assign(pen, { font: `${size}px "Chakra Petch"`, textAlign: "center", textBaseline: isBelow ? "top" : "bottom" });
  Object.assign(pen, { strokeStyle: GROUND, lineWidth: size / 4, fillStyle: SEAT_COLOURS[seat] });
  const margin = (pen.measureText(text).width - side) / 2;
  const middle = Math.max(margin, Math.min(x * side, (boardWidth - 1) * side - margin));
  pen.strokeText(text, middle, y * side);
  pen.fillText(text, middle, y * side);
  pen.restore();
}
