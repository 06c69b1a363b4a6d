// What a frame costs the GPU in each tier, beside the stock scene.

import { type Page, test } from "@playwright/test";
import { Studio, watchGpu } from "../support/studio.ts";
import { scoreUpscalers } from "../support/upscaling.ts";
import { HAS_GPU, driveGame, timeFrames, watchFrames } from "./support/frames.ts";
import { type Case, printRow, quantile } from "./support/rows.ts";
import { BothHosted } from "./support/stock.ts";

const [WIDTH, WARM_UP, FRAMES] = HAS_GPU ? [1920, 30, 200] : [1280, 3, 5];
const TIERS = [
  { quality: "low", upscaler: "spatial" },
  { quality: "medium", upscaler: "spatial" },
  { quality: "high", upscaler: "temporal" },
] as const;

async function gpuMs(page: Page): Promise<number> {
  return quantile((await timeFrames(page, WARM_UP, FRAMES)).gpu, 0.5);
}

test("frames of each tier and upscaler", async ({ page }) => {
  using host = await BothHosted.start();
  await Promise.all([watchGpu(page), watchFrames(page)]);
  await page.setViewportSize({ width: WIDTH, height: (WIDTH * 9) / 16 });
  await host.openStock(page, "bodies=20");
  const stock = await gpuMs(page);

  const studio = new Studio(page);
  await studio.open(`${host.url}?panel=hidden&quality=low`);
  await studio.enter("rooftops");
  await driveGame(page);
  for (const tier of TIERS) {
    const time = async (resolution: "half" | "native"): Promise<Case> => {
      await studio.configure({ ...tier, resolution });
      const ms = await gpuMs(page);
      return [`${resolution} size`, `${ms.toFixed(1)} ms; ${(ms / stock).toFixed(2)} of stock`];
    };
    printRow(`The GPU's time for a frame, on \`${tier.quality}\``, await time("half"), await time("native"));
  }
  console.error("SSIM against native, smoothed spatially and temporally:", await scoreUpscalers(studio));
});
