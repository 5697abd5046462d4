// The game's WebAssembly comes in two parts. The first has all that a first game of Classic runs,
// and a placeholder for each other function. The rest takes those places when it has arrived.

import * as fonts from "./fonts.js";
import * as bindings from "./shell_bg.js";

/** @param {string} name A file beside this one. */
export async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

/** @param {string} name */
export async function compile(name) {
  // Not as a stream, which needs a media type that some hosts do not send.
  return WebAssembly.compile(await (await fetchFile(name)).arrayBuffer());
}

/** A placeholder cannot wait for a promise, so a player who outruns the download waits for this. */
function compileRestNow() {
  const request = new XMLHttpRequest();
  request.open("GET", new URL("rest.wasm", import.meta.url), false);
  // A page may wait only for text. This character set has a letter for each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
}

/**
 * Makes the bindings ready for use.
 * @param {WebAssembly.Module} first
 * @returns {Promise<(rest: WebAssembly.Module) => void>} What adds the rest.
 */
export async function start(first) {
  let hasRest = false;
  /** @param {WebAssembly.Module} rest */
  const addRest = (rest) => {
    if (hasRest) return;
    new WebAssembly.Instance(rest, { primary: exports });
    fonts.takeFonts(rest);
    hasRest = true;
  };
  /** @type {(target: object, place: string) => (...values: unknown[]) => unknown} Each is named for its place in the last table. */
  const get = (_, place) => (...values) => {
    addRest(compileRestNow());
    const tables = Object.values(exports).filter((it) => it instanceof WebAssembly.Table);
    return tables[tables.length - 1].get(Number(place))(...values);
  };
  const { exports } = await WebAssembly.instantiate(first, { "./shell_bg.js": bindings, "./fonts.js": fonts, placeholder: new Proxy({}, { get }) });
  bindings.__wbg_set_wasm(exports);
  /** @type {() => void} */ (exports.__wbindgen_start)();
  return addRest;
}
