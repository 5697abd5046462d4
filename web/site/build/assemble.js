// Puts the site together from its sources and its WebAssembly.
//
// usage: node assemble.js PARTS_FOLDER SITE_FOLDER

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pack, unpack } from "../weights.js";

const [parts, site] = process.argv.slice(2);
const sources = fileURLToPath(new URL("..", import.meta.url));
const root = join(sources, "../..");

/**
 * A custom section of a WebAssembly file: a 0, its length in groups of seven bits, its name and its contents.
 * @param {Uint8Array} font Under 2 MB.
 */
function fontSection(font) {
  const contents = Buffer.concat([Buffer.from("\x04font"), font]);
  const { length } = contents;
  return Buffer.concat([Uint8Array.of(0, length | 0x80, (length >> 7) | 0x80, length >> 14), contents]);
}

/**
 * JSDoc, and the comments that have a line to themselves, are a third of the scripts' download.
 * @param {string} path
 */
function withoutComments(path) {
  return Buffer.from(readFileSync(path, "utf8").replace(/\/\*\*.*?\*\//gs, "").replace(/^ *(\/\/.*)?\n/gm, ""));
}

const network = JSON.parse(readFileSync(join(root, "assets/neural.json"), "utf8"));
if (JSON.stringify(unpack(pack(network))) !== JSON.stringify(network)) {
  throw new Error("A neural weight has over four decimals or is beyond 3.2767, so it cannot be packed.");
}

/** @type {Map<string, Uint8Array>} */
const versioned = new Map([["neural.bin", pack(network)]]);
for (const name of readdirSync(sources).filter((it) => /\.(js|css)$/.test(it) && it !== "offline.js")) {
  versioned.set(name, withoutComments(join(sources, name)));
}
versioned.set("first.wasm", readFileSync(join(parts, "first.wasm")));
versioned.set("shell_bg.js", withoutComments(join(parts, "shell_bg.js")));
const fonts = ["ChakraPetch-Latin.ttf", "Audiowide-Regular.ttf"].map((name) => readFileSync(join(root, "assets/fonts", name)));
versioned.set("rest.wasm", Buffer.concat([readFileSync(join(parts, "rest.wasm")), ...fonts.map(fontSection)]));

const unversioned = new Map([
  ["manifest.json", readFileSync(join(sources, "manifest.json"))],
  ["icon-256.png", readFileSync(join(root, "assets/icon.png"))],
  ["icon-512.png", readFileSync(join(sources, "icon-512.png"))],
]);
const templates = new Map(["index.html", "offline.js"].map((name) => [name, readFileSync(join(sources, name), "utf8")]));

const hash = createHash("sha256");
for (const contents of [...versioned.values(), ...unversioned.values(), ...templates.values()]) hash.update(contents);
const version = `v-${hash.digest("hex").slice(0, 12)}`;
const kept = [...unversioned.keys(), ...[...versioned.keys()].map((name) => `${version}/${name}`)];

rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, version), { recursive: true });
for (const [name, contents] of versioned) writeFileSync(join(site, version, name), contents);
for (const [name, contents] of unversioned) writeFileSync(join(site, name), contents);
for (const [name, text] of templates) {
  writeFileSync(join(site, name), text.replaceAll("VERSION", version).replace("FILE_NAMES", kept.join(" ")));
}
// The fonts are inside the WebAssembly, and must travel with their licences.
const notices = ["LICENSE", "NOTICE.md", "assets/fonts/Audiowide-OFL.txt", "assets/fonts/ChakraPetch-OFL.txt"];
writeFileSync(join(site, "licences.txt"), notices.map((name) => readFileSync(join(root, name), "utf8")).join("\n"));
