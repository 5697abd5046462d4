// Draws a scene, in the manner of the 2026 look. It knows no rules. One unit is one square.

import { drawItems, itemsOf } from "./items.js";
import { drawLabels } from "./labels.js";
import { GOLD, GROUND, RED, SEAT_COLOURS, STEPS, drawRing, slide, stroke, tracePath } from "./pen.js";

/** Dashes down each seat's back, so that colour is not the only difference. */
const SEAT_PATTERNS = [[0, 1], [0.3, 0.7], [0, 0.33], [0.7, 0.3], [0, 0.25, 0, 0.75], [0.4, 0.3, 0, 0.3], [1.4, 0.6], []];
/** The seats whose colours portals A to H borrow. */
const PORTAL_SEATS = [2, 5, 7, 6, 3, 1, 4, 0];
/** @type {Record<Direction, Direction>} */
const OPPOSITES = { up: "down", right: "left", down: "up", left: "right" };
/** The squares beyond a light's radius over which it fades. */
const LIGHT_FADE = 1.5;

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Scene | null} before The scene to slide from.
 * @param {number} progress From 0 to 1.
 * @param {import("./labels.js").Labels | null} labels
 */
export function drawBoard(canvas, scene, before, progress, labels) {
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
  if (scene.lights?.length) {
    pen.fillStyle = "#5070ff30";
    pen.fillRect(0, 0, width, height);
  }
  if (scene.territory) drawLand(pen, scene.territory, width);
  if (scene.maze) drawWalls(pen, scene.maze);
  pen.translate(0.5, 0.5);

  const earlier = before?.tick === scene.tick - 1 ? before : null;
  drawItems(pen, scene, earlier, progress, false);
  scene.snakes.forEach((figure, seat) => {
    const facing = { ...figure, heading: (seat === labels?.own && labels.intent) || figure.heading };
    if (!figure.death || figure.moved) drawSnakeAndTwin(pen, scene, facing, earlier?.snakes[seat], progress, seat);
  });
  if (scene.maze) drawPortals(pen, scene.maze);
  drawItems(pen, scene, earlier, progress, true);
  if (scene.lights?.length) drawDarkness(pen, scene);
  for (const { death, moved } of scene.snakes) {
    if (death && moved) drawRing(pen, death.at, 0.6, RED, 1);
  }
  const heads = scene.snakes.map(({ body }, seat) => slide(earlier?.snakes[seat].body[0], body[0], progress));
  if (labels) drawLabels(pen, scene, heads, labels);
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
 * @param {Scene} scene
 */
function drawDarkness(pen, { size: [width, height], wrap, lights = [] }) {
  const brightness = new Float32Array(width * height);
  for (const { at, radius } of lights) {
    for (let down = -radius - 1; down <= radius + 1; down++) {
      for (let across = -radius - 1; across <= radius + 1; across++) {
        const [x, y] = [(at[0] + across + width) % width, (at[1] + down + height) % height];
        if (!wrap && (x !== at[0] + across || y !== at[1] + down)) continue;
        const light = 1 - (Math.hypot(across, down) - radius) / LIGHT_FADE;
        brightness[y * width + x] = Math.max(brightness[y * width + x], light);
      }
    }
  }
  // One pixel a square, stretched, leaves no seams between squares and has soft edges.
  const shade = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new ImageData(width, height);
  brightness.forEach((light, place) => (pixels.data[4 * place + 3] = 255 * (1 - light)));
  shade.getContext("2d")?.putImageData(pixels, 0, 0);
  pen.drawImage(shade, -0.5, -0.5);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {Figure | undefined} earlier
 * @param {number} progress
 * @param {number} seat
 */
function drawSnakeAndTwin(pen, scene, figure, earlier, progress, seat) {
  // One that has stood still or turned round has nowhere to slide from.
  const hasSlid = figure.body.length === 1 || String(figure.body[1]) === String(earlier?.body[0]);
  const from = hasSlid ? earlier : undefined;
  const isPhasing = itemsOf(scene).some(({ kind, worn_by }) => kind === "phase" && worn_by === seat);
  pen.globalAlpha = isPhasing ? 0.45 : 1;
  if (scene.twists?.includes("mirror")) {
    /** @type {(figure: Figure) => Figure} */
    const twinOf = (figure) => ({
      ...figure,
      body: figure.body.map(([x, y]) => [scene.size[0] - 1 - x, scene.size[1] - 1 - y]),
      heading: OPPOSITES[figure.heading],
    });
    drawSnake(pen, twinOf(figure), from && twinOf(from), progress, seat, true);
  }
  drawSnake(pen, figure, from, progress, seat, false);
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Figure} figure
 * @param {Figure | undefined} earlier
 * @param {number} progress
 * @param {number} seat
 * @param {boolean} isHollow
 */
function drawSnake(pen, figure, earlier, progress, seat, isHollow) {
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
    stroke(pen, isHollow ? GROUND : "#ffffff60", isHollow ? 0.44 : 0.28, 0);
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
