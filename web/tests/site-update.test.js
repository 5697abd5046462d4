// A new version of the site comes while the old one is being played.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, browser, data } from "./harness.js";
import { SITE, Visitor, hostSite } from "./site-harness.js";

const OLD = readdirSync(SITE).find((name) => name.startsWith("v-"));
const NEW = "v-next";

function nextVersion(name) {
  const folder = join(data, name);
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, OLD), join(folder, NEW));
  for (const file of ["index.html", "offline.js"]) writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(OLD, NEW));
  return folder;
}

test("an update waits for the next visit, comes whole or not at all, and leaves no old files", async (t) => {
  const host = await hostSite();
  t.after(host.close);
  const visitor = await Visitor.arrive(await browser.newContext(PHONE), host.url, { settings: { wrap: true, watch_pilot: "neural" } });
  const { page } = visitor;
  const versionsInUse = () => page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w+/) ?? []))]);
  const update = () => page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  host.folder = nextVersion("half-uploaded");
  rmSync(join(host.folder, NEW, "rest.wasm"));
  await update();
  await visitor.go();
  assert.deepEqual(await versionsInUse(), [OLD]);

  await visitor.tap("Classic", "PadKey(Up)");
  host.folder = nextVersion("whole");
  await visitor.until("the new version to be kept", async () => {
    await update();
    return page.evaluate((name) => caches.match(`${name}/rest.wasm`).then(Boolean), NEW);
  });
  const { board } = await visitor.look();
  await visitor.until("the game to go on", (screen) => screen.board.tick > board.tick + 2);
  // The host no longer has the worker or the weights that this page will ask for.
  await visitor.tap("Pause", "Menu", "All modes", "Autopilot", "Watch");
  await visitor.until("the pilot's moves", (screen) => screen.board?.tick > 3);
  assert.deepEqual(await versionsInUse(), [OLD]);

  await visitor.go();
  assert.deepEqual(await versionsInUse(), [NEW]);
  await visitor.until("one cache", () => page.evaluate(async () => (await caches.keys()).length === 1));
  await visitor.tap("Continue");
  await visitor.sees("Paused");
});
