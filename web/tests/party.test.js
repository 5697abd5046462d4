// Phones at a party, each on its own bad Wi-Fi. The long absences wait beside the rest.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, PLAIN_HTTP_HOST, browser, eventually, picture, serve } from "./harness.js";
import { relayTo } from "./relay.js";

const { url } = await serve();
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 340 } };

/** A page that keeps the room's latest state and scene. */
async function open(phone, address) {
  const page = await phone.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      if (message.type === "room") Object.assign(page, { room: message, me: message.members[message.you] });
      page.scene = message.scene ?? message.delta?.scene ?? page.scene;
    }),
  );
  await page.goto(address);
  return page;
}

/** With no host, it opens a room. */
async function join(context, name, host, device = PHONE) {
  const phone = await browser.newContext(device);
  context.after(() => phone.close());
  const wifi = await relayTo(url, context);
  const page = await open(phone, wifi.url + (host ? new URL(host.url()).pathname : ""));
  await page.fill("#name", name);
  await page.tap("#enter");
  await page.waitForSelector("#lobby");
  return Object.assign(page, { wifi });
}

async function choose(host, choices) {
  for (const [list, value] of Object.entries(choices)) await host.selectOption(`#${list}`, value);
}

const says = (page, text) => page.waitForSelector(`#news:has-text('${text}')`);

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** A bot steers for the host, and nobody for the guest. */
async function playUntilAWin(host, guest) {
  while (!host.room.members.some(({ wins }) => wins > 0)) {
    await host.tap("#start");
    await guest.waitForSelector("#count");
    await setHidden(host, true);
    await eventually("the end", () => host.room.round.verdict);
    await setHidden(host, false);
    await guest.waitForSelector("#lobby");
  }
}

async function assertTargetsAreBig(page) {
  const small = await page.$$eval("button, select, a, summary, input:not([type=checkbox])", (targets) =>
    targets.filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML),
  );
  assert.deepEqual(small, []);
}

