// Twists in the lobby: a grid of pictured switches for the host, and a line on each that is on for everyone.

import { drawBoard } from "./board.js";
import { element } from "./panels.js";

/**
 * @param {Scene} scene
 * @returns {HTMLCanvasElement}
 */
function makePicture(scene) {
  const canvas = document.createElement("canvas");
  // It has no size for as long as it is hidden.
  new ResizeObserver(() => canvas.clientWidth && drawBoard(canvas, scene, null, 1, null)).observe(canvas);
  return canvas;
}

/**
 * @param {Offer} offer
 * @returns {string}
 */
function nameOf({ value }) {
  return String(value);
}

/**
 * @param {LobbyControl} control
 * @param {(names: string[]) => void} choose
 * @returns {HTMLElement}
 */
export function makeTwistGrid({ label, offers, pictures }, choose) {
  const grid = document.createElement("div");
  const boxes = offers.map((offer, place) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", id: `twist-${nameOf(offer)}` });
    box.addEventListener("change", () => choose(offers.filter((_, other) => boxes[other].checked).map(nameOf)));
    const tile = Object.assign(document.createElement("label"), { title: offer.hint });
    tile.append(makePicture(pictures[place]), box, offer.label);
    grid.append(tile);
    return box;
  });
  const surprise = Object.assign(document.createElement("button"), { id: "surprise", textContent: "Surprise me" });
  surprise.addEventListener("click", () => {
    const left = offers.map(nameOf);
    const count = Math.random() < 0.5 ? 2 : 3;
    choose(Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]));
  });
  grid.append(surprise);
  const made = Object.assign(document.createElement("details"), { id: "twists" });
  made.append(Object.assign(document.createElement("summary"), { textContent: label }), grid);
  return made;
}

/**
 * @param {LobbyControl | undefined} control With none, the mode has no twists.
 * @param {unknown} value
 */
export function showTwists(control, value) {
  const chosen = Array.isArray(value) ? value : [];
  const lessons = [];
  for (const [place, offer] of control?.offers.entries() ?? []) {
    const isOn = chosen.includes(nameOf(offer));
    element(`twist-${nameOf(offer)}`).checked = isOn;
    if (!isOn || !control) continue;
    const lesson = document.createElement("li");
    lesson.append(makePicture(control.pictures[place]), `${offer.label}: ${offer.hint}`);
    lessons.push(lesson);
  }
  const list = element("lessons");
  const text = lessons.map((lesson) => lesson.textContent).join("");
  if (list.textContent !== text) list.replaceChildren(...lessons);
}
