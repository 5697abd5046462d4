// One job, away from the page: the bots of a game, or a file to share.

import { fetchFile, start } from "./code.js";
import { Thinker, makeFile } from "./shell_bg.js";
import { unpack } from "./weights.js";

/** Bots that wait for nobody send their moves this often. */
const BATCH_MS = 8;

/** @type {Thinker | undefined} */
let thinker;

/** @param {FromWorker} message */
const reply = (message) => postMessage(message);

/** @param {Thinker} bots */
function think(bots) {
  let hasMore = true;
  while (hasMore) {
    const until = performance.now() + BATCH_MS;
    do hasMore = bots.think();
    while (hasMore && performance.now() < until);
    const moves = bots.takeMoves();
    if (moves.length > 0) reply({ moves, reasons: bots.takeReasons() });
  }
}

/** @param {ToWorker} message */
async function hear(message) {
  if ("played" in message) {
    thinker?.hear(message.played);
  } else {
    const { job, first, rest } = message;
    (await start(first))(rest);
    if (job.kind === "file") {
      const file = makeFile(job.fileKind, job.replay, job.settings, { report: (percent) => reply({ percent }) });
      return reply({ file: new Uint8Array(file) });
    }
    const weights = job.needsWeights ? await (await fetchFile("neural.bin")).arrayBuffer() : undefined;
    thinker = new Thinker(job.replay, job.effort, weights && JSON.stringify(unpack(new Uint8Array(weights))));
  }
  if (thinker) think(thinker);
}

addEventListener("message", (event) => hear(event.data).catch((error) => reply({ failure: error.message })));
