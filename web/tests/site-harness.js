// The built site on a plain file host, and a visitor who finds things on its picture as a person would.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { wayToFood } from "../site/build/steering.js";

export const SITE = join(process.env.CARGO_TARGET_DIR ?? "../target", "site");
const FOLDER = "/some/folder/";
/** A host that has never heard of WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SWIPES = { up: [0, -40], right: [40, 0], down: [0, 40], left: [-40, 0] };

/** `host.before` may delay a file, and `host.folder` may be changed. `host.sent` has each file's gzipped size. */
export async function hostSite() {
  const host = { folder: SITE, sent: new Map(), before: async () => {} };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    await host.before(name);
    const file = path.startsWith(FOLDER) && (await readFile(join(host.folder, name)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    if (!host.sent.has(name)) host.sent.set(name, gzipSync(file).length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "no-store" }).end(file);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, close });
}

export class Visitor {
  /** With `save`, the browser has those fields in a save already. */
  static async arrive(context, url, save) {
    const visitor = new Visitor();
    if (save) {
      await context.addInitScript((text) => location.host && (localStorage["pixel-snake/save.json"] ??= text), JSON.stringify({ version: 2, ...save }));
    }
    visitor.page = await context.newPage();
    visitor.errors = [];
    visitor.page.on("pageerror", (error) => visitor.errors.push(error));
    visitor.cdp = await context.newCDPSession(visitor.page);
    await visitor.go(url);
    return visitor;
  }

  async go(url) {
    await (url ? this.page.goto(url, { waitUntil: "commit" }) : this.page.reload({ waitUntil: "commit" }));
    await this.until("the game", (screen) => screen);
    this.ratio = await this.page.evaluate(() => devicePixelRatio);
  }

  /** What the next frame shows. */
  look() {
    const read = () => window.snake && { ...JSON.parse(window.snake.inspect()), summary: window.snake.summary() };
    return this.page.evaluate(`new Promise(requestAnimationFrame).then(${read})`).then((screen) => (screen?.title ? screen : null));
  }

  async until(what, test, seconds = 30) {
    let screen;
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(10)) {
      screen = await this.look().catch(() => null);
      if (screen && (await test(screen))) return screen;
    }
    assert.fail(`never saw ${what}, but "${screen?.summary}" ${this.errors}`);
  }

  sees(words) {
    return this.until(words, (screen) => screen.summary.includes(words));
  }

  /** In CSS pixels. */
  async middleOf({ place: [left, top, width, height] }) {
    const corner = await this.page.evaluate(() => document.getElementById("screen").getBoundingClientRect().toJSON());
    return [corner.x + (left + width / 2) / this.ratio, corner.y + (top + height / 2) / this.ratio];
  }

  /** Each by the start of its label, turning pages to find it. */
  async tap(...labels) {
    for (const label of labels) {
      const find = (screen, start) => screen.targets.find((target) => target.label.startsWith(start) || target.label === `Play ${start}`);
      await this.until(label, async (screen) => {
        const target = find(screen, label) ?? find(screen, "NextPage");
        if (target) await this.page.touchscreen.tap(...(await this.middleOf(target)));
        return find(screen, label);
      });
    }
  }

  async swipe(way, [x, y] = [150, 150]) {
    const touch = (type, touchPoints) => this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await Promise.all([touch("touchStart", [{ x, y }]), touch("touchMove", [{ x: x + SWIPES[way][0], y: y + SWIPES[way][1] }]), touch("touchEnd", [])]);
  }

  /** From the first swipe to the results. A slow machine may cost it a life, and it then plays again. */
  async playToScore(score) {
    for (;;) {
      let steered = -1;
      const { board } = await this.until("the end", async ({ board }) => {
        if (board.score < score && board.tick !== steered) await this.swipe(wayToFood(board));
        steered = board.tick;
        return board.isOver;
      }, 60);
      await this.until("the results", (screen) => screen.targets.some((target) => target.label === "Play again"));
      if (board.score >= score) return board.score;
      await this.tap("Play again");
    }
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage[`pixel-snake/${key}`], key);
  }

  async save() {
    return JSON.parse(await this.stored("save.json"));
  }

  /** The path of what that tap downloads. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(label)]);
    return download.path();
  }

  importFile(file) {
    return this.page.setInputFiles("#file", file);
  }
}
