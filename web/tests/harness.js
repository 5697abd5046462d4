// A server and a real Chromium for the tests of one file. SCREENSHOTS=DIR keeps pictures of the pages.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const SNAKE = process.env.SNAKE ?? join(process.env.CARGO_TARGET_DIR ?? "../target", "debug/snake");
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** A name for this machine. Browsers trust 127.0.0.1 as they do https, but treat this as any address on a LAN. */
export const PLAIN_HTTP_HOST = "snake.local";
export const data = mkdtempSync(join(tmpdir(), "snake-"));
const children = [];

export function run(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
  children.push(child);
  return child;
}

export async function firstLine(child) {
  return (await once(createInterface(child.stdout), "line"))[0];
}

export async function eventually(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const value = await Promise.resolve().then(attempt).catch(() => null);
    if (value) return value;
    await sleep(50);
  }
  assert.fail(`never saw ${what}`);
}

export const picture = (page, name) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

export async function serve(port = 0, args = []) {
  const server = run(SNAKE, ["serve", "--listen", `127.0.0.1:${port}`, "--data-dir", data, ...args]);
  return { server, url: await firstLine(server) };
}

export const browser = await chromium.launch({
  executablePath: execFileSync("tests/find-browser", { encoding: "utf8" }).trim(),
  args: [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`, "--no-proxy-server"],
});

after(async () => {
  await browser.close();
  const running = children.filter((child) => child.kill());
  await Promise.all(running.map((child) => once(child, "exit")));
  rmSync(data, { recursive: true, force: true });
});
