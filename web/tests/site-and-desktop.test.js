// The browser and the desktop make the same bytes, and read each other's files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, SNAKE, browser, data, eventually, firstLine, run } from "./harness.js";
import { Visitor, hostSite } from "./site-harness.js";

const host = await hostSite();
after(host.close);
const newFolder = () => mkdtempSync(join(data, "folder-"));
const snake = (folder, ...args) => execFileSync(SNAKE, [...args, "--data-dir", folder], { encoding: "utf8" });
const text = (path) => readFileSync(path, "utf8");
const onlyFileIn = (folder) => text(join(folder, readdirSync(folder).find((name) => name.endsWith(".json"))));

async function visit(t, save) {
  const context = await browser.newContext(PHONE);
  t.after(() => context.close());
  return Visitor.arrive(context, host.url, save);
}

test("a person's game is the same replay in a page and in a window, and the same picture", async (t) => {
  const visitor = await visit(t);
  await visitor.tap("Classic");
  await visitor.swipe("down");
  await visitor.tap("Share");
  const path = await visitor.download("Save the replay");

  const folder = newFolder();
  const env = { DISPLAY: `:${await firstLine(run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]))}`, WAYLAND_DISPLAY: "" };
  const xdotool = (...args) => execFileSync("xdotool", args, { env: { ...process.env, ...env }, encoding: "utf8" }).trim();
  const seed = String(JSON.parse(text(path)).replay.seed);
  run(SNAKE, ["play", "classic", "--seed", seed, "--record", join(folder, "games"), "--data-dir", folder, "--present", "software"], env);
  xdotool("windowfocus", "--sync", await eventually("the window", () => xdotool("search", "--onlyvisible", "--name", "Snake")));
  xdotool("key", "Down");
  assert.equal(await eventually("the desktop's replay", () => onlyFileIn(join(folder, "games"))), text(path));

  snake(folder, "replay", path, "--png", join(folder, "end.png"));
  await visitor.tap("Notice");
  assert.deepEqual(readFileSync(await visitor.download("Save a picture")), readFileSync(join(folder, "end.png")));
  await visitor.tap("Notice");
  assert.equal(readFileSync(await visitor.download("Save a GIF"), "latin1").slice(0, 6), "GIF89a");
});

for (const pilot of ["perfect", "neural", "random"]) {
  test(`${pilot} plays the same game in a worker as in a simulation`, async (t) => {
    const visitor = await visit(t, { settings: { watch_pilot: pilot, watch_size: [10, 10] } });
    await visitor.tap("All modes", "Autopilot", "Watch");
    await visitor.until("the end", async ({ board }) => board.isOver || void (await visitor.swipe("up")), 120);
    await visitor.until("its menu", (screen) => screen.targets.some((target) => target.label === "Share"));
    await visitor.tap("Share");
    const replay = text(await visitor.download("Save the replay"));
    const folder = newFolder();
    const seed = String(JSON.parse(replay).replay.seed);
    snake(folder, "sim", "classic", "--bot", pilot, "--size", "10", "--games", "1", "--seed", seed, "--record", folder);
    assert.equal(replay, onlyFileIn(folder));
  });
}

test("an export goes from the desktop to a browser and back, where every mode's and level's replay is true", async (t) => {
  const desktop = newFolder();
  const games = ["pars", "fixtures/1", "fixtures/2"].flatMap((folder) => readdirSync(`../tests/${folder}`).map((name) => `../tests/${folder}/${name}`));
  const replays = games.filter((path) => JSON.parse(text(path)).replay);
  for (const path of [...replays, "../tests/fixtures/2/save-with-progress.json"]) snake(desktop, "import", path);
  snake(desktop, "export", join(desktop, "all.json"));
  // As Notepad's "Unicode" would save it.
  writeFileSync(join(desktop, "all.json"), `\ufeff${text(join(desktop, "all.json"))}`, "utf16le");

  const visitor = await visit(t, { best: { "classic-wrap": 999 } });
  await visitor.tap("Settings", "Export or import");
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.tap("Import")]);
  await chooser.setFiles(join(desktop, "all.json"));
  const { summary } = await visitor.sees("Imported");
  assert.ok(summary.endsWith(`New replays: ${replays.length}. New mazes: 0.`), summary);
  await visitor.tap("Notice");
  const exported = await visitor.download("Export");

  const before = JSON.parse(snake(desktop, "stats", "--json"));
  const third = newFolder();
  assert.match(snake(third, "import", exported), new RegExp(`New replays: ${replays.length}[.]`));
  const arrived = JSON.parse(snake(third, "stats", "--json"));
  assert.deepEqual([arrived.best, arrived.stars, arrived.modes], [{ ...before.best, "classic-wrap": 999 }, before.stars, before.modes]);
});
