/** @typedef {"up" | "right" | "down" | "left"} Way */

/** @type {Record<Way, Way>} */
const OPPOSITE = { up: "down", right: "left", down: "up", left: "right" };

/**
 * Enough for a short snake on an open board.
 * @param {{ size: number[], head: number[], heading: Way, food: number[][] }} board As the shell reports it.
 * @returns {Way}
 */
export function wayToFood({ size, head: [x, y], heading, food: [[foodX, foodY]] }) {
  /** @type {[Way, boolean][]} The second group turns it round when the food is straight behind. */
  const choices = [
    ["right", foodX > x], ["left", foodX < x], ["down", foodY > y], ["up", foodY < y],
    ["right", x < size[0] - 1], ["left", x > 0], ["down", y < size[1] - 1], ["up", y > 0],
  ];
  const isBehind = (/** @type {Way} */ way) => way === OPPOSITE[heading];
  const toward = choices.slice(0, 4).filter(([way, isGood]) => isGood && !isBehind(way));
  const aside = choices.slice(4).filter(([way, isGood]) => isGood && !isBehind(way) && way !== heading);
  return (toward.find(([way]) => way === heading) ?? toward[0] ?? aside[0] ?? [heading])[0];
}
