// Two real Chromium pages, one a touch phone, and the desktop client, in one room.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { PHONE, SNAKE, browser, data, eventually, firstLine, picture, run, serve } from "./harness.js";

const MARKUP = "<img src=x>&amp;";
const { server, url } = await serve();

/** A page that keeps every message that it is sent, and every fault and request. */
async function visit(address, name, device = {}) {
  const page = await (await browser.newContext(device)).newPage();
  Object.assign(page, { heard: [], faults: [] });
  page.on("pageerror", (error) => page.faults.push(error));
  page.on("request", (request) => request.url().startsWith(url) || page.faults.push(request.url()));
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => page.heard.push(JSON.parse(payload))));
  await page.goto(address);
  await page.fill("#name", name);
  await page.click("#enter");
  return page;
}

const headings = (page) => page.heard.findLast(({ delta }) => delta)?.delta.scene.snakes.map(({ heading }) => heading);

async function swipe(page, dx, dy) {
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 180, y: 250 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 180 + dx, y: 250 + dy }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a laptop, a phone and the desktop client play a round and agree on the result", async () => {
  const laptop = await visit(url, "Ada");
  const link = await eventually("the link", () => laptop.inputValue("#link"));
  const phone = await visit(link, MARKUP, PHONE);
  await phone.waitForSelector("#lobby");

  const display = `:${await firstLine(run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]))}`;
  const env = { DISPLAY: display, WAYLAND_DISPLAY: "" };
  const xdotool = (...args) => execFileSync("xdotool", args, { env: { ...process.env, ...env }, encoding: "utf8" }).trim();
  run(SNAKE, ["join", link, "--name", "Desk", "--data-dir", data, "--present", "software"], env);
  const window = await eventually("the window", () => xdotool("search", "--onlyvisible", "--name", "Snake"));
  xdotool("windowfocus", "--sync", window);
  await eventually("three members", async () => (await laptop.locator("#members .person").count()) === 3);
  assert.deepEqual(await laptop.locator("#members .person bdi").allTextContents(), ["Ada", MARKUP, "Desk"]);
  assert.ok(await phone.isDisabled("#start"));
  await picture(phone, "phone-lobby");

  await laptop.selectOption("#speed", "slow");
  await laptop.selectOption("#bots", "1");
  await laptop.selectOption("#skill", "expert");
  await laptop.click("#start");
  await phone.waitForSelector("#count");
  await eventually("the desktop's board", () => xdotool("getwindowname", window).includes(" - "));
  const corners = await Promise.all(["up", "left", "down", "right"].map((way) => phone.locator(`[data-direction=${way}]`).boundingBox()));
  assert.equal(new Set(corners.map(({ x, y }) => `${x},${y}`)).size, 4, "the pad's buttons are apart");
  // They start heading down, up and down. Each turns, and the phone twice.
  xdotool("key", "Left");
  await laptop.keyboard.press("KeyD");
  await swipe(phone, -60, 0);
  await phone.tap("[data-direction=down]");
  await eventually("the second tick", () => laptop.heard.some(({ delta }) => delta?.scene.tick === 2));
  const moves = (tick) => laptop.heard.find(({ delta }) => delta?.scene.tick === tick).delta.scene.snakes.slice(0, 3).map(({ moved }) => moved);
  assert.deepEqual([moves(1), moves(2)], [["right", "left", "left"], ["right", "down", "left"]]);
  await Promise.all([picture(phone, "phone-game"), picture(laptop, "laptop-game")]);

  const results = await Promise.all(
    [laptop, phone].map(async (page) => {
      await page.waitForSelector("#reason");
      return { headline: await page.textContent("#headline"), reason: (await page.textContent("#reason")).replace(" First to 3.", ""), scores: await page.locator("#scores b").allTextContents() };
    }),
  );
  assert.deepEqual(results[0], results[1]);
  const { headline, reason, scores } = results[0];
  const title = xdotool("getwindowname", window).replaceAll("- ☠ ", "- ");
  assert.ok(title.includes([...scores, headline, reason].join(" - ")), title);
  assert.deepEqual([laptop.faults, phone.faults], [[], []]);
  assert.ok(await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth && !document.querySelector("img:not(#qr)")));
  await picture(laptop, "laptop-end");
});

