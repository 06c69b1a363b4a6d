// The longest that a stroke holds up a frame, from tracing to a solid that moves.

import { DRAWING_YARD } from "../support/fight.ts";
import { choose } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { type Case, printRow, quantile } from "./support/rows.ts";

test("strokes of 200 points, and of 2,000", async ({ game }) => {
  await game.panel.button("Level").click();
  await choose(game.panel.button("Open a file…"), DRAWING_YARD);
  await expect.poll(() => game.panel.link()).toContain("drawing-yard");
  await game.redrawAfter(() => game.advance(30));
  await game.page.evaluate(async () => {
    // Drawing in software takes every core, and V8 compiles the sim as it first runs. Neither is a stroke's doing.
    for (let tick = 0; tick < 20_000; tick++) await rainline.advance(1);
    await new Promise((done) => setTimeout(done, 5000));
  });
  await game.advance(1, { interact: true });
  const draw = (count: number) =>
    game.page.evaluate(async (points) => {
      const round = (share: number, radius: number): number[] =>
        [Math.cos, Math.sin].map((part) => part(share * 2 * Math.PI) * radius);
      const kinds: Record<string, (share: number) => number[]> = {
        loop: (share) => round(share, 3.5),
        "shaky loop": (share) => round(share, 3.5 + 0.04 * Math.random()),
        flower: (share) => round(share, 3 + Math.sin(share * 200 * Math.PI)),
        shading: (share) => [8 * share - 4, 3 * Math.sin(share * 500)],
        noise: () => [8 * Math.random() - 4, 8 * Math.random() - 4],
      };
      const worst = [];
      for (const [kind, at] of Object.entries(kinds)) {
        for (let turn = 0; turn < 7; turn++) {
          // Two ticks make a 60 Hz frame.
          let [last, most] = [0, 0];
          for (let tick = 0; tick < points + 120; tick++) {
            const [x = 0, y = 0] = at(tick / points);
            const look = { yaw: Math.atan2(-x, 8), pitch: Math.atan2(y + 6, Math.hypot(x, 8)) };
            const began = performance.now();
            await rainline.advance(1, { ...look, fire: tick < points, push: tick > points + 30 });
            const ms = performance.now() - began;
            [last, most] = [ms, Math.max(most, last + ms)];
          }
          if (rainline.state().extruder?.extrusions !== 1) throw new Error(`The ${kind} made no shape.`);
          worst.push(most);
          await rainline.advance(200, { pull: true });
          for (let shot = 0; rainline.state().extruder?.extrusions; shot++) {
            await rainline.advance(30, { aim: shot % 2 === 0, pitch: 0.5 + 0.2 * Math.random() });
          }
        }
      }
      return worst;
    }, count);
  const time = async (points: number): Promise<Case> => {
    const worst = await draw(points);
    return [
      `${points} points`,
      `${quantile(worst, 0.5).toFixed(1)} ms; worst ${quantile(worst, 1).toFixed(1)} ms`,
    ];
  };
  printRow("A stroke's longest frame", await time(200), await time(2000));
});