describe("a party", { concurrency: true }, () => {
  test("after 85 s away, a host has their wins and role, and a lone host's room has waited", async (context) => {
    const lone = await join(context, "Lou");
    const host = await join(context, "Ada");
    const guest = await join(context, "Ben", host);
    await choose(host, { bots: "0", speed: "fast" });
    await playUntilAWin(host, guest);
    const before = host.room.members;
    for (const page of [host, lone]) {
      await setHidden(page, true);
      page.wifi.drop();
    }
    await eventually("a stand-in host", () => guest.me.host);
    await sleep(85_000);
    for (const page of [host, lone]) {
      page.wifi.mend();
      await setHidden(page, false);
    }
    await eventually("the host again", () => !guest.me.host && !guest.room.members[0].absent);
    await host.reload();
    await host.waitForSelector("#start:enabled");
    assert.deepEqual(host.room.members.map(({ name, host, wins }) => [name, host, wins]), before.map(({ name, host, wins }) => [name, host, wins]));
    assert.deepEqual((await join(context, "Max", lone)).room.members.map(({ name }) => name), ["Lou", "Max"]);
  });

  describe("meanwhile", { concurrency: 1 }, () => {
    test("a phone that stalls is steered by a bot, both say so, and its old presses are not played", async (context) => {
      const phone = await join(context, "Ben");
      const friend = await join(context, "Ada", phone);
      await choose(phone, { mode: "custom", "custom-size": "30,30" });
      await phone.tap("#start");
      await says(phone, "Press or swipe");
      await phone.keyboard.press("ArrowRight");
      await eventually("a step", () => friend.scene.tick > 0);
      phone.wifi.stall();
      await phone.keyboard.press("ArrowUp");
      await says(friend, "A bot is steering for Ben");
      await says(phone, "No signal. A bot is steering for you");
      // The wall was fourteen steps away.
      await eventually("the bot at work", () => friend.scene.tick > 25);
      phone.wifi.mend();
      await says(phone, "Turn to take over");
      const tick = friend.scene.tick;
      await eventually("more steps", () => friend.scene.tick > tick + 10);
      assert.ok(phone.me.bot_steers && !friend.scene.outcome);
      await phone.keyboard.press("ArrowLeft");
      await eventually("the snake back", () => !phone.me.bot_steers);
    });

    test("a closed tab comes back to the same seat, the host can end a game of an idle player, and anyone can leave", async (context) => {
      const host = await join(context, "Ada");
      const first = await join(context, "Ben", host);
      await host.selectOption("#mode", "arcade");
      for (let round = 0; round < 2; round++) {
        await host.tap("#start");
        await says(round === 0 ? host : first, "Press or swipe");
        if (round === 1) break;
        await host.tap("#menu");
        await host.tap("#end");
      }
      await first.keyboard.press("ArrowRight");
      const address = first.url();
      await first.close();
      await says(host, "A bot is steering for Ben");
      const again = await open(first.context(), address);
      await says(again, "Turn to take over");
      assert.deepEqual([again.me.name, again.me.seat, again.room.members.length], ["Ben", 0, 2]);

      await again.keyboard.press("ArrowUp");
      await host.tap("#menu");
      await host.tap("#end");
      await again.waitForSelector("#reason:has-text('Ada ended it')");
      await again.tap("#leave");
      await eventually("one member", () => host.room.members.length === 1);
    });

    test("a lone game waits at the start, in another tab and through a stall", async (context) => {
      const page = await join(context, "Cy");
      await page.selectOption("#mode", "arcade");
      await page.tap("#start");
      await sleep(11_000);
      assert.equal(page.scene.tick, 0);
      for (const [leave, comeBack] of [[() => setHidden(page, true), () => setHidden(page, false)], [page.wifi.stall, page.wifi.mend]]) {
        await says(page, "Press or swipe");
        await page.keyboard.press("ArrowRight");
        await eventually("movement", () => page.room.round.moving);
        const tick = page.scene.tick;
        await leave();
        await sleep(3000);
        await comeBack();
        await says(page, "Press or swipe");
        assert.ok(page.scene.tick - tick < 10 && !page.me.bot_steers, `${page.scene.tick - tick} steps`);
      }
    });

    test("sideways, a match counts bots' wins, says why you are out, can be skipped and ends on a podium that is in sight", async (context) => {
      const host = await join(context, "Ada", null, SIDEWAYS);
      await assertTargetsAreBig(host);
      await picture(host, "sideways-lobby");
      await choose(host, { bots: "2", skill: "expert", speed: "fast", first_to: "2" });
      while (!(await host.locator("#podium li").count())) {
        await host.dblclick("#start");
        await host.waitForSelector("#count");
        const board = await host.locator("#board").boundingBox();
        await assertTargetsAreBig(host);
        const whenOut = await host.waitForFunction(() => {
          const { x, y, width, height } = document.getElementById("board").getBoundingClientRect();
          return document.getElementById("news").textContent.startsWith("You are out. You ") && { x, y, width, height };
        });
        assert.deepEqual(await whenOut.jsonValue(), board);
        await picture(host, "sideways-out");
        await host.$eval("#skip", (skip) => skip.click());
        await host.waitForSelector("#reason");
        assert.equal(await host.textContent("#refusal"), "");
      }
      await picture(host, "sideways-podium");
      assert.equal(await host.textContent("#members .bot b"), "★2");
      const steps = await host.$$eval("#podium li", (all) => all.map((step) => step.offsetLeft));
      assert.ok(steps[1] < steps[0] && steps[0] < steps[2], "the champion is in the middle");
      for (const part of ["#headline", "#podium", "#members"]) {
        const { y, height } = await host.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= SIDEWAYS.viewport.height, part);
      }
    });

    test("at 100 ms of delay, a swipe outside the board shows on the next frame", async (context) => {
      const page = await join(context, "Di");
      await page.selectOption("#mode", "arcade");
      await page.tap("#start");
      await says(page, "Press or swipe");
      page.wifi.delayMs = 100;
      const [before, after] = await page.evaluate(async () => {
        const look = async () => {
          await new Promise(window.requestAnimationFrame);
          const board = document.getElementById("board");
          const pixels = new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer);
          return pixels.includes(0xfffeffff);
        };
        const first = await look();
        for (const [type, clientY] of [["pointerdown", 5], ["pointermove", 40]]) {
          document.getElementById("scores").dispatchEvent(new window.PointerEvent(type, { clientY, buttons: 1, bubbles: true }));
        }
        return [first, await look()];
      });
      assert.deepEqual([before, after], [false, true]);
      await eventually("the turn", () => page.scene.snakes[0].moved === "down");
    });

    test("a link with a slash, a bare code and a dead link each say what to do, and a link can be copied on plain http", async (context) => {
      const host = await join(context, "Eve");
      const code = host.url().split("/").pop();
      const plain = url.replace("127.0.0.1", PLAIN_HTTP_HOST);
      const phone = await browser.newContext(PHONE);
      context.after(() => phone.close());
      for (const path of [`/r/${code}/`, `/${code.toUpperCase()}`]) {
        await (await open(phone, plain + path)).waitForSelector(`#enter:has-text("Join Eve's room")`);
      }
      const page = await open(phone, `${plain}/r/gone`);
      await page.waitForSelector("#problem:has-text('no such room')");
      assert.ok(await page.isHidden("#name"));
      await assertTargetsAreBig(page);
      await picture(page, "dead-link");
      await page.fill("#code", ` ${code} `);
      await page.keyboard.press("Enter");
      await page.tap("#enter");
      await page.tap("#copy");
      await page.tap("#share");
      await eventually("the code", () => page.$eval("#qr", (image) => image.naturalWidth));
      await picture(page, "share");
      await host.click("#own-maze-title");
      await host.keyboard.press("Tab");
      await host.keyboard.press("Control+V");
      assert.equal(await host.inputValue("#own-maze-text"), `${url}/r/${code}`);
    });
  });
});
