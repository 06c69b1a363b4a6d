// How quickly the lab follows a slider.

import { test } from "../support/fixtures.ts";
import { type Case, printRow, quantile } from "./support/rows.ts";

test("from a slider's input to its measures and plots", async ({ panel, page }) => {
  await panel.choose("All");
  const cases = new Map<number, Case>();
  for (const preset of await page.locator("#preset option").allInnerTexts()) {
    await page.getByLabel("Preset", { exact: true }).selectOption({ label: preset });
    const times = await page.evaluate(async () => {
      const taken: number[] = [];
      for (const { key, min, max, kind } of rainline.tuning.schema().filter(({ essential }) => essential)) {
        const [slider, original] = [
          document.getElementById(`field-${key}`) as HTMLInputElement,
          rainline.tuning.get(key),
        ];
        for (const share of kind === "switch" ? [] : [0.1, 0.3, 0.5, 0.7, 0.9, undefined]) {
          const plot = document.querySelector(".plot svg") as Element;
          const drawn = new Promise((resolve) =>
            new MutationObserver((_, self) => resolve(self.disconnect())).observe(plot, { childList: true }),
          );
          const began = performance.now();
          slider.value = String(share === undefined ? original : min + (max - min) * share);
          slider.dispatchEvent(new Event("input"));
          await drawn;
          if (share !== undefined) taken.push(performance.now() - began);
          await new Promise(requestAnimationFrame);
        }
      }
      return taken;
    });
    const [median, slow] = [quantile(times, 0.5), quantile(times, 0.95)];
    cases.set(median, [preset, `${median.toFixed(0)} ms; 95th percentile ${slow.toFixed(0)} ms`]);
  }
  const [usual] = cases.values();
  printRow("From a slider to its measures and plots", usual as Case, cases.get(Math.max(...cases.keys())));
});
