// What reaches the speakers, heard through an analyser on the game's own output.

import type { Page } from "@playwright/test";
import { RIFLE, thing, yard } from "../support/fight.ts";
import { drop } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

declare global {
  var ears: AnalyserNode | undefined;
  var rates: number[];
}

const SILENT = { effectsVolume: 0, musicVolume: 0, rainVolume: 0 };
const HUT = [{ box: { center: [0, 3, -12], size: [12, 0.4, 16] } }];

async function tapOutput(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.rates = [];
    /* oxlint-disable typescript/unbound-method -- Each is called with its node below. */
    const { connect } = AudioNode.prototype;
    const { start } = AudioBufferSourceNode.prototype;
    /* oxlint-enable typescript/unbound-method */
    AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode) {
        window.ears = new AnalyserNode(this.context, { fftSize: 32768, smoothingTimeConstant: 0 });
        Reflect.apply(connect, this, [window.ears]);
      }
      return Reflect.apply(connect, this, [target]) as AudioNode;
    } as typeof connect;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (!this.loop) window.rates.push(this.playbackRate.value);
      start.apply(this, times);
    };
  });
}

/** Of the last two thirds of a second: the peak, and the share of the power that is above 2 kHz. */
function listen(page: Page): Promise<{ peak: number; treble: number }> {
  return page.evaluate(() => {
    const [wave, spectrum] = [new Float32Array(32768), new Float32Array(16384)];
    ears?.getFloatTimeDomainData(wave);
    ears?.getFloatFrequencyData(spectrum);
    const split = Math.round((2000 / (ears?.context.sampleRate ?? NaN)) * wave.length);
    const power = (bins: Float32Array) => bins.reduce((sum, decibels) => sum + 10 ** (decibels / 10), 0);
    return {
      peak: wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      treble: power(spectrum.subarray(split)) / power(spectrum),
    };
  });
}

test("sound starts with the first click, and follows the volumes, a roof, a fight and slow motion", async ({
  page,
  host,
}) => {
  await tapOutput(page);
  const game = new GamePage(page);
  await game.open(`${host.url}?quality=low`);
  await drop(page, yard("hut", [RIFLE, ...[-1, 0, 1].map((x) => thing("barrel", x, -30))], HUT));
  await expect.poll(() => game.panel.link()).toContain("hut");
  expect(await page.evaluate(() => window.ears === undefined)).toBe(true);
  const peak = () => expect.poll(async () => (await listen(page)).peak);
  const treble = () => expect.poll(async () => (await listen(page)).treble);
  const only = async (volume: object): Promise<void> => {
    await page.evaluate((volumes) => rainline.settings.set(volumes), SILENT);
    await peak().toBeLessThan(1e-3);
    await page.evaluate((volumes) => rainline.settings.set({ masterVolume: 1, ...volumes }), volume);
  };

  await game.play();
  await only({ rainVolume: 1 });
  await peak().toBeGreaterThan(0.03);
  await treble().toBeGreaterThan(0.3);
  await game.advance(200, { forward: 1 });
  await game.play();
  await treble().toBeLessThan(0.02);
  await only({ musicVolume: 1 });
  await peak().toBeGreaterThan(0.03);

  await only({ effectsVolume: 1 });
  await page.evaluate(() => rates.splice(0));
  await page.mouse.down();
  await peak().toBeGreaterThan(0.2);
  while (((await game.state()).fight?.loaded ?? 0) > 12) expect((await listen(page)).peak).toBeLessThan(1);
  await page.mouse.up();
  const usual = await page.evaluate(() => Math.min(...rates));

  await page.keyboard.press("KeyT");
  await game.pause();
  await page.getByLabel("Game speed").selectOption("0.25");
  await game.play();
  await game.runTicks(60);
  await page.evaluate(() => rates.splice(0));
  await page.keyboard.press("Space");
  await page.waitForFunction(() => rates.length > 0);
  expect(await page.evaluate(() => Math.max(...rates))).toBeLessThan(usual * 0.8);
});
