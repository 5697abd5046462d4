// The whole game in a browser, played by touch. It needs `scripts/site` to have been run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, PLAIN_HTTP_HOST, browser, picture, serve } from "./harness.js";
import { SITE, Visitor, hostSite } from "./site-harness.js";

const host = await hostSite();
after(host.close);

async function visit(t, { save, url = host.url, device = PHONE, script } = {}) {
  const context = await browser.newContext(device);
  if (script) await context.addInitScript(script);
  const visitor = await Visitor.arrive(context, url, save);
  t.after(() => context.close());
  t.after(() => assert.deepEqual(visitor.errors, []));
  return visitor;
}

const setHidden = ({ page }, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}, hidden);

test("a first game needs under 400 kB, and its new best is there after a reload with no network", async (t) => {
  const slow = await hostSite();
  let sendRest;
  const restIsSent = new Promise((resolve) => (sendRest = resolve));
  // A second request is from a page that cannot go on without it. The total below then fails.
  let requests = 0;
  slow.before = (name) => name.endsWith("rest.wasm") && (requests++ > 0 ? sendRest() : restIsSent);
  const visitor = await visit(t, { url: slow.url });
  const total = () => [...slow.sent.values()].reduce((sum, bytes) => sum + bytes);
  await picture(visitor.page, "site-title");
  await visitor.tap("Classic");
  const score = await visitor.playToScore(2);
  await visitor.sees("New best");
  await picture(visitor.page, "site-new-best");
  t.diagnostic(`${total()} bytes before the first game`);
  assert.ok(total() < 400_000, `${total()} bytes`);

  sendRest();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  t.diagnostic(`${total()} bytes in all`);
  assert.ok(total() < 900_000, `${total()} bytes`);
  assert.deepEqual((await visitor.cdp.send("Page.getAppManifest")).errors, []);
  slow.close();
  await visitor.page.context().setOffline(true);
  await visitor.go();
  assert.equal((await visitor.save()).best.classic, score);
  await visitor.tap("Replays", "Best: Classic", "Watch", "Back", "Back", "Back");

  // The rest of the code, the fonts, a worker and the weights are all at hand.
  await visitor.tap("Settings", "Look", "Back", "All modes", "Autopilot", "Right of Pilot");
  await visitor.sees("neural");
  await visitor.tap("Watch");
  await visitor.until("the pilot's first moves", ({ board }) => board?.tick > 3);
});

test("a player who outruns the download waits for it, and one who never gets it is told", async (t) => {
  const slow = await hostSite();
  t.after(slow.close);
  slow.before = (name) => name.endsWith("rest.wasm") && sleep(1500);
  const visitor = await visit(t, { url: slow.url });
  await visitor.tap("Campaign", "Play");
  await visitor.until("the first level", (screen) => screen.board);

  const failing = await hostSite();
  t.after(failing.close);
  failing.before = (name) => name.endsWith("rest.wasm") && failing.close();
  const unlucky = await visit(t, { url: failing.url });
  await unlucky.tap("Campaign");
  await unlucky.page.getByText("Part of the game did not arrive").waitFor();
});

test("hiding the tab pauses and lets the screen sleep, and a discarded tab comes back by Continue", async (t) => {
  const countLocks = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  };
  const visitor = await visit(t, { save: { settings: { wrap: true } }, script: countLocks });
  await visitor.tap("Classic", "PadKey(Down)");
  await visitor.until("some steps", ({ board }) => board.tick > 2 && board.heading === "down");
  assert.equal(await visitor.page.evaluate("locks"), 1);
  await setHidden(visitor, true);
  const { board } = await visitor.sees("Paused");
  assert.equal(await visitor.page.evaluate("locks"), 0);

  // This tab is never told that it is going.
  const returned = await Visitor.arrive(visitor.page.context(), host.url);
  await returned.tap("Continue");
  assert.deepEqual((await returned.sees("Paused")).board, board);
});

