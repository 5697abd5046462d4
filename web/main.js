// Joins the page's parts to a connection.

import { drawBoard } from "./board.js";
import { onChoice, showChoices } from "./choices.js";
import { Connection } from "./connection.js";
import { listen } from "./controls.js";
import { openDoor, showDoor } from "./door.js";
import { offerInvitations } from "./invite.js";
import { showLobby } from "./lobby.js";
import { news } from "./news.js";
import { element, showScores } from "./panels.js";
import { Intent } from "./steering.js";

/** How long the end of a round stays uncovered. */
const LINGER_MS = 1200;
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const intent = new Intent();

/** @type {Connection | null} */
let connection = null;
/** @type {RoomState | null} */
let shownRoom = null;
/** Whether the player has opened the lobby during a round. */
let prefersLobby = false;
let frameRequest = 0;

/** @returns {boolean} */
function isLive() {
  return Boolean(connection?.room?.round && !connection.room.round.verdict && !connection.failure);
}

/** @returns {boolean} */
function isSteering() {
  return isLive() && !prefersLobby;
}

/** @param {boolean} isOpen */
function openLobby(isOpen) {
  prefersLobby = isOpen && isLive();
  refresh();
}

/** @param {Direction} direction */
function turn(direction) {
  if (!connection || !isSteering() || connection.isCutOff) return;
  connection.send({ type: "turn", direction, person: 0 });
  const snake = connection.scene?.snakes[connection.seat ?? -1];
  if (snake) intent.press(direction, snake);
  frameRequest ||= requestAnimationFrame(drawFrame);
}

function refresh() {
  if (!connection) return;
  const { room, scene, failure } = connection;
  const lingering = scene?.outcome && performance.now() - connection.sceneTime < LINGER_MS;
  if (lingering) setTimeout(refresh, LINGER_MS);
  prefersLobby &&= isLive();
  connection.isAtBoard = !prefersLobby;

  const isInRoom = Boolean(room) && !failure;
  const showsBoard = isInRoom && (isSteering() || Boolean(lingering));
  const wasHidden = element("lobby").hidden;
  showDoor(isInRoom, failure);
  element("lobby").hidden = !isInRoom || showsBoard;
  element("bar").hidden = !showsBoard;
  element("skip").hidden = !room?.round?.hurried;
  element("count").hidden = !isSteering() || !room?.round?.count;
  element("count").textContent = String(room?.round?.count);
  element("ping").textContent = connection.ping === null ? "" : `${connection.ping} ms`;
  element("news").textContent = news(connection);
  const cannotStart = room?.next?.kind === "refused" ? room.next.reason : "";
  element("refusal").textContent = connection.isCutOff ? "No signal. Reconnecting..." : connection.refusal || cannotStart;
  document.body.classList.toggle("on-board", showsBoard);
  document.body.classList.toggle("playing", showsBoard && connection.seat !== null);

  if (room && room !== shownRoom && !showsBoard) {
    shownRoom = room;
    showLobby(room, connection.link);
    showChoices(connection.sentChoices ?? room.choices);
  }
  if (wasHidden && !element("lobby").hidden) {
    element("lobby").scrollTop = 0;
    element(prefersLobby ? "resume" : "start").focus({ preventScroll: true });
  }
  if (scene && room?.round) showScores(scene, room.round.names);
  frameRequest ||= requestAnimationFrame(drawFrame);
}

function drawFrame() {
  frameRequest = 0;
  if (!connection?.scene) return;
  const { scene, before, room, sceneTime, seat } = connection;
  const slides = isLive() && !reducedMotion.matches;
  const progress = slides ? Math.min((performance.now() - sceneTime) / scene.interval_ms, 1) : 1;
  const own = scene.snakes[seat ?? -1];
  const names = scene.snakes.length > 1 ? (room?.round?.names ?? []) : [];
  const labels = { names, own: seat, intent: own ? intent.wayFor(own) : null };
  drawBoard(canvas, scene, before, progress, labels);
  if (progress < 1 || labels.intent) frameRequest = requestAnimationFrame(drawFrame);
}

/** What a gamepad's main button does. */
function select() {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#skip, button.main"));
  [...buttons].find((button) => button.offsetParent)?.click();
}

onChoice((choices) => connection?.configure(choices));
for (const type of /** @type {const} */ (["start", "end", "skip"])) {
  element(type).addEventListener("click", () => connection?.send({ type }));
}
element("menu").addEventListener("click", () => openLobby(true));
element("resume").addEventListener("click", () => openLobby(false));
element("leave").addEventListener("click", () => connection?.leave());
addEventListener("keydown", ({ key }) => key === "Escape" && openLobby(!prefersLobby));
new ResizeObserver(refresh).observe(canvas);
listen(turn, isSteering, select);
offerInvitations();
openDoor((code, name) => {
  connection = new Connection(code, name, refresh);
  refresh();
});
