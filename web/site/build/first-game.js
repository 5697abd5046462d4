// Plays newcomers' first games of Classic, with no browser, to learn which functions they run.
//
// usage: node first-game.js PARTS_FOLDER

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as fonts from "../fonts.js";
import { wayToFood } from "./steering.js";

const PAGE_BYTES = 65536;
const FRAME_MS = 40;
const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const SWIPES = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] };

/** @type {[number, number][]} */
const SIZES = [[390, 844], [844, 340], [320, 450], [1280, 720], [640, 600], [375, 667], [1000, 400]];
/** Enough that further games run no function that these do not. */
const VISITS = 100;

const [parts] = process.argv.slice(2);
/** @type {typeof import("../shell_bg.js")} */
const bindings = await import(pathToFileURL(`${parts}/shell_bg.js`).href);
const { instance } = await WebAssembly.instantiate(readFileSync(`${parts}/instrumented.wasm`), { "./shell_bg.js": bindings, "./fonts.js": fonts });
bindings.__wbg_set_wasm(instance.exports);
/** @type {() => void} */ (instance.exports.__wbindgen_start)();

/** @param {number} seed */
function play(seed) {
  const size = SIZES[seed % SIZES.length];
  const isTouched = seed % 3 > 0;
  const bites = seed % 25 === 0 ? 30 : seed % 4;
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
    void [shell.due(), shell.isOnTitle(), shell.tickDue(), shell.summary(), shell.typedText(), shell.wantsFullScreen(), shell.isGameRunning(), shell.hasMusic(), shell.nextMusic()];
    return JSON.parse(shell.inspect());
  }

  /** @param {string} label */
  function choose(label) {
    /** @type {{ label: string, place: number[] }[]} */
    const targets = wait(FRAME_MS).targets;
    const [left, top, width, height] = targets.find((it) => it.label.endsWith(label))?.place ?? [];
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
  wait(seed % 50 === 0 ? 25_000 : 300);
  choose("Classic");
  let { board } = wait(100);
  if (seed % 2 === 0) {
    if (isTouched) choose("PadKey(Up)");
    wait(200);
    shell.attention(false);
    shell.attention(true);
    choose("Resume");
  }
  // A second game has a best to beat.
  for (let game = 0; game <= Number(seed % 5 === 0); game++) {
    steer(wayToFood(board));
    while (!board.isOver) {
      if (board.score < bites + game) steer(wayToFood(board));
      ({ board } = wait(2 * FRAME_MS));
    }
    wait(1500);
    choose("Play again");
    ({ board } = wait(100));
  }
  shell.isGameKey("KeyA");
}

for (let seed = 0; seed < VISITS; seed++) play(seed);

const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
const writeProfile = /** @type {(at: number, most: number) => number} */ (instance.exports.__write_profile);
const at = memory.grow(4) * PAGE_BYTES;
writeFileSync(`${parts}/profile`, new Uint8Array(memory.buffer, at, writeProfile(at, 4 * PAGE_BYTES)));
