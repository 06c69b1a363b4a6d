// What is downloaded to reach play, and how long a second visit takes, beside the stock scene.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { type Page, test } from "@playwright/test";
import { watchGpu } from "../support/studio.ts";
import { printRow, quantile } from "./support/rows.ts";
import { BothHosted, STOCK } from "./support/stock.ts";

const VISITS = 3;
/** The browser keeps compiled code only from the second. */
const WARMING_VISITS = 2;

const megabytes = (sizes: number[]) => `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`;

test("the download, with brotli", async ({ page }) => {
  using host = await BothHosted.start();
  const sizes: number[] = [];
  page.on("response", (response) => sizes.push(Number(response.headers()["content-length"] ?? 0)));
  await page.goto(`${host.url}?quality=low`);
  await page.evaluate(() => rainline.ready);
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  const stock = readdirSync(STOCK).map(
    (file) => brotliCompressSync(readFileSync(join(STOCK, file)), { params }).length,
  );
  printRow(
    "All that is downloaded to reach play",
    ["the game", megabytes(sizes)],
    ["stock", megabytes(stock)],
  );
});

test("the first frame, from a warm cache", async ({ playwright, launchOptions, viewport }, info) => {
  using host = await BothHosted.start();
  // Only a profile on disk has a cache that holds a module of this size.
  await using profile = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
    ...launchOptions,
    viewport,
  });
  const [games, stocks] = [[] as number[], [] as number[]];
  const visit = async (open: (page: Page) => Promise<number>) => {
    await using page = await profile.newPage();
    await watchGpu(page);
    return await open(page);
  };
  for (let turn = 0; turn < WARMING_VISITS + VISITS; turn++) {
    stocks.push(await visit((page) => host.openStock(page, "bodies=20")));
    games.push(
      await visit(async (page) => {
        await page.goto(host.url);
        return page.evaluate(() => rainline.ready.then(() => performance.now()));
      }),
    );
  }
  const [game = NaN, stock = NaN] = [games, stocks].map((times) =>
    quantile(times.slice(WARMING_VISITS), 0.5),
  );
  printRow(
    "The first playable frame, from a warm cache",
    ["the game", `${game.toFixed(0)} ms; ${(game / stock).toFixed(2)} of stock`],
    ["stock", `${stock.toFixed(0)} ms`],
  );
});
