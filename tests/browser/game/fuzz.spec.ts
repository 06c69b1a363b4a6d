// What the level reader lets through must also be something that the sim can run and the view can draw.

import { Chance, IS_SOAK } from "../random/chance.ts";
import { damageJson } from "../random/damage.ts";
import { sampleJson } from "../random/samples.ts";
import { drop, textFile } from "../support/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

const ROUNDS = IS_SOAK ? 1500 : 30;
const SIZED = ["door", "water", "ice_block", "generator"];
const PLACED = ["extruder", "barrel", "portal", "rifle", "interest"];

function furnished(chance: Chance): Record<string, unknown> {
  const level = sampleJson<{ markers: { things: object[]; raid?: object; stages?: object[] } }>("level.json");
  const { markers } = level;
  markers.things.push(
    { kind: chance.pick(SIZED), position: [0, 1, 2], size: [2, 2, 1], yaw: 10 },
    { kind: chance.pick(PLACED), position: [0, 0, 5], yaw: 10 },
  );
  // A raid cannot have stages.
  if (chance.below(3) === 0) return level;
  delete markers.raid;
  const zone = { center: [0, 1, 6], size: [3, 2, 3] };
  const [orbs, parts] = [
    [{ from: [0, 5, 6], goal: zone }],
    [{ center: [3, 1, 0], size: [1, 2, 1], travel: [0, 2, 0] }],
  ];
  markers.stages = [{ start: { position: [0, 0, 8] }, unlocks: "draw", goals: [zone], orbs, parts }];
  return level;
}

test("a damaged level is refused, or can be played", async ({ page, host, problems }) => {
  if (IS_SOAK) test.setTimeout(3_600_000);
  const game = new GamePage(page);
  await game.open(`${host.url}?quality=low`);
  let played = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const chance = new Chance(`level ${round}`);
    const [level, part] = [furnished(chance), chance.pick(["solids", "markers", "markers", "spawn"])];
    const text = JSON.stringify({ ...level, [part]: damageJson(level[part], chance) });
    const name = `round-${round}.json`;
    await drop(page, textFile(name, text));
    const refusal = game.panel.notices.getByText(name);
    await expect(
      refusal.or(page.locator("#level option:checked", { hasText: name })).first(),
      text,
    ).toBeAttached();
    if (await refusal.isVisible()) continue;
    await game.redrawAfter(() => game.advance(120, { forward: 1, fire: true }));
    expect(problems, text).toEqual([]);
    expect((await game.state()).position.every(Number.isFinite), text).toBe(true);
    played++;
  }
  expect(played).toBeGreaterThan(ROUNDS / 10);
});
