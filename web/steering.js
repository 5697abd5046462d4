// The turn that has been sent and has not yet come back. The head looks that way at once, but only the server moves it.

const LASTS_MS = 600;
/** @type {Record<Direction, string>} */
const AXES = { up: "y", down: "y", left: "x", right: "x" };

export class Intent {
  /** @type {Direction | null} */
  #way = null;
  #time = 0;

  /**
   * @param {Direction} way
   * @param {Figure} snake
   */
  press(way, snake) {
    if (AXES[way] === AXES[this.wayFor(snake) ?? snake.heading]) return;
    this.#way = way;
    this.#time = performance.now();
  }

  /**
   * @param {Figure} snake As the server last had it.
   * @returns {Direction | null}
   */
  wayFor(snake) {
    const hasLapsed = performance.now() - this.#time > LASTS_MS;
    if (hasLapsed || snake.death || (snake.moved === this.#way && snake.heading === this.#way)) this.#way = null;
    return this.#way;
  }
}
