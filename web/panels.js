// The text around the board. Names are only ever set as text.

import { SEAT_COLOURS } from "./pen.js";

/**
 * @param {string} id
 * @returns {HTMLInputElement} Typed as the element with the most properties that are used here.
 */
export function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} [colour]
 * @returns {HTMLElement}
 */
export function make(tag, text, colour = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.style.color = colour;
  return made;
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {string} colour
 * @returns {HTMLElement}
 */
function gauge(label, value, colour) {
  const made = make("span", "");
  made.append(make("bdi", label), make("b", String(value), colour));
  return made;
}

/**
 * @param {number} seconds
 * @returns {HTMLElement}
 */
function clock(seconds) {
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return gauge("", text, seconds <= 10 ? "#ff3355" : "#e8f0ff");
}

/**
 * @param {Scene} scene
 * @param {string[]} names
 */
export function showScores(scene, names) {
  const gauges = scene.snakes.map((figure, seat) => {
    const made = gauge(names[seat] ?? "", figure.score, SEAT_COLOURS[seat]);
    made.classList.toggle("out", figure.death !== null && scene.snakes.length > 1);
    return made;
  });
  const goal = scene.territory?.goal;
  if (goal && "most-land" in goal) {
    const seconds = Math.round(((goal["most-land"].rounds - scene.tick) * scene.interval_ms) / 1000);
    gauges.splice(1, 0, clock(seconds));
  } else if (goal) {
    const { level, percent, lives } = goal.level;
    gauges.push(gauge(`Level ${level}`, `${percent}/75%`, "#e8f0ff"), gauge("Lives", lives, "#ff3355"));
  }
  if (scene.rush) gauges.push(gauge("Chain", `x${scene.rush.chain}`, "#ffc83d"), clock(Math.ceil(scene.rush.ms_left / 1000)));
  element("scores").style.setProperty("--columns", String(Math.min(gauges.length, 4)));
  element("scores").replaceChildren(...gauges);
}
