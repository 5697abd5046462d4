// Draws items. Most have their strokes in a file that the desktop's 2026 look draws too.

import { GOLD, RED, SEAT_COLOURS, drawRing, slide, stroke, tracePath } from "./pen.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ ink: string, width?: number, glow?: number, line?: Square[], ring?: number[], box?: number[] }} Stroke */

/** @type {Partial<Record<ItemKind, Stroke[]>>} */
const STROKES = JSON.parse(document.getElementById("strokes")?.textContent ?? "{}");
/** The seats whose colours pairs borrow. */
const PAIR_SEATS = [4, 2, 3, 6, 5, 1, 7, 0];
const BONUS_TICKS = 80;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Scene | null} earlier
 * @param {number} progress
 * @param {boolean} overSnakes Which of the two layers to draw.
 */
export function drawItems(pen, scene, earlier, progress, overSnakes) {
  const items = itemsOf(scene);
  const earlierItems = earlier && !scene.events.some(({ kind }) => kind === "ate") ? itemsOf(earlier) : [];
  const hasSeveralPairs = items.some(({ pair }) => pair);
  items.forEach(({ kind, at, timer, pair = null, worn_by = null }, place) => {
    if ((kind === "ball" || worn_by !== null) !== overSnakes) return;
    // Items keep their places in the list for as long as none comes or goes.
    const isSame = earlierItems.length === items.length && earlierItems[place].kind === kind;
    const centre = isSame ? slide(earlierItems[place].at, at, progress) : at;
    const isRunningOut = timer !== null && timer.left <= timer.total / 4;
    pen.globalAlpha = isRunningOut && scene.tick % 4 < 2 ? 0.5 : 1;
    drawSprite(pen, kind, centre, SEAT_COLOURS[worn_by ?? PAIR_SEATS[(pair ?? 0) % PAIR_SEATS.length]]);
    pen.globalAlpha = 1;
    const last = items[place - 1];
    const isMoreSkin = kind === "skin" && last?.timer?.left === timer?.left && Math.hypot(last.at[0] - at[0], last.at[1] - at[1]) === 1;
    if (timer && !isMoreSkin) drawRing(pen, centre, 0.58, isRunningOut ? RED : GOLD, timer.left / timer.total);
    if (pair !== null && hasSeveralPairs) drawPips(pen, centre, (pair % 4) + 1);
  });
}

/**
 * The protocol has fields of their own for the first three kinds of item.
 * @param {Scene} scene
 * @returns {Item[]}
 */
export function itemsOf({ food, bonus, territory, items = [] }) {
  /** @type {(kind: ItemKind, squares: Square[], timer?: Timer) => Item[]} */
  const each = (kind, squares, timer) => squares.map((at) => ({ kind, at, timer: timer ?? null }));
  const bonuses = bonus ? each("bonus", [bonus.at], { left: bonus.ticks_left, total: BONUS_TICKS }) : [];
  return [...each("food", food), ...bonuses, ...items, ...each("ball", territory?.balls ?? [])];
}

/**
 * @param {Pen} pen
 * @param {ItemKind} kind
 * @param {Square} centre
 * @param {string} own The colour of its pair, or of the snake that wears it.
 */
function drawSprite(pen, kind, [x, y], own) {
  if (kind === "food" || kind === "bonus") drawOrb(pen, [x, y], kind === "food" ? RED : GOLD);
  if (kind === "ball") drawMine(pen, [x, y], RED);
  for (const { ink, width = 0, glow = 0, line, ring, box } of STROKES[kind] ?? []) {
    const colour = ink === "own" ? own : ink;
    pen.beginPath();
    if (box) {
      pen.fillStyle = colour;
      pen.fillRect(x + box[0] - box[2], y + box[1] - box[3], 2 * box[2], 2 * box[3]);
      continue;
    }
    if (ring) pen.arc(x + ring[0], y + ring[1], ring[2], 0, 2 * Math.PI);
    // A line of no length would not be drawn.
    if (line) pen.moveTo(x + line[0][0] + 0.001, y + line[0][1]);
    for (const [across, down] of line ?? []) pen.lineTo(x + across, y + down);
    stroke(pen, colour, width, glow);
  }
}

/**
 * They tell one pair from another where colour cannot.
 * @param {Pen} pen
 * @param {Square} centre
 * @param {number} count
 */
function drawPips(pen, [x, y], count) {
  pen.fillStyle = "#ffffff";
  for (let pip = 0; pip < count; pip++) pen.fillRect(x + 0.22 * (pip - count / 2) + 0.04, y - 0.7, 0.14, 0.14);
}

/**
 * @param {Pen} pen
 * @param {Square} centre
 * @param {string} colour
 */
function drawOrb(pen, centre, colour) {
  tracePath(pen, [centre, [centre[0] + 0.001, centre[1]]]);
  stroke(pen, colour, 0.62, 0.9);
  stroke(pen, "#ffffffb0", 0.24, 0.3);
}

/**
 * Hollow and spiked, so that nobody takes it for something to eat.
 * @param {Pen} pen
 * @param {Square} at
 * @param {string} colour
 */
function drawMine(pen, [x, y], colour) {
  pen.beginPath();
  pen.arc(x, y, 0.27, 0, 2 * Math.PI);
  for (let spike = 0; spike < 8; spike++) {
    const across = Math.cos((spike * Math.PI) / 4);
    const down = Math.sin((spike * Math.PI) / 4);
    pen.moveTo(x + 0.27 * across, y + 0.27 * down);
    pen.lineTo(x + 0.46 * across, y + 0.46 * down);
  }
  stroke(pen, colour, 0.1, 0.3);
}
