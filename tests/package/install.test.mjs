// The package as a stranger gets it: packed, and installed in an empty folder.

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { brotliCompressSync } from "node:zlib";

const BROTLI_BUDGET = 250_000;

const inRepository = (path) => join(import.meta.dirname, "../..", path);
const folder = mkdtempSync(join(tmpdir(), "rainline-"));
const installed = join(folder, "node_modules/rainline-movement");

function execute(program, ...parameters) {
  const { status, stdout, stderr } = spawnSync(program, parameters, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

/** Through a shell, which it needs on Windows. */
function npm(line) {
  return execSync(`npm ${line}`, { cwd: folder, encoding: "utf8" }).trim();
}

function script(source) {
  writeFileSync(join(folder, "script.js"), source);
  return execute(process.execPath, "script.js");
}

before(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const archive = npm(`pack --silent "${inRepository("pkg")}"`);
  npm(`install --offline --no-audit --no-fund ./${archive}`);
});

after(() => rmSync(folder, { recursive: true }));

test("the first example in its README runs, and prints what it says", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(installed, "README.md"), "utf8"));
  const [, promised] = /console\.log.* \/\/ (.*)/.exec(example);
  assert.equal(script(example), promised);
});

test("the installed copy walks a character across a floor", () => {
  const printed = script(`
    import { fileURLToPath } from "node:url";
    import init, { Character, Tuning, World } from "rainline-movement";
    await init();
    const world = new World({ solids: [{ box: { center: [0, -0.5, 0], size: [100, 1, 100] } }] });
    const character = new Character(world, Tuning.preset("default"), [0, 1, 0]);
    for (let tick = 0; tick < 240; tick++) character.step({ forward: 1 });
    const from = fileURLToPath(import.meta.resolve("rainline-movement"));
    console.log(JSON.stringify({ from, position: character.position }));`);
  const { from, position } = JSON.parse(printed);
  // Node resolves links, so a link back to the checkout would show here.
  assert.equal(from, join(realpathSync(folder), "node_modules/rainline-movement/rainline_movement.js"));
  assert.ok(Math.abs(position[1]) < 0.05 && position[2] < -5, `it ended at ${position}`);
});

test("it runs in a worker", () => {
  const printed = script(`
    import { Worker, isMainThread, parentPort } from "node:worker_threads";
    import init, { Tuning } from "rainline-movement";
    if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
    else await init().then(() => parentPort.postMessage(Tuning.preset("quake3").toLink()));`);
  assert.equal(printed, "v=1&preset=quake3");
});

test("it says when it has not started, and starts after a failed attempt", () => {
  const printed = script(`
    import init, { Tuning, World } from "rainline-movement";
    for (const early of [() => Tuning.schema(), () => new World({ solids: [] })]) {
      try { early(); } catch (error) { console.log(error.message); }
    }
    await init({ module_or_path: new Uint8Array(8) }).catch((error) => console.log(error.name));
    const [tuning] = await Promise.all([init().then(() => Tuning.preset("quake3")), init()]);
    await init();
    console.log(tuning.presetName);`);
  assert.match(printed, /^(.*has not started: await init.*\n){2}CompileError\nquake3$/);
});

test("its types take good code and refuse mistakes", () => {
  copyFileSync(inRepository("tests/package/typed/usage.ts"), join(folder, "usage.ts"));
  const options = "--strict --noEmit --target es2022 --module nodenext usage.ts".split(" ");
  execute(process.execPath, inRepository("node_modules/typescript/bin/tsc"), ...options);
});

test("it carries its licences, and keeps to its size budget", () => {
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"])
    assert.ok(readdirSync(installed).includes(name), name);
  const packed = (name) => brotliCompressSync(readFileSync(join(installed, name))).length;
  const bytes = packed("rainline_movement.js") + packed("rainline_movement_bg.wasm");
  assert.ok(bytes <= BROTLI_BUDGET, `${bytes} bytes with brotli`);
});
