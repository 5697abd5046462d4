// Between rounds: the result, the standings, and the round to come.

import { drawBoard } from "./board.js";
import { element, make } from "./panels.js";
import { SEAT_COLOURS } from "./pen.js";

const preview = /** @type {HTMLCanvasElement} */ (document.getElementById("preview"));

/** @type {RoomState | null} */
let shown = null;

function drawPreview() {
  if (shown?.next?.kind !== "ready" || !preview.clientWidth) return;
  const { scene, names } = shown.next;
  const own = names.indexOf(shown.members[shown.you].name);
  drawBoard(preview, scene, null, 1, { names, own: own < 0 ? null : own, intent: null });
}
new ResizeObserver(drawPreview).observe(preview);

/**
 * @param {Standings} standings
 * @returns {Placing | undefined}
 */
function championOf({ first_to, placings }) {
  return first_to > 0 && placings[0]?.wins >= first_to ? placings[0] : undefined;
}

/**
 * @param {Placing} placing
 * @returns {HTMLElement}
 */
function podiumStep({ name, wins, seat }) {
  const step = make("li", "", SEAT_COLOURS[seat ?? -1]);
  step.append(make("bdi", name), make("b", String(wins)));
  return step;
}

/**
 * Everyone in the room, and every bot that plays or has won, best first.
 * @param {RoomState} room
 * @returns {HTMLElement[]}
 */
function playerRows({ members, you, standings, next, round }) {
  const seated = next?.kind === "ready" ? next.names : (round?.names ?? []);
  const winners = standings.placings.filter(({ wins }) => wins > 0).map(({ name }) => name);
  const names = new Set([...winners, ...members.map(({ name }) => name), ...seated]);
  return [...names].map((name) => {
    const member = members.find((it) => it.name === name);
    const wins = standings.placings.find((it) => it.name === name)?.wins ?? 0;
    const notes = member ? [member === members[you] && "you", member.host && "host"] : ["bot"];
    if (member && (!member.connected || member.absent)) notes.push("away");
    else if (member && !seated.includes(name)) notes.push("waiting");
    const row = make("li", "", SEAT_COLOURS[seated.indexOf(name)]);
    row.className = member ? "person" : "bot";
    row.append(make("bdi", name), make("b", wins > 0 ? `★${wins}` : ""), make("small", notes.filter(Boolean).join(" · ")));
    return row;
  });
}

/**
 * @param {RoomState} room
 * @param {string} link
 */
export function showLobby(room, link) {
  shown = room;
  const { round, standings, next } = room;
  const isHost = room.members[room.you].host;
  const isInPlay = Boolean(round && !round.verdict);
  const champion = championOf(standings);
  const goal = standings.first_to > 0 && !champion ? ` First to ${standings.first_to}.` : "";
  const headline = round?.verdict?.headline ?? (round?.paused ? "Paused" : "Room");
  element("headline").textContent = champion ? `${champion.name} wins the match` : headline;
  element("reason").textContent = round?.verdict ? round.verdict.reason + goal : "";
  element("podium").replaceChildren(...(champion ? standings.placings.slice(0, 3).map(podiumStep) : []));
  element("members").replaceChildren(...playerRows(room));

  element("resume").hidden = !isInPlay;
  element("end").hidden = !isInPlay || !isHost;
  element("start").hidden = isInPlay;
  element("choices").disabled = element("start").disabled = !isHost;
  const start = champion ? "New match" : goal ? "Next round" : "Start a round";
  element("start").textContent = isHost ? start : "The host starts the round";
  element("link").value = link;
  preview.hidden = next?.kind !== "ready";
  drawPreview();
}
