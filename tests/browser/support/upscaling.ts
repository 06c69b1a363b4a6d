// How near each upscaler comes to the native picture.

import { ssim } from "ssim.js";
import type { Settings } from "../../../web/settings/schema.ts";
import type { Photo, Studio } from "./studio.ts";

const FRAMES = 12;

/** Runs across the garage while turning, at two ticks a frame, and returns the last frame. */
async function runPast(studio: Studio, settings: Partial<Settings>): Promise<Photo> {
  // Rain is drawn after the upscaler, so it would flatter all alike.
  await studio.enter("rooftops", { quality: "high", rain: 0, ...settings });
  const input = (frame: number) => ({ forward: 1, right: 0.4, yaw: 0.011 * frame, pitch: 0.003 * frame });
  await studio.advance(60, input(0));
  for (let frame = 1; frame < FRAMES; frame++) {
    // Only the temporal upscaler needs the frames before to have been drawn.
    if (settings.upscaler === "temporal") await studio.shoot(input(frame), 2);
    else await studio.advance(2, input(frame));
  }
  return studio.shoot(input(FRAMES), 2);
}

/** The SSIM of each upscaler at half size, against the native picture with each kind of anti-aliasing. */
export async function scoreUpscalers(studio: Studio) {
  const natives: Photo[] = [];
  for (const upscaler of ["spatial", "temporal"] as const) {
    natives.push(await runPast(studio, { upscaler, resolution: "native" }));
  }
  const scoresOf = async (upscaler: Settings["upscaler"]): Promise<number[]> => {
    const half = await runPast(studio, { upscaler, resolution: "half" });
    return natives.map((native) => ssim(half, native, { downsample: false }).mssim);
  };
  return {
    bilinear: await scoresOf("bilinear"),
    spatial: await scoresOf("spatial"),
    temporal: await scoresOf("temporal"),
  };
}
