// The live page in a real Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { PHONE, browser, eventually, picture, serve } from "./harness.js";

const number = async (page, id) => Number(await page.textContent(id));

test("it shows the game, heals after a dropped connection, and keeps its best over a restart", async (context) => {
  const { server, url } = await serve();
  const { port } = new URL(url);
  const health = async () => (await fetch(`${url}/health`)).json();
  const wires = [];
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    wires.push(near, far);
    for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => to.destroy()).pipe(to);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => wires.splice(0).forEach((wire) => wire.destroy());
  context.after(() => relay.close() && cut());
  assert.equal((await health()).live_running, false);

  const [page, phone, faults] = [await browser.newPage(), await browser.newPage(PHONE), []];
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(`http://127.0.0.1:${relay.address().port}/live`);
  await phone.goto(`${url}/live`);
  await eventually("some food", async () => (await number(page, "#score")) >= 5);
  const outputs = await page.$$eval("#mind progress", (bars) => bars.map(({ value }) => value));
  assert.ok(Math.abs(outputs[0] + outputs[1] + outputs[2] - 100) <= 2, `${outputs}`);
  const { viewers, live_running } = await health();
  assert.deepEqual([viewers, live_running], [2, true]);
  await picture(page, "live");
  await picture(phone, "live-phone");

  cut();
  await page.waitForSelector("#news:has-text('dropped')");
  const missed = (await number(phone, "#tick")) + 30;
  await eventually("it catch up", async () => (await number(page, "#tick")) > missed);
  assert.equal(await page.textContent("#news"), "");

  const best = await number(phone, "#best");
  server.kill("SIGTERM");
  await once(server, "exit");
  await serve(port);
  await eventually("a new game", async () => (await number(phone, "#tick")) < missed);
  assert.ok((await number(phone, "#best")) >= best);
  assert.deepEqual(faults, []);
  await Promise.all([page.close(), phone.close()]);
});

// Real vetoes are too rare to wait for, so this stream is scripted.
test("it marks a veto", async () => {
  const [{ url }, page] = [await serve(), await browser.newPage()];
  const snake = { body: [[2, 0], [1, 0], [0, 0]], heading: "right", score: 0 };
  const scene = { tick: 1, size: [8, 8], snakes: [snake], food: [[5, 5]] };
  const move = { head: [2, 1], heading: "down", length: 3, score: 0, food: [[5, 5]], outputs: [90, 4, 6], vetoed: [0] };
  const events = [{ type: "snapshot", tick: 1, best: 0, viewers: 1, vetoes: 0, scene }, { type: "moves", tick: 2, moves: [move] }];
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
  await page.route("**/live/events", (route) => route.fulfill({ contentType: "text/event-stream", body }));
  await page.goto(`${url}/live`);
  await page.waitForSelector("#vetoes:text-is('1')");
  assert.deepEqual(await page.locator("#mind li b").allTextContents(), ["veto", "4%", "6%"]);
  await picture(page, "live-veto");
});
