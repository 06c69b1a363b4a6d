// Times frames one at a time, so that a GPU in software never takes a core from the one being timed.

import type { Page } from "@playwright/test";

declare global {
  /** The time that the page's thread has spent on frames and ticks. */
  var busyMs: number;
}

export const HAS_GPU = process.env["RAINLINE_GPU"] === "1";

/** Call before the page opens. */
export async function watchFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.busyMs = 0;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        const began = performance.now();
        draw(time);
        busyMs += performance.now() - began;
      });
  });
}

/** Makes `drawFrame` the game's two ticks of running, turning, firing and throwing, and the picture of them. */
export function driveGame(page: Page): Promise<void> {
  return page.evaluate(() => {
    let count = 0;
    window.drawFrame = async () => {
      const [{ frames }, began] = [rainline.stats(), performance.now()];
      await rainline.advance(2, {
        forward: 0.2,
        yaw: count++ / 100,
        pitch: -0.05,
        fire: true,
        grenade: count % 300 > 290,
      });
      busyMs += performance.now() - began;
      do await new Promise((done) => requestAnimationFrame(done));
      while (rainline.stats().frames === frames);
    };
  });
}

/** In milliseconds for each frame: the page's thread, and from its end until the GPU has finished. */
export function timeFrames(
  page: Page,
  warmUp: number,
  count: number,
): Promise<{ cpu: number[]; gpu: number[] }> {
  return page.evaluate(
    async (frames) => {
      const [cpu, gpu] = [[] as number[], [] as number[]];
      for (let frame = 0; frame < frames.warmUp + frames.count; frame++) {
        window.busyMs = 0;
        await drawFrame();
        const began = performance.now();
        cpu.push(busyMs);
        await gpuDevice.queue.onSubmittedWorkDone();
        gpu.push(performance.now() - began);
      }
      return { cpu: cpu.slice(frames.warmUp), gpu: gpu.slice(frames.warmUp) };
    },
    { warmUp, count },
  );
}

/** Frames are still recorded whole, but a GPU in software, which takes a second over each, is not handed them. */
export async function spareSoftware(page: Page): Promise<void> {
  if (!HAS_GPU) await page.evaluate(() => void (GPUQueue.prototype.submit = () => undefined));
}
