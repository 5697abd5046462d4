// Giving slow work to workers, so that it never delays a frame.

import { download } from "./files.js";

/**
 * @param {Job} job
 * @param {Code} code
 * @param {(message: FromWorker) => void} hear It hears nothing once the job has been stopped.
 */
function run(job, code, hear) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const stopped = new AbortController();
  const fail = () => stopped.signal.aborted || hear({ failure: "Part of the game did not arrive. Check your network, and reload this page." });
  worker.addEventListener("message", (event) => hear(event.data), { signal: stopped.signal });
  worker.addEventListener("error", fail);
  code.rest.then((rest) => worker.postMessage({ job, first: code.first, rest }), fail);
  const stop = () => {
    stopped.abort();
    worker.terminate();
  };
  return { worker, stop };
}

/**
 * @param {Code} code
 * @param {Tell} tell
 * @returns {Pick<Host, "startBots" | "tellBots" | "stopBots" | "makeFile">}
 */
export function jobs(code, tell) {
  /** @type {ReturnType<typeof run> | undefined} */
  let bots;
  return {
    startBots(replay, effort, needsWeights) {
      bots?.stop();
      bots = run({ kind: "bots", replay, effort, needsWeights }, code, (message) => {
        if ("moves" in message) tell((shell) => shell.thoughts(message.moves, message.reasons));
        if ("failure" in message) tell((shell) => shell.botsFailed(message.failure));
      });
    },
    tellBots: (played) => bots?.worker.postMessage({ played }),
    stopBots: () => bots?.stop(),
    makeFile(name, fileKind, replay, settings) {
      const { stop } = run({ kind: "file", fileKind, replay, settings }, code, (message) => {
        if ("percent" in message) return tell((shell) => shell.sharing(fileKind, message.percent));
        stop();
        tell((shell) => shell.sharing(fileKind));
        if ("file" in message) download(name, message.file, tell);
        if ("failure" in message) tell((shell) => shell.notice("It was not saved", message.failure));
      });
    },
  };
}
