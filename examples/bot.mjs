// A bot that takes the open square nearest to the food.
//
// snake watch --bot 'cmd:node examples/bot.mjs'

import { createInterface } from "node:readline";

/** @typedef {[number, number]} Square */
/** @typedef {{ head: Square, alive: boolean, body?: Square[], trail?: Square[] }} Snake */

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** @param {{ size: Square, wrap: boolean, maze?: string[], snakes: Snake[], you: number, food: Square[] }} tick */
function choose({ size: [width, height], wrap, maze, snakes, you, food }) {
  // The territory games have trails, and no bodies or food.
  const taken = snakes.filter((snake) => snake.alive).flatMap((snake) => snake.body ?? snake.trail ?? []);
  const moves = Object.entries(STEPS).map(([way, [across, down]]) => {
    let [x, y] = [snakes[you].head[0] + across, snakes[you].head[1] + down];
    if (wrap) [x, y] = [(x + width) % width, (y + height) % height];
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    const isOpen = isInside && maze?.[y][x] !== "#" && !taken.some((square) => square[0] === x && square[1] === y);
    const distance = Math.min(width + height, ...food.map((square) => Math.abs(square[0] - x) + Math.abs(square[1] - y)));
    return { way, cost: isOpen ? distance : Infinity };
  });
  return moves.reduce((best, move) => (move.cost < best.cost ? move : best)).way;
}

for await (const line of createInterface({ input: process.stdin })) {
  const tick = JSON.parse(line);
  // A game's last line wants no answer. Anything else that you print must go to stderr.
  if (tick.outcome === null) console.log(choose(tick));
}
