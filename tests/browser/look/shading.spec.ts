// Cel shading, the HUD and the treatments, each shown by the pixels that it changes.

import { RIFLE, thing, yard } from "../support/fight.ts";
import { textFile } from "../support/files.ts";
import { expect } from "../support/fixtures.ts";
import { difference, pixelsOf, type Region, shareOf, test } from "../support/studio.ts";

const MIDDLE: Region = [0.4, 0.4, 0.6, 0.6];
const HEALTH: Region = [0, 0.8, 0.2, 1];
const LEFT_EDGE: Region = [0, 0.3, 0.04, 0.6];
const SKY: Region = [0.3, 0.15, 0.7, 0.3];

const isRed = ([red = 0, green = 0, blue = 0]: number[]): boolean => red > 1.3 * Math.max(green, blue);

test("every tunable of rain and shading changes the first picture", async ({ studio }) => {
  await studio.enter("rooftops");
  const schema = await studio.page.evaluate(() => rainline.tuning.schema());
  // These two need a run and a slope, and have tests of their own.
  const own = schema.filter(({ key }) => /^(rain|shading)\.(?!speed_lines|slope_margin)/.test(key));
  expect(own).toHaveLength(20);
  const usual = await studio.shoot();
  for (const { key, min, max, default: value } of own) {
    await studio.tune({ [key]: value - min > max - value ? min : max });
    expect(difference(usual, await studio.shoot()), key).toBeGreaterThan(0.002);
    await studio.tune({ [key]: value });
  }
  expect(difference(usual, await studio.shoot())).toBe(0);
});

test("light falls in flat bands, unless they are softened", async ({ studio }) => {
  // What moves is drawn with no grid.
  const drum = {
    arc: { base: [0, 0, -4], radii: [0, 2], height: 6, segments: 200 },
    color: [0.8, 0.8, 0.8],
    route: { spin: 0.001 },
  };
  const looks = { "rain.wetness": 0, "shading.specular": 0, "shading.shadows": 0, "shading.outline": 0 };
  await studio.enter(yard("drum", [], [drum]), { rain: 0 });
  await studio.tune(looks);
  const steepest = async (): Promise<number> => {
    const row = pixelsOf(await studio.shoot(), [0.32, 0.3, 0.68, 0.305]).map(([, green = 0]) => green);
    return Math.max(...row.slice(2).map((green, index) => Math.abs(green - (row[index] ?? 0))));
  };
  await studio.tune({ "shading.softness": 0.01 });
  const banded = await steepest();
  await studio.tune({ "shading.softness": 1 });
  expect(banded).toBeGreaterThan(1.5 * (await steepest()));
});

test("the gauges curve and stay sharp at half size, and the reticle stays where it is", async ({
  studio,
}) => {
  await studio.enter(yard("armed", [RIFLE]), { rain: 0 });
  expect(await studio.effectOfSetting("curvature", {}, HEALTH)).toBeGreaterThan(0.1);
  expect(await studio.effectOfSetting("curvature", {}, MIDDLE)).toBe(0);

  await studio.tune({ "shading.exposure": 0.25 });
  const inked = async () =>
    pixelsOf(await studio.shoot(), HEALTH).map((pixel) => pixel.every((it) => it > 235));
  const native = await inked();
  expect(native.filter(Boolean).length).toBeGreaterThan(50);
  await studio.configure({ resolution: "half" });
  expect(await inked()).toEqual(native);
  expect(await studio.stats()).toMatchObject({ scene_width: 192, surface_width: 384 });
});

test("lines stream past at speed, unless bob is off", async ({ studio }) => {
  await studio.enter(yard("run", []), { rain: 0 });
  expect(await studio.effectOf("shading.speed_lines", [1, 100])).toBe(0);
  await studio.advance(120, { forward: 1, sprint: true });
  expect(await studio.effectOf("shading.speed_lines", [1, 100])).toBeGreaterThan(0.003);
  expect(await studio.effectOf("shading.speed_lines", [1, 100], {}, MIDDLE)).toBe(0);
  await studio.configure({ bob: 0 });
  expect(await studio.effectOf("shading.speed_lines", [1, 100])).toBe(0);
});

