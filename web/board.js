// Draws a scene, in the manner of the 2026 look. It knows no rules. One unit is one square.

export const SEAT_COLOURS = ["#40e040", "#ff8820", "#30d8f0", "#f050e0", "#f0f050", "#9878ff", "#e0e0e0", "#ff98a8"];
/** Dashes down each seat's back, so that colour is not the only difference. */
const SEAT_PATTERNS = [[0, 1], [0.3, 0.7], [0, 0.33], [0.7, 0.3], [0, 0.25, 0, 0.75], [0.4, 0.3, 0, 0.3], [1.4, 0.6], []];
const [GROUND, GOLD, RED] = ["#040714", "#ffc83d", "#ff3355"];
/** The seats whose colours portals A to H borrow. */
const PORTAL_SEATS = [2, 5, 7, 6, 3, 1, 4, 0];
/** @type {Record<Direction, Square>} */
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** @type {Record<ItemKind, { colour: string, draw: typeof drawOrb, flies?: boolean }>} One that flies slides, over the snakes. */
const SPRITES = {
  food: { colour: RED, draw: drawOrb },
  bonus: { colour: GOLD, draw: drawOrb },
  ball: { colour: RED, draw: drawMine, flies: true },
};
const BONUS_TICKS = 80;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Scene | null} before The scene to slide from.
 * @param {number} progress From 0 to 1.
 * @param {number | null} pointAt A seat to put a ring round.
 */
export function drawBoard(canvas, scene, before, progress, pointAt) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [width, height] = scene.size;
  const pixels = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const side = Math.min(canvas.width / (width + 0.6), canvas.height / (height + 0.6));
  clear(pen);
  pen.setTransform(side, 0, 0, side, (canvas.width - side * width) / 2, (canvas.height - side * height) / 2);
  pen.lineCap = pen.lineJoin = "round";
  drawGround(pen, scene);
  pen.beginPath();
  pen.rect(-0.1, -0.1, width + 0.2, height + 0.2);
  pen.clip();
  if (scene.territory) drawLand(pen, scene.territory, width);
  if (scene.maze) drawWalls(pen, scene.maze);
  pen.translate(0.5, 0.5);

  const earlier = before?.tick === scene.tick - 1 ? before : null;
  const earlierItems = earlier ? itemsOf(earlier) : [];
  const drawItems = (/** @type {boolean} */ flying) =>
    itemsOf(scene).forEach(({ kind, at, timer }, place) => {
      const { colour, draw, flies = false } = SPRITES[kind];
      if (flies !== flying) return;
      draw(pen, flies ? slide(earlierItems[place]?.at, at, progress) : at, colour);
      if (timer) drawRing(pen, at, 0.55, colour, timer.left / timer.total);
    });
  drawItems(false);
  scene.snakes.forEach((figure, seat) => {
    if (!figure.death || figure.moved) drawSnake(pen, figure, earlier?.snakes[seat], progress, seat);
  });
  if (scene.maze) drawPortals(pen, scene.maze);
  drawItems(true);
  for (const { death, moved } of scene.snakes) {
    if (death && moved) drawRing(pen, death.at, 0.6, RED, 1);
  }
  const pointed = scene.snakes[pointAt ?? -1];
  if (pointed) drawRing(pen, pointed.body[0], 1.1, "#ffffff", 1);
}

/**
 * The protocol has fields of their own for the first three kinds of item.
 * @param {Scene} scene
 * @returns {Item[]}
 */
function itemsOf({ food, bonus, territory, items = [] }) {
  /** @type {(kind: ItemKind, squares: Square[], timer?: Timer) => Item[]} */
  const each = (kind, squares, timer) => squares.map((at) => ({ kind, at, timer: timer ?? null }));
  const bonuses = bonus ? each("bonus", [bonus.at], { left: bonus.ticks_left, total: BONUS_TICKS }) : [];
  return [...each("food", food), ...bonuses, ...items, ...each("ball", territory?.balls ?? [])];
}

/**
 * Wipes the canvas and undoes the last frame's clip and transform. Safari has no `reset` before 17.2.
 * @param {Pen} pen
 */
