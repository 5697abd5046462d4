// Both pages on plain http, in a Chromium that is made to lack what some players' browsers lack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, PLAIN_HTTP_HOST, browser, eventually, picture, serve } from "./harness.js";

const FIRST_SEAT_GREEN = [0x40, 0xe0, 0x40];
const DEAD_GREY = [0x66, 0x70, 0x8f];
const { url } = await serve();
const plainUrl = url.replace("127.0.0.1", PLAIN_HTTP_HOST);

/** Removes what Safari on iOS 15.0 lacks, by MDN's compatibility data, and a game is likely to want. */
async function actLikeIos15(page) {
  await page.addInitScript(() => {
    const missing = [
      [CanvasRenderingContext2D.prototype, "reset roundRect filter letterSpacing createConicGradient"],
      [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
      [String.prototype, "at"],
      [Object, "hasOwn groupBy"],
      [Promise, "withResolvers"],
      [AbortSignal, "timeout any"],
      [Element.prototype, "checkVisibility requestFullscreen"],
      [Document.prototype, "startViewTransition"],
      [Navigator.prototype, "vibrate"],
      [window, "structuredClone requestIdleCallback OffscreenCanvas BroadcastChannel"],
    ];
    for (const [owner, names] of missing) {
      for (const name of names.split(" ")) delete owner[name];
    }
  });
  // A browser skips CSS that it does not know, so these words are changed to ones that none knows.
  const newCss = /(?<=\d)[dsl]v[hw]\b|(?<=:)has\b|(?<!-)\bappearance\b|\banywhere\b|\bcolor-mix\b|\bcorner-shape\b/g;
  const style = await (await fetch(`${url}/style.css`)).text();
  await page.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body: style.replace(newCss, "unknown") }));
}

/** With cookies blocked, even naming a storage throws. */
async function blockStorage(page) {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
}

async function fillStorage(page) {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
}

/** A phone's page with one limit. The test fails if the page throws. */
async function visit(context, path, limit) {
  const page = await browser.newPage(PHONE);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await limit(page);
  await page.goto(plainUrl + path);
  assert.equal(await page.evaluate(() => window.isSecureContext), false);
  return page;
}

/** Whether the canvas shows the ground and a snake of this colour, with no earlier frame under them. */
function isPainted(page, snakeColour) {
  return page.$eval("#board", (canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let ground = 0;
    let snake = 0;
    for (let at = 0; at < data.length; at += 4) {
      // The ground is see-through, so painting it over an old frame would make it more opaque than this.
      if (data[at + 3] === 0xcc) ground += 1;
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) snake += 1;
    }
    return ground > 100_000 && snake > 100;
  }, snakeColour);
}

async function assertFillsScreen(page) {
  const body = await page.locator("body").boundingBox();
  assert.deepEqual([body.width, body.height], [PHONE.viewport.width, PHONE.viewport.height]);
}

const LIMITS = { "iOS 15": actLikeIos15, "blocked storage": blockStorage, "full storage": fillStorage };

for (const [name, limit] of Object.entries(LIMITS)) {
  test(`with ${name}, a round is painted and played to its end`, async (context) => {
    const page = await visit(context, "/", limit);
    await page.fill("#name", "Ada");
    await page.tap("#enter");
    await page.selectOption("#mode", "classic");
    await page.tap("#start");
    await page.waitForSelector("#news:has-text('Press or swipe')");
    await assertFillsScreen(page);
    await eventually("the board", () => isPainted(page, FIRST_SEAT_GREEN));
    await picture(page, `round with ${name}`);
    // The snake waits for this press, and then runs into the wall.
    await page.tap("[data-direction=up]");
    await page.waitForSelector("#reason");
    await eventually("the crash", () => isPainted(page, DEAD_GREY));
  });

  test(`with ${name}, the live game is painted`, async (context) => {
    const page = await visit(context, "/live", limit);
    await assertFillsScreen(page);
    await eventually("some food", async () => Number(await page.textContent("#score")) > 0);
    await eventually("the board", () => isPainted(page, FIRST_SEAT_GREEN));
    await picture(page, `live with ${name}`);
  });
}

test("with blocked storage, a dropped connection comes back as the same player", async (context) => {
  const page = await visit(context, "/", blockStorage);
  const heard = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(JSON.parse(payload))));
  await page.evaluate(() => {
    window.WebSocket = class extends window.WebSocket {
      constructor(address) {
        super(address);
        window.lastSocket = this;
      }
    };
  });
  await page.tap("#enter");
  await page.waitForSelector("#lobby");
  await page.evaluate(() => window.lastSocket.close());
  const tokens = () => heard.filter(({ type }) => type === "welcome").map(({ token }) => token);
  await eventually("a second welcome", () => tokens().length === 2);
  assert.equal(tokens()[1], tokens()[0]);
});

test("with iOS 15, a long headline wraps, and the live page's bars keep their own style", async (context) => {
  const room = await visit(context, "/", actLikeIos15);
  await room.tap("#enter");
  await room.waitForSelector("#lobby");
  await room.$eval("#headline", (headline) => (headline.textContent = `${"W".repeat(16)} wins`));
  assert.ok(await room.$eval("#lobby", (lobby) => lobby.scrollWidth <= lobby.clientWidth));

  const live = await visit(context, "/live", actLikeIos15);
  assert.equal(await live.$eval("progress", (bar) => window.getComputedStyle(bar).appearance), "none");
});
