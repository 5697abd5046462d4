// The line under the board.

/** @typedef {import("./connection.js").Connection} Connection */

/**
 * @param {Connection} connection
 * @returns {string}
 */
export function news({ room, scene, isCutOff }) {
  const round = room?.round;
  if (!round || round.verdict) return "";
  const you = room.members[room.you];
  const others = room.members.filter((member) => member !== you);
  if (isCutOff) {
    if (you.seat === null || you.out) return "No signal. Reconnecting...";
    const hasCompany = others.some((member) => member.connected && !member.absent);
    return hasCompany ? "No signal. A bot is steering for you." : "No signal. The game is paused.";
  }
  if (round.paused) return "Paused, until you are back.";
  if (you.bot_steers) return "A bot is steering for you. Turn to take over.";
  if (you.out) return you.out;
  if (you.seat !== null && round.waiting_for_press) return "Press or swipe a direction to go.";
  if (you.seat !== null && scene?.snakes[you.seat]?.threatened) return "Danger: your trail can be cut!";
  const helped = others.filter((member) => member.bot_steers).map((member) => member.name);
  if (helped.length > 0) return `A bot is steering for ${helped.join(", ")}.`;
  return you.seat === null ? "Watching. Those who sit out go first next time." : (round.news ?? "");
}
