// The colours and strokes that all of the drawing shares. One unit is one square.

export const SEAT_COLOURS = ["#40e040", "#ff8820", "#30d8f0", "#f050e0", "#f0f050", "#9878ff", "#e0e0e0", "#ff98a8"];
export const [GROUND, GOLD, RED] = ["#040714", "#ffc83d", "#ff3355"];
/** @type {Record<Direction, Square>} */
export const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * Part of the way between two squares, unless they are too far apart to be one step.
 * @param {Square | undefined} from
 * @param {Square} to
 * @param {number} progress
 * @returns {Square}
 */
export function slide(from, to, progress) {
  if (!from || !areNear(from, to)) return to;
  return [from[0] + (to[0] - from[0]) * progress, from[1] + (to[1] - from[1]) * progress];
}

/**
 * @param {Square} a
 * @param {Square} b
 * @returns {boolean}
 */
function areNear(a, b) {
  return Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
}

/**
 * Strokes the current path, with a halo if `glow` is above zero.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {number} glow
 */
export function stroke(pen, colour, width, glow) {
  pen.strokeStyle = pen.shadowColor = colour;
  pen.shadowBlur = glow * pen.getTransform().a;
  pen.lineWidth = width;
  pen.stroke();
  pen.shadowBlur = 0;
}

/**
 * @param {Pen} pen
 * @param {Square} centre
 * @param {number} radius
 * @param {string} colour
 * @param {number} share Of the whole circle.
 */
export function drawRing(pen, [x, y], radius, colour, share) {
  pen.beginPath();
  pen.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  stroke(pen, colour, 0.1, 0.3);
}

/**
 * A line through squares, broken where it crosses a wrapped edge or a portal.
 * @param {Pen} pen
 * @param {Square[]} squares
 */
export function tracePath(pen, squares) {
  pen.beginPath();
  squares.forEach((square, place) => {
    const [x, y] = squares[place - 1] ?? [NaN, NaN];
    if (!(Math.hypot(square[0] - x, square[1] - y) < 1.2)) pen.moveTo(...square);
    pen.lineTo(...square);
  });
}
