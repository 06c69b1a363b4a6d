// The last step of a release build, on a small site.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { prepareToPublish } from "../../web/tooling/publish.mjs";

function siteOf(context, files) {
  const site = mkdtempSync(join(tmpdir(), "rainline-site-"));
  context.after(() => rmSync(site, { recursive: true }));
  mkdirSync(join(site, "assets"));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(site, name), contents);
  return site;
}

test("what compresses gets both copies, and what does not gets none", async (context) => {
  const text = "rain ".repeat(1000);
  const site = siteOf(context, { "assets/level.json": text, "font.woff2": randomBytes(5000) });
  await prepareToPublish(site);
  assert.equal(String(brotliDecompressSync(readFileSync(join(site, "assets/level.json.br")))), text);
  assert.equal(String(gunzipSync(readFileSync(join(site, "assets/level.json.gz")))), text);
  assert.deepEqual(readdirSync(site).sort(), ["assets", "font.woff2"]);
});

test("a file over 25 MiB fails the build by name", async (context) => {
  const site = siteOf(context, { "game.wasm": Buffer.alloc(26 << 20) });
  await assert.rejects(prepareToPublish(site), /game\.wasm is 26\.0 MiB, and the limit is 25 MiB/);
});