test("a phone plays a duel by gamepad, and a reload keeps its seat", async () => {
  const phone = await visit(url, "Bo", PHONE);
  await phone.selectOption("#mode", "duel");
  await phone.click("#start");
  await phone.waitForSelector("#count");
  await phone.reload();
  await phone.waitForSelector("body.playing");
  await phone.evaluate(() => {
    navigator.getGamepads = () => [{ index: 0, axes: [-1, 0.2], buttons: [] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await eventually("the turn", () => headings(phone)[0] === "left");
  await eventually("a trail", () => phone.heard.some(({ delta }) => delta?.scene.snakes[0].trail?.length === 5));
  await picture(phone, "phone-duel");
  assert.deepEqual(phone.faults, []);
});

test("a host picks a maze and a custom game's options, and the maze stays on the board", async () => {
  const page = await visit(url, "Eve", PHONE);
  const choices = () => page.heard.findLast(({ type }) => type === "room").choices;
  await page.selectOption("#mode", "custom");
  await page.selectOption("#maze", "citadel");
  await eventually("the maze", () => choices().maze === "citadel");
  await page.selectOption("#custom-foods", "5");
  await eventually("the foods", () => choices().custom.foods === 5);
  await page.selectOption("#custom-peaceful", "true");
  await eventually("peace", () => choices().custom.peaceful);
  await picture(page, "phone-custom");
  await page.click("#start");
  await page.waitForSelector("body.playing");
  await page.keyboard.press("ArrowUp");
  await page.waitForSelector("#news:has-text('Blocked')");
  const { scene } = page.heard.findLast(({ type }) => type === "snapshot");
  assert.deepEqual([scene.maze.length, scene.food.length], [18, 5]);
  const wallPixels = await page.$eval("#board", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff5a2927).length;
  });
  assert.ok(wallPixels > 10_000, `${wallPixels}`);
  await picture(page, "phone-maze");
  assert.deepEqual(page.faults, []);
});

test("a host's quick changes all stand though the answers lag, and Solo offers no expert", async () => {
  const page = await (await browser.newContext()).newPage();
  let choices = null;
  await page.routeWebSocket(/\/ws/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      choices = JSON.parse(text).choices ?? choices;
      setTimeout(() => socket.send(text), 300);
    });
  });
  await page.goto(url);
  await page.click("#enter");
  for (const [list, value] of [["#bots", "5"], ["#speed", "fast"], ["#skill", "expert"], ["#maze", "rings"]]) {
    await page.selectOption(list, value);
    await page.waitForTimeout(200);
  }
  await eventually("the last change", () => choices.maze === "rings");
  assert.deepEqual([choices.bots, choices.speed, choices.skill], [5, "fast", "expert"]);

  await page.selectOption("#mode", "solo");
  await eventually("solo", () => choices.mode === "solo");
  assert.deepEqual(await page.locator("#skill option").allTextContents(), ["Easy", "Normal"]);
  assert.deepEqual([await page.inputValue("#skill"), choices.skill], ["normal", "normal"]);
});

test("a host mixes twists, a guest is shown them, and the board has their items and the dark", async () => {
  const host = await visit(url, "Flo", PHONE);
  const guest = await visit(await eventually("the link", () => host.inputValue("#link")), "Gus");
  await host.selectOption("#bots", "0");
  await host.click("#twists summary");
  await host.click("#surprise");
  await eventually("a surprise", async () => (await guest.locator("#lessons li").count()) >= 2);
  for (const box of await host.locator("#twists input").all()) await box.uncheck();
  for (const name of ["poison", "keys", "mirror", "dark"]) await host.check(`#twist-${name}`);
  await eventually("four lessons", async () => (await guest.locator("#lessons li").count()) === 4);
  assert.match(await guest.textContent("#lessons"), /^Poison: A berry.*Keys: .*Mirror: .*Dark: /);
  assert.ok(await guest.isHidden("#twists"));
  await Promise.all([picture(host, "phone-twists"), picture(guest, "laptop-lessons")]);

  await host.click("#start");
  await guest.waitForSelector("#count");
  const { scene } = guest.heard.findLast(({ type }) => type === "snapshot");
  assert.deepEqual(scene.twists, ["poison", "keys", "mirror", "dark"]);
  await eventually("darkness, and a key", () =>
    guest.$eval("#board", (canvas) => {
      const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const [dark, key] = [0xff000000, 0xff50f0f0].map((colour) => pixels.filter((pixel) => pixel === colour).length);
      return dark > 2000 && key > 20;
    }),
  );
  await picture(guest, "laptop-twists");
  assert.deepEqual([host.faults, guest.faults], [[], []]);
});

test("a host pastes a maze of their own, and is told of a fault in one", async () => {
  const page = await visit(url, "Ivy");
  const maze = `XXXXXXXXXXXX\n${"X          X\n".repeat(8)}XXXXXXXXXXXX\n`;
  await page.click("#own-maze-title");
  await page.fill("#own-maze-text", `${maze}twists: <b>`);
  await page.keyboard.press("Tab");
  await page.waitForSelector("#refusal:has-text('line 11, column 9: \"<b>\" is not a twist')");
  await page.fill("#own-maze-text", `${maze}twists: runaway`);
  await page.click("#start");
  await page.waitForSelector("#count");
  const { scene } = page.heard.findLast(({ type }) => type === "snapshot");
  assert.deepEqual([scene.size, scene.maze[0], scene.twists], [[12, 10], "############", ["runaway"]]);
  assert.deepEqual(page.faults, []);
});

test("Rush shows its chain and clock, and a crash costs five seconds", async () => {
  const page = await visit(url, "Hal", PHONE);
  await page.selectOption("#mode", "rush");
  await page.click("#start");
  await page.waitForSelector("#scores:has-text('Chainx13:00')");
  await page.keyboard.press("ArrowUp");
  await eventually("a crash", () => page.heard.some(({ delta }) => delta?.scene.events.some(({ kind }) => kind === "crashed")));
  await page.waitForSelector("#scores:has-text('2:53')");
  await picture(page, "phone-rush");
  assert.deepEqual(page.faults, []);
});

test("a page says when the server shuts down on a signal", async () => {
  const host = await visit(url, "Di");
  await host.waitForSelector("#lobby");
  server.kill("SIGTERM");
  assert.deepEqual(await once(server, "exit"), [0, null]);
  await host.waitForSelector("#problem:has-text('shut down')");
});