test("a screen in the world shows the player's speed", async ({ studio }) => {
  const screens = [{ shows: "speed", position: [0, 400, -900], width: 700 }];
  const solids = [{ box: { center: [0, -0.5, 0], size: [99, 1, 99] } }];
  await studio.enter(
    textFile(
      "screen.json",
      JSON.stringify({ daylight: true, spawn: { position: [0, 0.01, 0] }, markers: { screens }, solids }),
    ),
    {
      rain: 0,
      bob: 0,
    },
  );
  await studio.tune({ "shading.fog": 0 });
  const figure: Region = [0.37, 0.14, 0.53, 0.25];
  const still = await studio.shoot();
  expect(difference(still, await studio.shoot({}, 30), figure)).toBe(0);
  expect(difference(still, await studio.shoot({ forward: 1 }, 30), figure)).toBeGreaterThan(0.1);
});

test("the gun counts its rounds, shows its element, and flashes unless told not to", async ({ studio }) => {
  const readout: Region = [0.62, 0.8, 0.72, 0.94];
  const muzzle: Region = [0.53, 0.58, 0.66, 0.8];
  await studio.enter(yard("gun", [RIFLE, thing("fire_ammo", 0, 1.5)]), { rain: 0 });
  await studio.tune({ "rain.wetness": 0 });
  const full = await studio.shoot({}, 120);
  expect(await studio.effectOfSetting("flashes", {}, muzzle)).toBe(0);
  await studio.advance(1, { fire: true });
  expect(await studio.effectOfSetting("flashes", {}, muzzle)).toBeGreaterThan(0.5);

  const fired = await studio.shoot({}, 300);
  expect(difference(full, fired, readout)).toBeGreaterThan(0.03);
  await studio.advance(1, { interact: true, yaw: Math.PI });
  expect(shareOf(await studio.shoot({}, 300), isRed, muzzle)).toBeGreaterThan(
    shareOf(fired, isRed, muzzle) + 0.01,
  );
});

test("an enemy is outlined in red, a blast fills its place, and a hot mood burns at the edges", async ({
  studio,
}) => {
  await studio.enter(yard("mood", [RIFLE, thing("dummy", 0, -9), thing("barrel", 1, -9)]), { rain: 0 });
  const calm = await studio.shoot();
  await studio.tune({ "shading.outline": 0 });
  expect(shareOf(calm, isRed, MIDDLE)).toBeGreaterThan(shareOf(await studio.shoot(), isRed, MIDDLE) + 0.01);
  expect(shareOf(calm, isRed, LEFT_EDGE)).toBe(0);

  await studio.tune({ "mood.heated": 1, "mood.furious": 2, "mood.berserk": 3 });
  const aim = { yaw: -0.11, pitch: -0.12, aim: true };
  await studio.advance(60, aim);
  await expect
    .poll(async () => (await studio.advance(4, { ...aim, fire: true })).fight?.robots, { intervals: [0] })
    .toBe(0);
  const blast = await studio.shoot({}, 12);
  expect(shareOf(blast, ([red = 0, , blue = 0]) => red > 230 && blue < 200, MIDDLE)).toBeGreaterThan(0.3);
  expect((await studio.state()).fight?.temper).toBe("berserk");
  expect(shareOf(blast, isRed, LEFT_EDGE)).toBeGreaterThan(0.1);
});

test("Deadeye turns the picture to sepia", async ({ studio }) => {
  await studio.enter(yard("slow", [RIFLE, thing("dummy", -12, -30)]), { rain: 0 });
  await studio.tune({ "deadeye.gain": 1 });
  for (const crouch of [false, true, false]) await studio.advance(40, { forward: 1, sprint: true, crouch });
  const isWarm = ([red = 0, , blue = 0]: number[]): boolean => red > blue + 20;
  expect(shareOf(await studio.shoot({}, 120), isWarm, SKY)).toBe(0);
  expect(shareOf(await studio.shoot({ deadeye: true }, 10), isWarm, SKY)).toBe(1);
});
