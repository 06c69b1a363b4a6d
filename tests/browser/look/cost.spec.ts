// What a frame takes, and what the upscalers give back.

import { RIFLE, thing, yard } from "../support/fight.ts";
import { expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { difference, test } from "../support/studio.ts";
import { scoreUpscalers } from "../support/upscaling.ts";

const KINDS = ["rusher", "buzzer", "gunner", "grenadier"];

function crowd(count: number) {
  const robots = Array.from({ length: count }, (_, i) =>
    thing(KINDS[i % KINDS.length] ?? "", (i % 20) * 1.5 - 3, -15 - Math.floor(i / 20) * 2),
  );
  return yard(`crowd-${count}`, [RIFLE, ...robots]);
}

test("no pipeline is made after loading, in any tier, level or fight", async ({ studio }) => {
  expect(studio.pipelinesAtStart).toBeGreaterThan(20);
  for (const level of ["rooftops", crowd(8)] as const) {
    await studio.enter(level);
    for (const [quality, upscaler, resolution] of [
      ["low", "spatial", "native"],
      ["medium", "spatial", "half"],
      ["high", "temporal", "half"],
    ] as const) {
      await studio.configure({ quality, upscaler, resolution });
      await studio.shoot({ fire: true, grenade: quality === "low", forward: 1 }, 150);
    }
  }
  await studio.redrawAfter(() => studio.page.keyboard.press("KeyO"));
  await studio.page.keyboard.press("KeyO");
  expect(await studio.page.evaluate(() => pipelinesMade)).toBe(studio.pipelinesAtStart);
});

test("200 robots take as many draw calls as 4", async ({ studio }) => {
  const seen = async (count: number) => {
    await studio.enter(crowd(count), { rain: 0 });
    return { photo: await studio.shoot(), calls: (await studio.stats()).draw_calls };
  };
  const [few, many] = [await seen(4), await seen(200)];
  expect(difference(few.photo, many.photo, [0.5, 0.45, 1, 0.56])).toBeGreaterThan(0.2);
  expect(many.calls).toBe(few.calls);
});

test("at half size, in motion, each upscaler is nearer the native picture than bilinear is", async ({
  studio,
}) => {
  const { bilinear, spatial, temporal } = await scoreUpscalers(studio);
  console.log({ bilinear, spatial, temporal });
  bilinear.forEach((score, native) => {
    expect(spatial[native]).toBeGreaterThan(score);
    expect(temporal[native]).toBeGreaterThan(score);
  });
});

test("a slow GPU is given a smaller scene, and the surface keeps its size", async ({ studio }) => {
  await studio.enter("rooftops", { resolution: "auto" });
  await studio.play();
  await studio.page.waitForFunction(() => rainline.stats().scene_width === 192);
  expect((await studio.stats()).surface_width).toBe(384);
});

test("the first launch times the tiers, and the next remembers", async ({ page, host }) => {
  const game = new GamePage(page);
  await game.open(host.url);
  // Software can hold no more.
  expect(await page.evaluate(() => rainline.settings.get().measuredQuality)).toBe("low");
  expect((await game.stats()).frames).toBeGreaterThan(2);

  await page.evaluate(() => rainline.settings.set({ measuredQuality: "medium" }));
  await page.reload();
  await game.ready();
  await game.advance(0);
  expect((await game.stats()).quality).toBe("medium");

  await page.evaluate(() => rainline.settings.set({ quality: "auto" }));
  await page.waitForFunction(() => rainline.settings.get().measuredQuality === "low");
});
