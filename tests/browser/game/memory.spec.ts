// A wasm memory never shrinks, so whatever a level leaves behind shows as growth.

import type { Page } from "@playwright/test";
import { IS_SOAK } from "../random/chance.ts";
import { LEVELS, visit } from "../random/levels.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

const CHANGES = 50;
const MINUTES = IS_SOAK ? 180 : 12;
const LIMIT_MB = 512;
/** Fights differ from one visit to the next. */
const SETTLING_MB = 5;

declare global {
  var gameMemory: WebAssembly.Memory;
}

test.beforeEach(async ({ page }) => {
  // The package is compiled from bytes, so only the game comes this way.
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.gameMemory = made.instance.exports["memory"] as WebAssembly.Memory;
      return made;
    };
  });
});

const megabytes = (page: Page): Promise<number> => page.evaluate(() => gameMemory.buffer.byteLength / 1e6);

test("memory stays flat over 50 changes of level", async ({ page, host }) => {
  const game = new GamePage(page);
  await game.open(`${host.url}?quality=low`);

  const sizes = [await megabytes(page)];
  for (let change = 0; change < CHANGES; change++) {
    await visit(game, LEVELS[change % LEVELS.length] as string, change);
    await game.redrawAfter(() => game.advance(240, { forward: 1, fire: true }));
    sizes.push(await megabytes(page));
  }
  const [afterOneRound, last] = [sizes[LEVELS.length] as number, await megabytes(page)];
  console.log(
    `Wasm memory in MB, at the start and after each change: ${sizes.map((size) => size.toFixed(1)).join(" ")}`,
  );
  expect(last).toBeLessThanOrEqual(LIMIT_MB);
  expect(last - afterOneRound).toBeLessThanOrEqual(SETTLING_MB);
});

test("memory stays flat through a long fight", async ({ page, host }) => {
  test.slow(IS_SOAK);
  const game = new GamePage(page);
  await game.open(`${host.url}?quality=low#level=arena&robot.damage=0.02`);
  const sizes = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    await game.redrawAfter(() =>
      page.evaluate(async () => {
        for (let tick = 0; tick < 7200; tick += 20) {
          const [jump, grenade] = [tick % 200 === 0, tick % 600 === 0];
          await rainline.advance(20, { forward: 1, yaw: tick / 60, fire: tick % 80 < 60, jump, grenade });
        }
      }),
    );
    sizes.push(await megabytes(page));
  }
  const [settled, last] = [sizes[MINUTES / 3] as number, await megabytes(page)];
  console.log(`Wasm memory after ${MINUTES / 3} minutes and after ${MINUTES}: ${settled} MB, ${last} MB`);
  expect((await game.state()).fight?.robots).toBeGreaterThan(0);
  expect(last).toBeLessThanOrEqual(LIMIT_MB);
  expect(last - settled).toBeLessThanOrEqual(SETTLING_MB);
});
