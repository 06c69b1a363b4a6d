// The extruder, with a real mouse, keys and a gamepad.

import { DRAWING_YARD } from "../support/fight.ts";
import { drop } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";

async function takeTheTool(game: GamePage): Promise<void> {
  await drop(game.page, DRAWING_YARD);
  await expect.poll(() => game.panel.link()).toContain("drawing-yard");
  await game.advance(30);
  await game.advance(1, { interact: true });
  await game.advance(40);
}

const depthOf = (game: GamePage) => expect.poll(async () => (await game.state()).extruder?.selected?.depth);

test("the mouse draws a shape, the wheel and the keys move it, and the right button destroys it", async ({
  game,
}) => {
  const { mouse, keyboard } = game.page;
  await takeTheTool(game);
  await game.play();
  // The first motion after the lock is dropped.
  await mouse.move(200, 300);
  await mouse.move(200, 299);
  await game.runTicks(2);
  const { yaw, pitch } = await game.state();
  const corners = [];
  await mouse.down();
  for (const [x, y] of [
    [400, 299],
    [400, 99],
    [200, 99],
    [200, 299],
  ] as const) {
    await game.runTicks(2);
    await mouse.move(x, y);
    corners.push(await game.runTicks(2));
  }
  await mouse.up();
  await depthOf(game).toBeCloseTo(1);
  // Where each corner's look meets the wall gives the area, by the shoelace formula.
  const points = [{ yaw, pitch }, ...corners].map((look) => ({
    x: -8 * Math.tan(look.yaw),
    y: (8 * Math.tan(look.pitch)) / Math.cos(look.yaw),
  }));
  const area = points
    .slice(1)
    .reduce((sum, to, i) => sum + (points[i]?.x ?? 0) * to.y - (points[i]?.y ?? 0) * to.x, 0);
  expect(area / 2).toBeGreaterThan(2);
  expect((await game.state()).extruder?.selected?.area).toBeCloseTo(area / 2, 1);

  await mouse.wheel(0, -100);
  await depthOf(game).toBeCloseTo(1.6);
  await mouse.wheel(0, 100);
  await depthOf(game).toBeCloseTo(1);
  await keyboard.down("KeyF");
  await depthOf(game).toBeCloseTo(6);
  await keyboard.up("KeyF");
  await keyboard.down("KeyQ");
  await depthOf(game).toBeCloseTo(0.08);
  await keyboard.up("KeyQ");

  await mouse.move(300, 199);
  await game.runTicks(2);
  await mouse.down({ button: "right" });
  await mouse.up({ button: "right" });
  await expect.poll(async () => (await game.state()).extruder?.extrusions).toBe(0);
});

test("a gamepad selects and pushes the foundry's first shape, and resets the stage", async ({ game }) => {
  await game.page.evaluate(() => (location.hash = "level=foundry"));
  await expect
    .poll(async () => (await game.state()).extruder)
    .toMatchObject({ ability: "move", stages_done: 0 });
  await expect(game.page.locator("#controls")).toContainText("Push and pull");
  await game.advance(60, { pitch: -0.22 });
  // Playwright has no gamepad to plug in.
  const hold = (button: number) =>
    game.page.evaluate((held) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      navigator.getGamepads = () => [null, { mapping: "standard", axes: [0, 0, 0, 0], buttons } as never];
    }, button);
  await game.play();
  await hold(7);
  await depthOf(game).toBeCloseTo(2.4);
  await hold(5);
  await depthOf(game).toBeGreaterThan(5);
  await hold(2);
  await depthOf(game).toBeUndefined();
  await hold(7);
  await game.advance(60, { pitch: -0.22 });
  await game.advance(30, { pitch: -0.22, fire: true });
  await depthOf(game).toBeCloseTo(2.4);
  await hold(-1);
});
