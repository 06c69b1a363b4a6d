// Rain and water, each shown by the pixels that it changes.

import { brush, entity, textFile } from "../support/files.ts";
import { expect } from "../support/fixtures.ts";
import { difference, type Region, shareOf, test } from "../support/studio.ts";

const box = (center: number[], size: number[], more: object = {}) => ({ box: { center, size, ...more } });

/** A sign ahead, a wall to the right, and a slope of 45° behind. */
const YARD = textFile(
  "wet-yard.json",
  JSON.stringify({
    spawn: { position: [0, 0.01, 0] },
    solids: [
      box([0, -0.5, 0], [80, 1, 80]),
      { ...box([0, 2.5, -9], [5, 1, 0.2]), look: "neon_pink" },
      box([2.1, 4, 0], [1, 8, 8]),
      box([0, 0, 5.5], [8, 5, 5], { rotation: [0.382683, 0, 0, 0.923879] }),
    ],
  }),
);
const AT_THE_FLOOR = { yaw: Math.PI / 2, pitch: -1.2 };
const AT_THE_WALL = { yaw: -Math.PI / 2, pitch: 0.1 };
const AT_THE_SLOPE = { yaw: Math.PI, pitch: -0.1 };
const MIDDLE: Region = [0.3, 0.3, 0.7, 0.7];
/** Where the sign's image falls, and the floor between that and the sign. */
const IMAGE: Region = [0.42, 0.81, 0.58, 0.86];
const BEFORE_THE_IMAGE: Region = [0.42, 0.68, 0.58, 0.74];

const isPink = ([red = 0, green = 0]: number[]): boolean => red > 150 && green < red * 0.6;

/** A room in TrenchBroom's format, 10 m across. */
function room(name: string, hasRoof: boolean) {
  const walls = [
    brush([-210, -210, 0], [-200, 210, 160]),
    brush([200, -210, 0], [210, 210, 160]),
    brush([-210, -210, 0], [210, -200, 160]),
    brush([-210, 200, 0], [210, 210, 160]),
  ];
  const roof = hasRoof ? brush([-210, -210, 160], [210, 210, 164]) : "";
  const solids = brush([-900, -900, -10], [900, 900, 0]) + walls.join("") + roof;
  return textFile(name, entity("worldspawn", solids) + entity("info_player_start", '"origin" "0 0 24"'));
}

test("a sign is mirrored in a puddle, and not in dry concrete", async ({ studio }) => {
  await studio.enter(YARD, { rain: 0, quality: "high" });
  await studio.tune({ "rain.puddles": 1, "rain.ripples": 0, "shading.lamps": 0 });
  const wet = await studio.shoot();
  expect(shareOf(wet, isPink, IMAGE)).toBeGreaterThan(0.9);
  // The skyline has some pink of its own.
  expect(shareOf(wet, isPink, BEFORE_THE_IMAGE)).toBeLessThan(0.05);
  expect(await studio.effectOf("rain.ripples", [1, 0], {}, [0.3, 0.75, 0.7, 0.92])).toBeGreaterThan(0.05);

  await studio.tune({ "shading.reflections": 0 });
  expect(shareOf(await studio.shoot(), isPink, IMAGE)).toBe(0);
  await studio.tune({ "shading.reflections": 1, "rain.wetness": 0 });
  expect(shareOf(await studio.shoot(), isPink, IMAGE)).toBe(0);
});

test("low quality mirrors no sign and draws no rain", async ({ studio }) => {
  await studio.enter(YARD, { quality: "low", upscaler: "temporal" });
  await studio.tune({ "rain.puddles": 1, "shading.lamps": 0 });
  expect(shareOf(await studio.shoot(), isPink, IMAGE)).toBe(0);
  expect(await studio.effectOf("rain.amount", [2, 0])).toBe(0);
  expect((await studio.stats()).upscaler).toBe("spatial");
});

test("floors ripple, walls drip, and a slope does both", async ({ studio }) => {
  await studio.enter(YARD, { rain: 0 });
  // Otherwise each would show the other's water.
  await studio.tune({ "shading.reflections": 0, "shading.bloom": 0 });
  const seen = async (view: object) => ({
    ripples: (await studio.effectOf("rain.ripples", [3, 0], view, MIDDLE)) > 0,
    drips: (await studio.effectOf("rain.drips", [3, 0], view, MIDDLE)) > 0,
  });
  expect(await seen(AT_THE_FLOOR)).toEqual({ ripples: true, drips: false });
  expect(await seen(AT_THE_WALL)).toEqual({ ripples: false, drips: true });
  expect(await seen(AT_THE_SLOPE)).toEqual({ ripples: true, drips: true });
});

test("ripples and drips move with time, and stop with the rain", async ({ studio }) => {
  await studio.enter(YARD, { rain: 0 });
  await studio.tune({ "shading.reflections": 0, "shading.bloom": 0, "rain.puddles": 1 });
  const motion = async (view: object) =>
    difference(await studio.shoot(view), await studio.shoot(view, 20), MIDDLE);
  for (const view of [AT_THE_FLOOR, AT_THE_WALL]) expect(await motion(view)).toBeGreaterThan(0.02);
  await studio.tune({ "rain.amount": 0 });
  for (const view of [AT_THE_FLOOR, AT_THE_WALL]) expect(await motion(view)).toBe(0);
});

test("in an imported level, rain falls, splashes and wets, but not under a roof", async ({ studio }) => {
  const weather = async () => ({
    falls: await studio.effectOfSetting("rain", { pitch: 0.3 }),
    splashes: await studio.effectOf("rain.splash", [0.3, 0], { pitch: -0.6 }),
    wets: await studio.effectOf("rain.wetness", [1, 0], { pitch: -0.3 }),
  });
  await studio.enter(room("roofless.map", false));
  const outdoors = await weather();
  expect(outdoors.falls).toBeGreaterThan(0.02);
  expect(outdoors.splashes).toBeGreaterThan(0.002);
  expect(outdoors.wets).toBeGreaterThan(0.7);

  await studio.enter(room("roofed.map", true));
  await studio.tune({ "rain.wind": 30, "rain.amount": 2 });
  expect(await weather()).toEqual({ falls: 0, splashes: 0, wets: 0 });
});

test("the weather goes on while the player has paused, unless they want less motion", async ({ studio }) => {
  await studio.enter("rooftops", { resolution: "half" });
  await studio.play();
  await studio.pause();
  const [{ frames }, { tick }] = [await studio.stats(), await studio.state()];
  await studio.page.waitForFunction((before) => rainline.stats().frames > before + 3, frames);
  expect((await studio.state()).tick).toBe(tick);

  await studio.redrawAfter(() => studio.page.emulateMedia({ reducedMotion: "reduce" }));
  await studio.passAnimationFrames();
  const still = (await studio.stats()).frames;
  await studio.passAnimationFrames();
  expect((await studio.stats()).frames).toBe(still);
  await studio.page.emulateMedia({ reducedMotion: null });
});
