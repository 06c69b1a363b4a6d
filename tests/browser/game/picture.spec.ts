// What WebGPU draws, and at what size.

import { expect, test } from "../support/fixtures.ts";
import { type GamePage, SMALL_SCREEN } from "../support/game-page.ts";
import { countShades, fractionChanged, takePicture } from "../support/picture.ts";

async function surfaceSize(game: GamePage): Promise<number[]> {
  const { surface_width, surface_height } = await game.stats();
  return [surface_width, surface_height];
}

test("the picture is a scene, still while paused, and changes as the player runs", async ({ game }) => {
  await game.redrawAfter(() => game.advance(1));
  const atSpawn = await takePicture(game.page);
  expect(countShades(atSpawn)).toBeGreaterThan(30);
  expect(fractionChanged(atSpawn, await takePicture(game.page))).toBe(0);

  const [, , z] = (await game.state()).position;
  await game.play();
  await game.page.keyboard.down("KeyW");
  await game.page.waitForFunction((start) => rainline.state().position[2] < start - 3, z);
  await game.page.keyboard.up("KeyW");
  await game.pause();
  expect(fractionChanged(atSpawn, await takePicture(game.page))).toBeGreaterThan(0.1);
});

test("the field of view changes the picture, which the paused overlay leaves in view", async ({ game }) => {
  await game.panel.button("Settings").click();
  await game.redrawAfter(() => game.panel.type("fieldOfView", "60"));
  const narrow = await takePicture(game.page);
  await game.redrawAfter(() => game.panel.type("fieldOfView", "100"));
  const wide = await takePicture(game.page);
  expect(fractionChanged(narrow, wide)).toBeGreaterThan(0.1);
  expect(fractionChanged(wide, await takePicture(game.page, { overlay: true }))).toBeLessThan(0.4);
});

test("the surface follows the window and the pixel ratio, up to a cap", async ({ game }) => {
  const devTools = await game.page.context().newCDPSession(game.page);
  const setScreen = (width: number, height: number, deviceScaleFactor: number): Promise<void> =>
    game.redrawAfter(() =>
      devTools.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor,
        mobile: false,
      }),
    );
  const { viewport, deviceScaleFactor } = SMALL_SCREEN;
  await game.panel.button("Hide panel").click();
  await expect
    .poll(() => surfaceSize(game))
    .toEqual([viewport.width * deviceScaleFactor, viewport.height * deviceScaleFactor]);

  await setScreen(80, 50, 1);
  await expect.poll(() => surfaceSize(game)).toEqual([80, 50]);
  // Moving to another monitor changes only the ratio.
  await setScreen(80, 50, 1.5);
  await expect.poll(() => surfaceSize(game)).toEqual([120, 75]);

  // 8192 device pixels wide: the surface keeps the shape at half of that.
  await setScreen(2048, 4, 4);
  await expect.poll(() => surfaceSize(game)).toEqual([4096, 8]);

  await setScreen(viewport.width, viewport.height, deviceScaleFactor);
  await game.panel.button("Show panel").click();
});
