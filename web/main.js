// Joins the page's parts to a connection.

import { drawBoard } from "./board.js";
import { onChoice, showChoices } from "./choices.js";
import { Connection } from "./connection.js";
import { listen } from "./controls.js";
import { element, showLobby, showScores } from "./panels.js";
import { recall, remember } from "./storage.js";

/** How long the end of a round stays uncovered. */
const LINGER_MS = 1200;
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Connection | null} */
let connection = null;
/** @type {RoomState | null} */
let shownRoom = null;
let frameRequest = 0;

/** @returns {string} */
function roomCode() {
  return location.pathname.split("/")[2] ?? "";
}

function enter() {
  remember("localStorage", "name", element("name").value);
  connection = new Connection(roomCode(), element("name").value, refresh);
  refresh();
}

/** @returns {boolean} */
function isLive() {
  return Boolean(connection?.room?.round && !connection.room.round.verdict && !connection.failure);
}

function refresh() {
  if (!connection) return;
  const { room, scene, failure } = connection;
  const seat = room?.members[room.you].seat ?? null;
  const lingering = scene !== null && performance.now() - connection.sceneTime < LINGER_MS;
  if (lingering && !isLive()) setTimeout(refresh, LINGER_MS);

  element("door").hidden = Boolean(room) && !failure;
  element("problem").textContent = failure;
  element("enter").disabled = !failure;
  element("enter").textContent = failure ? "Try again" : "Connecting";
  element("elsewhere").hidden = !failure || !roomCode();
  const wasHidden = element("lobby").hidden;
  element("lobby").hidden = !room || Boolean(failure) || isLive() || lingering;
  element("count").hidden = !isLive() || !room?.round?.count;
  element("count").textContent = String(room?.round?.count);
  element("ping").textContent = connection.ping === null || failure ? "" : `${connection.ping} ms`;
  element("news").textContent = failure ? "" : news(connection, seat);
  document.body.classList.toggle("playing", isLive() && seat !== null);

  if (room && room !== shownRoom) {
    shownRoom = room;
    showLobby(room, connection.link);
    showChoices(connection.sentChoices ?? room.choices);
  }
  if (wasHidden && !element("lobby").hidden) element("start").focus();
  if (scene && room?.round) showScores(scene, room.round.names);
  frameRequest ||= requestAnimationFrame(drawFrame);
}

/**
 * @param {Connection} connection
 * @param {number | null} seat
 * @returns {string}
 */
function news({ reconnecting, refusal, room, scene }, seat) {
  if (reconnecting) return "Reconnecting. A bot is steering for you.";
  if (!isLive()) return refusal;
  if (seat === null) return "Watching. You join the next round.";
  if (room?.round?.waiting_for_press) return "Press or swipe a direction to go.";
  return scene?.snakes[seat]?.threatened ? "Danger: your trail can be cut!" : (room?.round?.news ?? "");
}

function drawFrame() {
  frameRequest = 0;
  if (!connection?.scene) return;
  const { scene, before, room, sceneTime } = connection;
  const slides = isLive() && !reducedMotion.matches;
  const progress = slides ? Math.min((performance.now() - sceneTime) / scene.interval_ms, 1) : 1;
  drawBoard(canvas, scene, before, progress, room?.round?.count ? room.members[room.you].seat : null);
  if (progress < 1) frameRequest = requestAnimationFrame(drawFrame);
}

element("door").addEventListener("submit", (event) => {
  event.preventDefault();
  enter();
});
onChoice((choices) => connection?.configure(choices));
element("start").addEventListener("click", () => connection?.send({ type: "start" }));
element("link").addEventListener("focus", () => element("link").select());
new ResizeObserver(refresh).observe(canvas);
listen(
  canvas,
  (direction) => connection?.send({ type: "turn", direction }),
  isLive,
  () => /** @type {HTMLElement | null} */ (document.querySelector(".panel:not([hidden]) > button"))?.click(),
);

element("name").value = recall("localStorage", "name") ?? "";
if (roomCode()) element("enter").textContent = "Join the room";
if (recall("sessionStorage", roomCode())) enter();
