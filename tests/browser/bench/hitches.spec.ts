// The longest frames of a page's first fight, where all that happens is happening for the first time.

import { test } from "@playwright/test";
import { GamePage } from "../support/game-page.ts";
import { watchGpu } from "../support/studio.ts";
import { driveGame, spareSoftware, timeFrames, watchFrames } from "./support/frames.ts";
import { printRow, quantile } from "./support/rows.ts";
import { BothHosted } from "./support/stock.ts";

const FRAMES = 1800;

test("the first half minute of the arena", async ({ page }) => {
  using host = await BothHosted.start();
  await Promise.all([watchGpu(page), watchFrames(page)]);
  await new GamePage(page).open(
    `${host.url}?quality=low#level=arena&portal.rest=0&portal.surge=20&robot.damage=0.02`,
  );
  await spareSoftware(page);
  await driveGame(page);
  const { cpu } = await timeFrames(page, 1, FRAMES);
  const ms = (share: number) => `${quantile(cpu, share).toFixed(1)} ms`;
  printRow(
    "The CPU's time for a first fight's frames",
    ["the 99th percentile", ms(0.99)],
    ["the longest", ms(1)],
  );
});
