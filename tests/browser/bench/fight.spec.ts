// A fight in the rain with crowds of robots, beside the stock scene with as many moving bodies.

import { test } from "@playwright/test";
import { RIFLE, thing, yard } from "../support/fight.ts";
import { textFile } from "../support/files.ts";
import { Studio, watchGpu } from "../support/studio.ts";
import { HAS_GPU, driveGame, spareSoftware, timeFrames, watchFrames } from "./support/frames.ts";
import { type Case, mean, printRow, quantile } from "./support/rows.ts";
import { BothHosted } from "./support/stock.ts";

const KINDS = ["rusher", "buzzer", "gunner", "rusher", "gunner", "buzzer", "rusher", "grenadier"];
/** Every robot joins in, and few die. */
const TUNING = {
  "robot.sight": 200,
  "robot.damage": 0.01,
  "sticky.damage": 0,
  "frag.damage": 20,
  "mood.rush_time": 0,
  "health.max": 1000,
};
const TICKS = 2400;
const [WIDTH, WARM_UP, FRAMES] = HAS_GPU ? [1920, 120, 1000] : [384, 120, 240];

/** Robots in a spiral round the spawn, among pillars, at night. */
function crowd(count: number) {
  const start = Math.random() * 2 * Math.PI;
  const place = (index: number, of: number, turn: number) => {
    const radius = 8 + 52 * Math.sqrt(index / of);
    return [radius * Math.cos(start + index * turn), radius * Math.sin(start + index * turn)] as const;
  };
  const robots = Array.from({ length: count }, (_, i) =>
    thing(KINDS[i % KINDS.length] ?? "", ...place(i, count, 2.4)),
  );
  const pillars = Array.from({ length: 60 }, (_, i) => place(i, 60, 1.1)).map(([x, z]) => ({
    box: { center: [x, 1.5, z], size: [2, 3, 2] },
  }));
  const { name, buffer } = yard(`crowd-${count}`, [RIFLE, ...robots], pillars);
  return textFile(name, JSON.stringify({ ...(JSON.parse(buffer.toString()) as object), daylight: false }));
}

function timeTicks(studio: Studio): Promise<number> {
  return studio.page.evaluate(async (ticks) => {
    const began = performance.now();
    for (let tick = 0; tick < ticks; tick += 20) {
      await rainline.advance(20, {
        forward: 1,
        yaw: tick / 200,
        pitch: -0.05,
        fire: true,
        grenade: tick % 240 === 0,
      });
    }
    return (performance.now() - began) / ticks;
  }, TICKS);
}

test("a fight with 200 robots, and with 2,000", async ({ browser }, info) => {
  using host = await BothHosted.start();
  const [ticks, frames, spreads]: [Case[], Case[], Case[]] = [[], [], []];
  for (const count of [200, 2000]) {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: (WIDTH * 9) / 16 } });
    await Promise.all([watchGpu(page), watchFrames(page)]);
    await host.openStock(page, `bodies=${count}`);
    await spareSoftware(page);
    const stock = mean((await timeFrames(page, WARM_UP, FRAMES)).cpu);

    const studio = new Studio(page);
    await studio.open(`${host.url}?panel=hidden&quality=low`);
    await spareSoftware(page);
    await studio.enter(crowd(count), { quality: "high", upscaler: "temporal" });
    await studio.tune(TUNING);
    await driveGame(page);
    const { cpu, gpu } = await timeFrames(page, WARM_UP, FRAMES);
    const robots = `${count} robots (${(await studio.state()).fight?.robots} left)`;
    if (HAS_GPU) await page.screenshot({ path: info.outputPath(`${count}.png`) });
    frames.push([robots, `${mean(cpu).toFixed(2)} ms; ${(mean(cpu) / stock).toFixed(2)} of stock`]);
    const whole = cpu.map((ms, frame) => ms + (gpu[frame] ?? NaN));
    const [median, slow] = [quantile(whole, 0.5), quantile(whole, 0.99)];
    spreads.push([robots, `${median.toFixed(1)} ms; 99th percentile ${(slow / median).toFixed(2)}×`]);
    ticks.push([`${count} robots`, `${(await timeTicks(studio)).toFixed(3)} ms`]);
    await page.close();
  }
  printRow("The CPU's time for a fight's frame, on `high`", ...(frames as [Case, Case]));
  if (HAS_GPU) printRow("The whole frame at 1080p, median", ...(spreads as [Case, Case]));
  printRow("A fight's tick, without drawing", ...(ticks as [Case, Case]));
});
