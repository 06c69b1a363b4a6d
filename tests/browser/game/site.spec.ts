// What the built site asks of a host, and in which order. Every test's host serves it under a sub-path.

import { createHash } from "node:crypto";
import { brotliCompressSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { Panel } from "../support/panel.ts";

const GAME_MODULE = /rainline_bg-\w+\.wasm$/;
const PANEL_BUDGET_BYTES = 400_000;

test("only the page is asked for without a hash, and nothing is asked for twice", async ({ page, host }) => {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await new GamePage(page).open(`${host.url}?quality=low`);

  const pathOf = (response: Response): string => response.url().replace(host.url, "");
  const paths = responses.map(pathOf);
  const hashed = /-\w{8,}\.(js|wasm|woff2)$|\.json\?v=\w{12}$/;
  expect(paths.filter((path) => !hashed.test(path))).toEqual(["?quality=low"]);
  expect(new Set(paths).size).toBe(paths.length);
  for (const path of paths.filter((it) => it.includes("?v=") || GAME_MODULE.test(it))) {
    const contents = await (await page.request.get(host.url + path)).body();
    expect(path).toContain(createHash("sha256").update(contents).digest("hex").slice(0, 12));
  }
});

test("the game's download does not wait for the page's script", async ({ page, host }) => {
  await page.route(/\.(js|wasm)$/, () => {});
  const asked = page.waitForRequest(GAME_MODULE);
  await page.goto(host.url, { waitUntil: "commit" });
  await asked;
});

test("the panel works after 400 KB with brotli", async ({ page, host }) => {
  await page.route(new RegExp(`${GAME_MODULE.source}|/assets/|/rainline-\\w+\\.js$`), () => {});
  const urls: string[] = [];
  page.on("response", (response) => urls.push(response.url()));
  const panel = new Panel(page);
  await panel.open(host.url);
  await panel.type("air.gravity", "12");
  await panel.expectFragment("#v=1&preset=default&air.gravity=12");

  let bytes = 0;
  for (const url of urls) bytes += brotliCompressSync(await (await page.request.get(url)).body()).length;
  console.log(`The panel took ${bytes} bytes, in ${urls.length} files.`);
  expect(bytes).toBeLessThanOrEqual(PANEL_BUDGET_BYTES);
});
