// What only a release needs: a check of its sizes, and compressed copies for hosts that serve those.

import { readFile, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** Some static hosts take nothing larger. */
const MAX_FILE_MIB = 25;
/** A copy that saves less than a tenth, as a font's does, is not worth its place. */
const WORTHWHILE_SHARE = 0.9;

/** @type {Record<string, (bytes: Buffer) => Promise<Buffer>>} */
const COMPRESSORS = {
  br: (bytes) =>
    promisify(brotliCompress)(bytes, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MAX_QUALITY,
        [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
        [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
      },
    }),
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

/** @param {string} site */
export async function prepareToPublish(site) {
  const files = [];
  for (const name of await readdir(site, { recursive: true })) {
    const stats = await stat(join(site, name));
    const mebibytes = stats.size / 2 ** 20;
    if (mebibytes > MAX_FILE_MIB)
      throw new Error(`${name} is ${mebibytes.toFixed(1)} MiB, and the limit is ${MAX_FILE_MIB} MiB.`);
    if (stats.isFile()) files.push(join(site, name));
  }
  await Promise.all(files.map(writeCopies));
}

/** @param {string} path */
async function writeCopies(path) {
  const bytes = await readFile(path);
  for (const [ending, compress] of Object.entries(COMPRESSORS)) {
    const copy = await compress(bytes);
    if (copy.length < bytes.length * WORTHWHILE_SHARE) await writeFile(`${path}.${ending}`, copy);
  }
}
