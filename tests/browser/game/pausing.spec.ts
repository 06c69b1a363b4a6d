// Pointer lock, and everything else that stops and starts the clock.

import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";

async function expectClockStopped(game: GamePage): Promise<void> {
  await game.expectPaused();
  const { tick } = await game.state();
  await game.passAnimationFrames();
  expect((await game.state()).tick).toBe(tick);
}

test("a click locks the pointer and runs the clock, and Esc stops it", async ({ game }) => {
  await expectClockStopped(game);
  await game.play();
  await expect(game.playButton).toBeHidden();
  await game.runTicks(1);
  await game.page.keyboard.press("Escape");
  await expectClockStopped(game);
});

test("a lock that the browser ends pauses the game", async ({ game }) => {
  await game.play();
  await game.page.evaluate(() => document.exitPointerLock());
  await expectClockStopped(game);
});

test("a refused lock leaves a prompt, and the next click plays", async ({ game }) => {
  // The cooldown follows only an Esc that the browser itself handled, which no test can press.
  const canvas = game.page.locator("canvas");
  await canvas.evaluate((node) => {
    node.requestPointerLock = () => Promise.reject(new DOMException("Too soon.", "SecurityError"));
  });
  await game.playButton.click();
  await canvas.evaluate((node) => Reflect.deleteProperty(node, "requestPointerLock"));
  await expect(game.page.getByText("click again")).toBeVisible();
  await expectClockStopped(game);

  await game.play();
  await game.runTicks(1);
});

test("raw mouse input is asked for first, and plain input where there is none", async ({ game }) => {
  const canvas = game.page.locator("canvas");
  const askedForRaw = await canvas.evaluateHandle((node) => {
    const requests: boolean[] = [];
    node.requestPointerLock = (options) => {
      const raw = options?.unadjustedMovement === true;
      requests.push(raw);
      if (raw) return Promise.reject(new DOMException("No raw input.", "NotSupportedError"));
      return Element.prototype.requestPointerLock.call(node);
    };
    return requests;
  });
  await game.play();
  await canvas.evaluate((node) => Reflect.deleteProperty(node, "requestPointerLock"));
  expect((await askedForRaw.jsonValue()).slice(0, 2)).toEqual([true, false]);
});

test("the view stays put as the lock comes and goes", async ({ game }) => {
  const { mouse } = game.page;
  const before = await game.advance(1, { yaw: 0.5, pitch: 0.2 });
  await mouse.move(600, 20);
  await game.play();
  // Browsers can report the pointer's leap to the lock as the first motion.
  await mouse.move(330, 10);
  await game.runTicks(1);
  await game.pause();
  await mouse.move(20, 300, { steps: 3 });
  await game.play();

  const after = await game.runTicks(1);
  expect(after.yaw).toBeCloseTo(before.yaw, 4);
  expect(after.pitch).toBeCloseTo(before.pitch, 4);
});

test("a hidden tab pauses, and stays paused when it is shown again", async ({ game }) => {
  // Playwright keeps every page visible, so the page is told what a browser would tell it.
  const setHidden = (hidden: boolean): Promise<void> =>
    game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await game.play();
  await setHidden(true);
  const { tick } = await game.state();
  await setHidden(false);
  await expectClockStopped(game);
  expect((await game.state()).tick).toBe(tick);
});

test("a long frame does not fast-forward", async ({ game }) => {
  const stallSeconds = 3;
  await game.play();
  await game.runTicks(1);
  const ticksTaken = await game.page.evaluate(async (seconds) => {
    const before = rainline.state().tick;
    const end = performance.now() + seconds * 1000;
    while (performance.now() < end);
    while (rainline.state().tick === before) await new Promise(requestAnimationFrame);
    return rainline.state().tick - before;
  }, stallSeconds);
  expect(ticksTaken / (await game.panel.get("time.tick_rate"))).toBeLessThan(stallSeconds / 10);
});
