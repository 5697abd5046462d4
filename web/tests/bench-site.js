// Times the built site in Chromium. `scripts/bench-site` runs it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { wayToFood } from "../site/build/steering.js";
import { Visitor, hostSite } from "./site-harness.js";

const [what, seconds = "45", only = ""] = process.argv.slice(2);
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 }, deviceScaleFactor: 2 };
const MODES = [["Classic"], ["Arcade"], ["Rush", "Play"], ["Arena", "Play"], ["Territory Duel", "Play"], ["Territory Solo", "Play"], ["Custom", "Play"]];

const host = await hostSite();
const browser = await chromium.launch({ executablePath: execFileSync("tests/find-browser", { encoding: "utf8" }).trim() });
const throttle = (cdp) => cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const timing = async ({ page }) => JSON.parse(await page.evaluate(() => window.snake.timing()));
const frameCost = ({ draw, present }) => `${(draw.mean_us + present.mean_us).toFixed(0)} us (${draw.mean_us.toFixed(0)} to draw)`;

/** From the last byte of the files to the first frame, and to the answer to a tap on Classic. */
async function start() {
  for (const save of [undefined, { settings: { look: "2026" } }]) {
    for (let run = 0; run < 3; run++) {
      const context = await browser.newContext(PHONE);
      context.on("page", async (page) => throttle(await context.newCDPSession(page)));
      const visitor = await Visitor.arrive(context, host.url, save);
      const sinceFiles = () => visitor.page.evaluate(() => {
        const files = performance.getEntriesByType("resource").filter((it) => /first[.]wasm|[.]js$/.test(it.name));
        return Math.round(performance.now() - Math.max(...files.map((it) => it.responseEnd)));
      });
      const title = await sinceFiles();
      await visitor.tap("Classic");
      await visitor.until("the board", (screen) => screen.board);
      console.log(`${save ? "a return, in 2026" : "a first visit"}: the title after ${title} ms, Classic after ${await sinceFiles()} ms`);
      await context.close();
    }
  }
}

/** A player who heads for the food, or else goes round in a square, and plays again after each crash. */
async function late() {
  for (const look of ["1986", "2026"]) {
    for (const path of MODES.filter(([mode]) => `${mode} ${look}`.match(only))) {
      const context = await browser.newContext(PHONE);
      const twists = path[0] === "Custom" ? ["poison", "rubble", "dark", "power-ups"] : [];
      const visitor = await Visitor.arrive(context, host.url, { twists_seen: twists, settings: { look, custom_twists: twists } });
      await throttle(visitor.cdp);
      await visitor.tap("All modes", ...path);
      await visitor.until("the board", (screen) => screen.board);
      for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(60)) {
        const { board, targets } = JSON.parse(await visitor.page.evaluate("snake.inspect()"));
        const again = targets.find((target) => /again|Next round|New match|Resume/.test(target.label));
        const way = board.food.length > 0 ? wayToFood(board) : ["right", "down", "left", "up"][Math.floor(board.tick / 4) % 4];
        if (again) await visitor.tap(again.label);
        else if (way !== board.heading || board.tick === 0 || board.food.length === 0) await visitor.swipe(way);
      }
      const report = await timing(visitor);
      const worst = (report.tick_lateness.max_us / 1000).toFixed(1);
      console.log(`${path[0]} in ${look}: ${report.late_ticks} late of ${report.ticks} ticks, the worst by ${worst} ms; ${report.frames} frames of ${frameCost(report)}`);
      await context.close();
    }
  }
}

/** One replay in the 2026 look, in a window and in a page of the same pixels, in turn. */
async function frame() {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  const snake = (...args) => execFileSync(process.env.SNAKE, [...args, "--data-dir", folder], { stdio: "ignore" });
  snake("sim", "classic", "--bot", "teacher", "--games", "1", "--seed", "5", "--max-ticks", "2000", "--record", join(folder, "games"));
  const replay = join(folder, "games", readdirSync(join(folder, "games"))[0]);
  for (let run = 0; run < 3; run++) {
    const report = join(folder, "report.json");
    writeFileSync(join(folder, "save.json"), JSON.stringify({ version: 2, settings: { window: { size: [750, 1334], maximised: false } } }));
    const window = [process.env.SNAKE, "replay", replay, "--look", "2026", "--present", "software", "--perf", report, "--data-dir", folder];
    execFileSync("xvfb-run", ["-a", "-s", "-screen 0 1600x1600x24", "timeout", "--preserve-status", seconds, ...window], { stdio: "ignore" });
    const native = JSON.parse(readFileSync(report, "utf8"));

    const context = await browser.newContext(SMALL_PHONE);
    const visitor = await Visitor.arrive(context, host.url, { settings: { look: "2026" } });
    await visitor.importFile(replay);
    await visitor.tap("Watch");
    // The menus on the way are left out.
    const before = await timing(visitor);
    await sleep(1000 * seconds);
    const after = await timing(visitor);
    const since = (part) => ({ mean_us: (after[part].mean_us * after.frames - before[part].mean_us * before.frames) / (after.frames - before.frames) });
    const page = { draw: since("draw"), present: since("present") };
    const ratio = (page.draw.mean_us + page.present.mean_us) / (native.draw.mean_us + native.present.mean_us);
    console.log(`window ${frameCost(native)}, page ${frameCost(page)}: ${ratio.toFixed(2)} times`);
    await context.close();
  }
  rmSync(folder, { recursive: true });
}

await { start, late, frame }[what]();
await browser.close();