test("Back and turning the phone both pause, and Back leaves the site only from the title", async (t) => {
  const visitor = await visit(t, { save: { settings: { wrap: true } } });
  const back = () => visitor.page.evaluate(() => history.back());
  await visitor.tap("Classic", "PadKey(Up)");
  await back();
  await visitor.tap("Resume", "PadKey(Left)");
  await visitor.page.setViewportSize({ width: 667, height: 375 });
  await visitor.tap("Menu", "Settings");
  await back();
  await visitor.sees("Pixel Snake:");
  await visitor.tap("Settings", "Back");
  await Promise.all([visitor.page.waitForURL("about:blank"), back()]);
});

test("two tabs keep each other's records, even if one writes over the other", async (t) => {
  const first = await visit(t);
  const second = await Visitor.arrive(first.page.context(), host.url);
  await second.tap("Settings");
  await first.page.bringToFront();
  await first.tap("Classic");
  const classic = await first.playToScore(1);
  await second.page.bringToFront();
  await second.importFile({ name: "save.json", mimeType: "text/plain", buffer: Buffer.from('{"version":1,"best":{"arcade":40}}') });
  await second.sees("Imported");
  assert.deepEqual((await second.save()).best, { classic, arcade: 40 });

  await second.page.evaluate(() => (localStorage["pixel-snake/save.json"] = '{"version":2,"best":{"rush":5}}'));
  await first.until("all three", async () => Object.keys((await first.save()).best).length === 3);
});

const BAD_STORAGE = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Less may still fit.
      }
    }
  },
};
for (const [state, script] of Object.entries(BAD_STORAGE)) {
  test(`${state} storage gives a notice, play goes on, and an export has the record`, async (t) => {
    const visitor = await visit(t, { script });
    await visitor.tap("Classic");
    const score = await visitor.playToScore(1);
    await visitor.sees(`storage is ${state}`);
    await visitor.tap("Notice", "Menu", "Settings", "Export or import");
    const { save } = JSON.parse(readFileSync(await visitor.download("Export"), "utf8"));
    assert.equal(JSON.parse(save).best.classic, score);
  });
}

test("a damaged save is kept aside, and a newer one is left alone", async (t) => {
  const damaged = await visit(t, { script: () => (localStorage["pixel-snake/save.json"] ??= '{"version":2,"be') });
  await damaged.sees("Your save was damaged");
  assert.equal(await damaged.stored("save.damaged.json"), '{"version":2,"be');
  const newer = await visit(t, { save: { version: 99 } });
  await newer.sees("newer Pixel Snake");
  await newer.tap("Notice", "Settings", "Look");
  assert.deepEqual(await newer.save(), { version: 99 });
});

test("links carry a maze and a run, and a broken or oversized one gets a message", async (t) => {
  const script = () => (navigator.share = async ({ url }) => (window.shared = url));
  const maker = await visit(t, { script });
  await maker.tap("All modes", "Maze editor", "Square(2,2)", "Save or open", "Name");
  assert.equal(await maker.page.evaluate(() => document.activeElement.id), "text", "the phone's keyboard is up");
  await maker.page.keyboard.insertText("Zoë <b>");
  await maker.tap("Done", "Save");
  await maker.sees('"Zoë -b"');
  await maker.tap("Notice", "Share a link");
  const mazeLink = await maker.page.evaluate("shared");

  const friend = await visit(t, { url: mazeLink, script });
  await friend.tap("Keep it", "Notice");
  assert.equal((await friend.stored("mazes/from a link.txt")).replace(">", "."), await maker.stored("mazes/Zoë -b.txt"));
  await friend.tap("Play");
  await friend.swipe("up");
  const { board } = await friend.until("the crash", (screen) => screen.board.isOver);
  await friend.tap("Share", "Share a link");
  const raceLink = await friend.page.evaluate("shared");

  const racer = await visit(t, { url: raceLink });
  await racer.tap("Race the ghost");
  await racer.swipe("up");
  assert.deepEqual((await racer.until("the same crash", (screen) => screen.board.isOver)).board, board);
  assert.ok(![...host.sent.keys()].some((name) => /maze=|race=/.test(name)));

  await racer.page.goto(raceLink.slice(0, -9));
  await racer.sees("cut short");
  await racer.page.goto(`${host.url}#maze=${"A".repeat(200_000)}`);
  await racer.sees("too big");
});

