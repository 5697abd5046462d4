// The live page. Moves come in bunches, and are shown one at a time.

import { drawBoard } from "./board.js";
import { drawRing } from "./pen.js";

const MOVE_MS = 1000 / 30;
/** With more than this many moves waiting, as after a hidden tab, it skips ahead. */
const MOST_WAITING = 9;
const VETO_MS = 1500;
const RETRY_MS = 1000;
/** A stream that is quiet for this long is dead, whatever the browser thinks. */
const SILENCE_MS = 5000;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
/** @typedef {Extract<LiveEvent, { type: "snapshot" }>} LiveSnapshot */

/** @type {(LiveSnapshot | LiveMove & { tick: number })[]} */
const waiting = [];
/** @type {LiveSnapshot | null} */
let game = null;
/** @type {{ move: LiveMove, at: Square, until: number } | null} */
let veto = null;
let due = 0;

/**
 * @param {string} id
 * @param {string | number} value
 */
function show(id, value) {
  const element = /** @type {HTMLElement} */ (document.getElementById(id));
  if (element.textContent !== `${value}`) element.textContent = `${value}`;
}

function connect() {
  const source = new EventSource("/live/events");
  const drop = () => {
    source.close();
    clearTimeout(watchdog);
    show("news", "The connection dropped. Trying again…");
    setTimeout(connect, RETRY_MS * (1 + Math.random()));
  };
  let watchdog = setTimeout(drop, SILENCE_MS);
  source.onerror = drop;
  source.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
    /** @type {LiveEvent} */
    const event = JSON.parse(data);
    if (event.type === "snapshot") {
      const { outcome } = event.scene;
      show("news", !outcome ? "" : `${outcome === "lost" ? "It crashed" : "The board is full"}. A new game is coming.`);
      waiting.push(event);
    } else {
      waiting.push(...event.moves.map((move, place, all) => ({ ...move, tick: event.tick + 1 + place - all.length })));
    }
    while (waiting.length > MOST_WAITING) playNext();
  };
}

/** @returns {boolean} Whether it was a move, which takes time. */
function playNext() {
  const next = waiting.shift();
  if (next && "scene" in next) {
    game = next;
  } else if (next && game?.scene.tick === next.tick - 1) {
    const [snake] = game.scene.snakes;
    if (next.vetoed.length > 0) {
      veto = { move: next, at: snake.body[0], until: performance.now() + VETO_MS };
      game.vetoes += 1;
    }
    Object.assign(snake, { body: [next.head, ...snake.body].slice(0, next.length), heading: next.heading, score: next.score });
    Object.assign(game.scene, { tick: next.tick, food: next.food });
    // A veto is held, since one thirtieth of a second is too short to read.
    if (veto && performance.now() > veto.until) veto = null;
    showOutputs(veto?.move ?? next);
    return true;
  }
  return false;
}

/** @param {LiveMove} move */
function showOutputs({ outputs, vetoed }) {
  document.querySelectorAll("#mind li").forEach((row, place) => {
    const isVetoed = vetoed.includes(place);
    row.classList.toggle("vetoed", isVetoed);
    /** @type {HTMLProgressElement} */ (row.firstElementChild).value = outputs[place];
    /** @type {HTMLElement} */ (row.lastElementChild).textContent = isVetoed ? "veto" : `${outputs[place]}%`;
  });
}

/** @param {number} now */
function frame(now) {
  requestAnimationFrame(frame);
  if (now < due || waiting.length === 0) return;
  while (waiting.length > 0 && !playNext());
  due = Math.max(due + MOVE_MS, now);
  if (!game) return;
  const { scene, best, vetoes, viewers } = game;
  const { score } = scene.snakes[0];
  Object.entries({ score, best: Math.max(best, score), tick: scene.tick, vetoes, viewers }).forEach(([id, value]) => show(id, value));
  drawBoard(canvas, scene, null, 1, null);
  if (veto) drawRing(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), veto.at, 0.9, "#ff3355", 1);
}

connect();
requestAnimationFrame(frame);
