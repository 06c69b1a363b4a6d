// How long a level takes to open.

import { LEVELS, openLink } from "../random/levels.ts";
import { choose, groundGlb } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";
import { type Case, printRow, quantile } from "./support/rows.ts";

async function timeImport(game: GamePage, cells: number): Promise<Case> {
  const triangles = `${(2 * cells * cells).toLocaleString("en")} triangles`;
  const watch = await game.page.evaluateHandle(() => {
    const record = { began: 0, ended: 0, longest: 0 };
    const progress = document.querySelector("#import") as HTMLElement;
    new MutationObserver(() => {
      if (progress.hidden) record.ended = performance.now();
      else record.began ||= performance.now();
    }).observe(progress, { attributeFilter: ["hidden"] });
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries())
        if (record.began && startTime > record.began) record.longest = Math.max(record.longest, duration);
    }).observe({ type: "longtask" });
    return record;
  });
  await choose(game.panel.button("Open a file…"), groundGlb(`ground-${cells}.glb`, cells));
  await expect(game.page.getByText(triangles)).toBeVisible();
  await game.redrawAfter(() => game.advance(1));
  const { began, ended, longest } = await watch.jsonValue();
  const task = longest ? `longest task ${longest.toFixed(0)} ms` : "no task over 50 ms";
  return [triangles, `${((ended - began) / 1000).toFixed(2)} s; ${task}`];
}

test("importing a .glb", async ({ game }) => {
  await game.panel.button("Level").click();
  printRow("Importing a .glb", await timeImport(game, 224), await timeImport(game, 708));
});

test("changing to each built-in level", async ({ game }) => {
  const times = new Map<number, string>();
  for (const level of [...LEVELS.filter((name) => name !== "rooftops"), "rooftops"]) {
    await game.redrawAfter(() => game.advance(1000));
    const began = await game.page.evaluate(() => performance.now());
    await openLink(game.page, `v=1&level=${level}`);
    const ended = await game.page.waitForFunction(
      () => rainline.state().tick < 1000 && performance.now(),
      null,
      {
        polling: 2,
      },
    );
    times.set(Number(await ended.jsonValue()) - began, level);
  }
  const at = (share: number, name: string): Case => {
    const ms = quantile([...times.keys()], share);
    return [`the ${name}, \`${times.get(ms)}\``, `${ms.toFixed(0)} ms`];
  };
  printRow("Changing level", at(0.5, "median"), at(1, "slowest"));
});