function clear(pen) {
  // This goes back to what the last frame saved. With nothing saved, it does nothing.
  pen.restore();
  pen.save();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/**
 * Part of the way between two squares, unless they are too far apart to be one step.
 * @param {Square | undefined} from
 * @param {Square} to
 * @param {number} progress
 * @returns {Square}
 */
function slide(from, to, progress) {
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
function stroke(pen, colour, width, glow) {
  pen.strokeStyle = pen.shadowColor = colour;
  pen.shadowBlur = glow * pen.getTransform().a;
  pen.lineWidth = width;
  pen.stroke();
  pen.shadowBlur = 0;
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawGround(pen, { size: [width, height], wrap }) {
  pen.fillStyle = `${GROUND}cc`;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = "#5070ff20";
  for (let x = 1; x < width; x++) pen.fillRect(x - 0.02, 0, 0.04, height);
  for (let y = 1; y < height; y++) pen.fillRect(0, y - 0.02, width, 0.04);
  traceRoundedBox(pen, [-0.1, -0.1], [width + 0.1, height + 0.1], 0.2);
  pen.setLineDash(wrap ? [0.4, 0.6] : []);
  stroke(pen, "#7977ff", 0.09, 0.4);
  pen.setLineDash([]);
}

/**
 * Safari has no `roundRect` before 16.
 * @param {Pen} pen
 * @param {Square} topLeft
 * @param {Square} bottomRight
 * @param {number} radius
 */
function traceRoundedBox(pen, [left, top], [right, bottom], radius) {
  pen.beginPath();
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.closePath();
}

/**
 * @param {Pen} pen
 * @param {string[]} rows
 */
function drawWalls(pen, rows) {
  pen.beginPath();
  rows.forEach((row, y) => {
    for (const { index, 0: run } of row.matchAll(/#+/g)) pen.rect(index, y, run.length, 1);
  });
  // The fill covers the inner half of the line, and with it the joins between rows.
  stroke(pen, "#7977ff", 0.14, 0.3);
  pen.fillStyle = "#27295a";
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string[]} rows
 */
function drawPortals(pen, rows) {
  Object.assign(pen, { font: "0.55px Audiowide", textAlign: "center", textBaseline: "middle" });
  rows.forEach((row, y) => {
    for (const { index, 0: letter } of row.matchAll(/[a-h]/g)) {
      pen.fillStyle = SEAT_COLOURS[PORTAL_SEATS["abcdefgh".indexOf(letter)]];
      drawRing(pen, [index, y], 0.44, pen.fillStyle, 1);
      pen.fillText(letter.toUpperCase(), index, y + 0.03);
    }
  });
}

/**
 * @param {Pen} pen
 * @param {Territory} territory
 * @param {number} width
 */
function drawLand(pen, territory, width) {
  territory.land.values.forEach((owner, place) => {
    if (owner === null) return;
    const [x, y] = [place % width, Math.floor(place / width)];
    pen.fillStyle = `${SEAT_COLOURS[owner]}48`;
    pen.fillRect(x + 0.03, y + 0.03, 0.94, 0.94);
    if (owner > 0) pen.fillRect(x + 0.38, y + 0.38, 0.24, 0.24);
    pen.fillStyle = "#ffffff0c";
    pen.fillRect(x + 0.03, y + 0.03, 0.94, 0.3);
  });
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
 * A line through squares, broken where it crosses a wrapped edge or a portal.
 * @param {Pen} pen
 * @param {Square[]} squares
 */
function tracePath(pen, squares) {
  pen.beginPath();
  squares.forEach((square, place) => {
    const [x, y] = squares[place - 1] ?? [NaN, NaN];
    if (!(Math.hypot(square[0] - x, square[1] - y) < 1.2)) pen.moveTo(...square);
    pen.lineTo(...square);
  });
}

/**
 * @param {Pen} pen
 * @param {Figure} figure
 * @param {Figure | undefined} earlier
 * @param {number} progress
 * @param {number} seat
 */
function drawSnake(pen, figure, earlier, progress, seat) {
  const colour = figure.death ? "#66708f" : SEAT_COLOURS[seat];
  const head = slide(earlier?.body[0], figure.body[0], progress);
  if (figure.trail) {
    tracePath(pen, [...figure.trail.slice(0, -1), head]);
    stroke(pen, figure.threatened ? GOLD : colour, 0.4, 0.7);
  } else if (figure.body.length > 1) {
    const last = figure.body[figure.body.length - 1];
    const line = [head, ...figure.body.slice(1)];
    tracePath(pen, [...line, slide(earlier?.body[earlier.body.length - 1], last, progress)]);
    stroke(pen, colour, 0.44, 0.8);
    tracePath(pen, line.slice(0, -1));
    stroke(pen, colour, 0.68, 0);
    stroke(pen, "#ffffff60", 0.28, 0);
    pen.setLineDash(SEAT_PATTERNS[seat]);
    stroke(pen, `${GROUND}90`, 0.13, 0);
    pen.setLineDash([]);
  }
  const [dx, dy] = STEPS[figure.heading];
  /** @type {(ahead: number, aside: number) => Square} */
  const at = (ahead, aside) => [head[0] + ahead * dx - aside * dy, head[1] + ahead * dy + aside * dx];
  tracePath(pen, [at(-0.05, 0), at(0.08, 0)]);
  stroke(pen, colour, 0.82, 0.9);
  for (const aside of [-0.19, 0.19]) {
    tracePath(pen, [at(0.05, aside), at(0.17, aside * 0.9)]);
    stroke(pen, GROUND, 0.19, 0);
  }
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
