// Starts the game. All its rules, screens and drawing are in the WebAssembly: these scripts only
// join that to the browser.

import { compile, start } from "./code.js";
import { calendar, followAttention } from "./device.js";
import { followSize, paint, placeCanvas } from "./display.js";
import { filePicker, message } from "./elements.js";
import { copy, download, followFilesAndLinks, paste, shareLink } from "./files.js";
import { followBack } from "./history.js";
import { jobs } from "./jobs.js";
import { followKeys } from "./keys.js";
import { startLoop } from "./loop.js";
import { followPads, rumble } from "./pads.js";
import { followPointers } from "./pointers.js";
import { Shell } from "./shell_bg.js";
import { playSound } from "./sound.js";
import { followOtherTabs, store, stored, storedKeys } from "./storage.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  message.hidden = false;
  if (error instanceof WebAssembly.RuntimeError) {
    message.textContent = "The game has stopped by a fault of its own. Your records are safe. Reload this page.";
  } else if (error instanceof WebAssembly.CompileError) {
    message.textContent = "This browser cannot run the game. It needs Safari 16.4, Chrome 96 or Firefox 114, or a later one.";
  } else {
    message.textContent = "Part of the game did not arrive. Check your network, and reload this page.";
  }
}

async function main() {
  const first = await compile("first.wasm");
  const addRest = await start(first);
  const rest = compile("rest.wasm");
  // If it fails now, a placeholder tries again when it is needed.
  const hasRest = rest.then(addRest, () => {});
  // The first part is enough only for a newcomer with no link. Others mostly have the rest at hand.
  if (location.hash || stored("save.json") || navigator.serviceWorker?.controller) await hasRest;

  /** @type {Tell} */
  const tell = (action) => tellLoop(action);
  const rooms = document.documentElement.dataset.rooms ?? "";
  /** @type {Host} */
  const host = {
    now: () => performance.now(),
    calendar,
    placeCanvas,
    paint,
    playSound,
    rumble,
    stored,
    storedKeys,
    store,
    ...jobs({ first, rest }, tell),
    download: (name, text) => download(name, text, tell),
    chooseFile: () => filePicker.click(),
    copy: (text) => copy(text, tell),
    paste: () => paste(tell),
    shareLink: (fragment) => shareLink(fragment, tell),
    goToRooms: () => location.assign(rooms),
  };
  const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
  const shell = new Shell(host, entropy, rooms !== "", Boolean(document.fullscreenEnabled));
  const tellLoop = startLoop(shell, fail);
  message.hidden = true;
  for (const follow of [followSize, followAttention, followPointers, followKeys, followOtherTabs, followBack, followFilesAndLinks]) follow(tell);
  followPads(shell, tell);
  // For tests, and for anyone with the console open.
  Object.assign(window, { snake: shell });

  await hasRest;
  // There is none on plain http, or in some private windows. The game then needs its server for each visit.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

main().catch(fail);