test("keys, the mouse and a gamepad play it, with sound", async (t) => {
  const script = () => {
    window.pad = { index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad, null];
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), window.loudest);
      start.call(this, when);
    };
  };
  const visitor = await visit(t, { device: { viewport: { width: 960, height: 720 } }, save: { settings: { wrap: true } }, script });
  const { page } = visitor;
  await page.keyboard.press("Enter");
  await page.keyboard.press("KeyW");
  await visitor.until("a turn by keys", ({ board }) => board?.heading === "up");
  assert.ok((await page.evaluate("loudest")) > 0.01);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await page.evaluate("pad.buttons[14].pressed = true");
  await visitor.until("a turn by the D-pad", ({ board }) => board.heading === "left");
  await page.evaluate("pad.axes[1] = 1");
  await visitor.until("a turn by the stick", ({ board }) => board.heading === "down");
  await page.evaluate("pad.buttons[9].pressed = true");
  const { targets } = await visitor.sees("Paused");
  await page.mouse.click(...(await visitor.middleOf(targets.find((target) => target.label === "Menu"))));
  await visitor.sees("Pixel Snake:");
});

test("the picture keeps clear of a notch either way up, and each of its pixels is a whole square of the screen's", async (t) => {
  const visitor = await visit(t, { device: { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 } });
  await visitor.tap("Classic");
  for (const [width, height, insets] of [[390, 844, { top: 47, bottom: 34, left: 0, right: 0 }], [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }]]) {
    await visitor.page.setViewportSize({ width, height });
    await visitor.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await visitor.until("it to fit", () => visitor.page.evaluate(({ top, bottom, left, right }) => {
      const canvas = document.getElementById("canvas");
      const box = canvas.getBoundingClientRect();
      const isWhole = (value) => Math.abs(value - Math.round(value)) < 0.01;
      const gaps = [box.left - left, box.top - top, innerWidth - right - box.right, innerHeight - bottom - box.bottom];
      return gaps.every((gap) => gap > -0.01 && gap < 3 && isWhole(3 * gap)) && isWhole((3 * box.width) / canvas.width);
    }, insets));
    await picture(visitor.page, `site-notch-${width}`);
  }
});

test("the server's front page leads to it, over plain http, and it leads back to the rooms", async (t) => {
  const { url } = await serve(0, ["--site", SITE]);
  const front = url.replace("127.0.0.1", PLAIN_HTTP_HOST);
  const visitor = await visit(t, { url: `${front}/play` });
  await visitor.tap("Play with friends");
  await visitor.page.waitForSelector("#enter");
  assert.match(await visitor.page.innerText("#door"), /^Pixel Snake\s+Play\s+Play with friends\s+Your name/);
  await picture(visitor.page, "site-front-page");
  await visitor.page.tap("#play");
  await visitor.tap("All modes", "Territory Duel", "Play");
  await visitor.until("a bot's moves", ({ board }) => board?.tick > 1);
  assert.equal((await fetch(`${url}/play/..%2fCargo.toml`)).status, 404);
});

test("the types that the scripts are checked against are the shell's own", () => {
  const built = readFileSync(join(SITE, "../wasm/parts/shell.d.ts"), "utf8");
  assert.ok(readFileSync("site/shell_bg.d.ts", "utf8").endsWith(built), "copy target/wasm/parts/shell.d.ts under the heading of web/site/shell_bg.d.ts");
});
