// The lock file must install with the Node.js and npm of Debian 12 and Ubuntu 24.04, whichever runs this test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import semver from "semver";

const OLDEST = { node: "18.19.0", npm: "9.2.0" };
const packages = Object.entries(JSON.parse(readFileSync("package-lock.json", "utf8")).packages);

for (const [program, version] of Object.entries(OLDEST)) {
  test(`every package supports ${program} ${version}`, () => {
    const tooNew = packages.filter(([, { engines }]) => !semver.satisfies(version, engines?.[program] ?? "*"));
    assert.deepEqual(tooNew.map(([path, { engines }]) => `${path} needs ${engines[program]}`), []);
  });
}

test("no package is tied to one registry", () => {
  const tied = packages.filter(([, { resolved }]) => resolved);
  assert.deepEqual(tied.map(([path]) => path), [], "run npm install --omit-lockfile-registry-resolved");
});
