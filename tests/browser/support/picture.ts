import type { Page } from "@playwright/test";

/** Brightness, 0 to 255, of each pixel of a shrunken screenshot. */
export type Picture = number[];

/** A step in brightness that dithering does not make. */
const VISIBLE_STEP = 8;

const SIDE = 32;

/** What is on screen where the game's canvas is. Thin lines fall between its pixels, unless those are `averaged`. */
export async function takePicture(page: Page, { overlay = false, averaged = false } = {}): Promise<Picture> {
  return (await pixels(page, overlay, averaged)).map((pixel) => Math.max(...pixel));
}

/** The colour in the middle of the canvas, this share of the way down. */
export async function colorAt(page: Page, down: number): Promise<Record<"red" | "green" | "blue", number>> {
  const [red = 0, green = 0, blue = 0] =
    (await pixels(page, false))[(Math.floor(down * SIDE) + 0.5) * SIDE] ?? [];
  return { red, green, blue };
}

async function pixels(page: Page, overlay: boolean, averaged = false): Promise<number[][]> {
  const clip = await page.locator("canvas").boundingBox();
  if (!clip) throw new Error("The canvas is not shown.");
  const style = overlay ? "" : "#stage > :not(canvas) { opacity: 0 !important; transition: none !important }";
  const png = await page.screenshot({ clip, style });
  return page.evaluate(
    async ([base64, size, isAveraged]) => {
      const bytes = Uint8Array.fromBase64(base64);
      const context = new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true });
      if (!context) throw new Error("No 2D canvas.");
      if (isAveraged) context.imageSmoothingQuality = "high";
      context.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, size, size);
      const { data } = context.getImageData(0, 0, size, size);
      return Array.from({ length: size * size }, (_, pixel) => [...data.subarray(pixel * 4, pixel * 4 + 3)]);
    },
    [png.toString("base64"), SIDE, averaged] as const,
  );
}

export function fractionChanged(before: Picture, after: Picture): number {
  const changed = before.filter((value, pixel) => Math.abs(value - (after[pixel] ?? 0)) > VISIBLE_STEP);
  return changed.length / before.length;
}

/** A blank canvas has one, and a lit scene many. */
export function countShades(picture: Picture): number {
  return new Set(picture).size;
}
