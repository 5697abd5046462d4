// Plays newcomers' first games of Classic, with no browser, to learn which functions they run.
//
// usage: node first-game.js PARTS_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as fonts from "../fonts.js";
import { wayToFood } from "./steering.js";

const PAGE_BYTES = 65536;
const FRAME_MS = 17;
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const SWIPES = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };

/** @type {{ size: [number, number], isTouched: boolean, bites: number }[]} */
const VISITS = [
  { size: [390, 844], isTouched: true, bites: 12 },
  { size: [844, 340], isTouched: true, bites: 0 },
  { size: [320, 450], isTouched: true, bites: 2 },
  { size: [1280, 720], isTouched: false, bites: 3 },
  { size: [640, 600], isTouched: false, bites: 1 },
];

const [parts] = process.argv.slice(2);
/** @type {typeof import("../shell_bg.js")} */
const bindings = await import(pathToFileURL(`${parts}/shell_bg.js`).href);
const { instance } = await WebAssembly.instantiate(readFileSync(`${parts}/instrumented.wasm`), { "./shell_bg.js": bindings, "./fonts.js": fonts });
bindings.__wbg_set_wasm(instance.exports);
/** @type {() => void} */ (instance.exports.__wbindgen_start)();

/**
 * @param {(typeof VISITS)[number]} visit
 * @param {number} seed
 */
function play({ size, isTouched, bites }, seed) {
  let now = 0;
  /** @type {Map<string, string | undefined>} */
  const storage = new Map();
  /** @type {Partial<Host>} */
  const host = {
    now: () => now,
    // The title shows the daily game, which differs from day to day.
    calendar: () => [2027, 1 + (seed % 12), 1 + (seed % 28), 600],
    placeCanvas() {},
    paint() {},
    playSound() {},
    stored: (key) => storage.get(key) ?? null,
    storedKeys: () => [...storage.keys()],
    store: (key, text) => void storage.set(key, text),
  };
  const shell = new bindings.Shell(/** @type {Host} */ (host), BigInt(seed), seed % 2 === 0, true);

  /** @param {number} ms */
  function wait(ms) {
    for (const until = now + ms; now < until; now += FRAME_MS) {
      shell.wake();
      shell.draw();
    }
    // The page asks all these after each frame.
    void [shell.due(), shell.tickDue(), shell.summary(), shell.typedText(), shell.wantsFullScreen(), shell.isGameRunning(), shell.hasMusic(), shell.nextMusic()];
    return JSON.parse(shell.inspect());
  }

  /** @param {string} label */
  function choose(label) {
    /** @type {{ label: string, place: number[] }[]} */
    const targets = wait(FRAME_MS).targets;
    const [left, top, width, height] = targets.find((it) => it.label === label)?.place ?? [];
    if (left === undefined) throw new Error(`The first game has no "${label}".`);
    for (const event of ["pointermove", "pointerdown", "pointerup"]) {
      if (isTouched) shell.finger(event, 1, left + width / 2, top + height / 2);
      else shell.mouse(event, false, left + width / 4, top + height / 2);
    }
  }

  /** @param {keyof typeof KEYS} way */
  function steer(way) {
    if (!isTouched) return void shell.key(KEYS[way], "a", false);
    shell.finger("pointerdown", 1, 100, 100);
    for (const event of ["pointermove", "pointerup"]) shell.finger(event, 1, 100 + SWIPES[way][0], 100 + SWIPES[way][1]);
  }

  shell.resize(...size, 44);
  shell.attention(true);
  if (isTouched) shell.expectTouch();
  wait(1000);
  if (bites < 0) return;
  choose("Classic");
  let { board } = wait(100);
  steer("up");
  wait(200);
  shell.attention(false);
  shell.attention(true);
  choose("Resume");
  steer("right");
  while (!board.isOver) {
    if (board.score < bites) steer(wayToFood(board));
    ({ board } = wait(2 * FRAME_MS));
  }
  wait(2000);
  choose("Play again");
  wait(100);
  shell.isGameKey("KeyA");
}

VISITS.forEach(play);
for (let day = 0; day < 40; day++) play({ size: [320, 240], isTouched: false, bites: -1 }, day);

const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
const writeProfile = /** @type {(at: number, most: number) => number} */ (instance.exports.__write_profile);
const at = memory.grow(4) * PAGE_BYTES;
writeFileSync(`${parts}/profile`, new Uint8Array(memory.buffer, at, writeProfile(at, 4 * PAGE_BYTES)));
