// Gives what Trunk has staged addresses that change with its contents, so that no cache pairs old with new.

import { createHash } from "node:crypto";
import { readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { transform } from "esbuild";
import JSON5 from "json5";

/** @param {string | Buffer} contents */
function hashOf(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 12);
}

/**
 * Renames the game's script and module.
 * @param {string} site
 */
export async function hashGame(site) {
  const [stagedScript, stagedWasm] = [join(site, "rainline.js"), join(site, "rainline_bg.wasm")];
  const wasm = await readFile(stagedWasm);
  const { code } = await transform(await readFile(stagedScript), { minify: true, format: "esm" });
  const [gameScript, gameWasm] = [`rainline-${hashOf(code)}.js`, `rainline_bg-${hashOf(wasm)}.wasm`];
  await writeFile(join(site, gameScript), code);
  await rm(stagedScript);
  await rename(stagedWasm, join(site, gameWasm));
  return { gameScript, gameWasm, gameWasmBytes: wasm.length };
}

/**
 * The data keeps its names, which people and the server know it by. Its hashes go in queries.
 * @param {string} site
 */
export async function describeData(site) {
  const assets = join(site, "assets");
  /** @type {Record<string, string>} */
  const dataVersions = {};
  /** @type {Record<string, string>} */
  const titles = {};
  for (const file of (await readdir(assets, { recursive: true })).sort()) {
    if (!file.endsWith(".json")) continue;
    const [text, name] = [await readFile(join(assets, file), "utf8"), file.slice(0, -".json".length)];
    dataVersions[name.replaceAll(sep, "/")] = hashOf(text);
    const [folder, level] = name.split(sep);
    if (folder === "levels" && level) titles[level] = titleIn(text, file) ?? level;
  }
  return { dataVersions, levels: Object.keys(titles).sort(), titles };
}

/**
 * @param {string} text
 * @param {string} file
 */
function titleIn(text, file) {
  try {
    // The game allows comments and a byte-order mark.
    return /** @type {{ name?: string }} */ (JSON5.parse(text)).name;
  } catch (error) {
    throw new Error(`assets/${file} is not valid JSON.`, { cause: error });
  }
}
