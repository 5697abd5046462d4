// The text around the board. Names are only ever set as text.

import { SEAT_COLOURS } from "./board.js";

export const CHOICES = /** @type {const} */ (["mode", "speed", "bots", "skill", "maze"]);
/** A custom game's options. The value of each one's list is JSON. */
export const CUSTOM = ["size", "speed", "wrap", "foods", "bonus", "peaceful"];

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
function make(tag, text, colour = "") {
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
  const made = make("span", label);
  made.append(make("b", String(value), colour));
  return made;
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
  const { "most-land": duel, level: solo } = scene.territory?.goal ?? {};
  if (duel) {
    const seconds = Math.round(((duel.rounds - scene.tick) * scene.interval_ms) / 1000);
    gauges.splice(1, 0, gauge("", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`, "#e8f0ff"));
  }
  if (solo) gauges.push(gauge(`Level ${solo.level}`, `${solo.percent}%`, "#e8f0ff"), gauge("Lives", solo.lives, "#ff3355"));
  element("scores").replaceChildren(...gauges);
}

/**
 * @param {RoomState} room
 * @param {string} link
 */
export function showLobby(room, link) {
  const isHost = room.members[room.you].host;
  element("headline").textContent = room.round?.verdict?.headline ?? "Room";
  element("reason").textContent = room.round?.verdict?.reason ?? "";
  const rows = room.members.map((member, place) => {
    const notes = [place === room.you && "you", member.host && "host", !member.connected && "away"].filter(Boolean);
    const row = make("li", "", SEAT_COLOURS[member.seat ?? -1]);
    row.append(make("bdi", member.name), make("span", [...notes, `${member.wins} won`].join(" · ")));
    return row;
  });
  element("members").replaceChildren(...rows);
  for (const choice of CHOICES) element(choice).value = String(room.choices[choice] ?? "");
  for (const option of CUSTOM) element(`custom-${option}`).value = JSON.stringify(room.choices.custom[option]);
  for (const label of element("choices").querySelectorAll("label")) {
    const isSetByMaze = room.choices.maze !== null && label.contains(element("custom-size"));
    label.hidden = isSetByMaze || label.dataset.modes?.includes(room.choices.mode) === false;
  }
  element("choices").disabled = element("start").disabled = !isHost;
  element("start").textContent = isHost ? "Start a round" : "The host starts the round";
  element("link").value = link;
}
