// Random use of every level breaks nothing, and leaves a game that can be played.

import { Chance, IS_SOAK, SEED } from "../random/chance.ts";
import { LEVELS, visit } from "../random/levels.ts";
import { Monkey } from "../random/monkey.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

const DEEDS_A_LEVEL = IS_SOAK ? 150 : 40;

/** Only what the monkey was entitled to spoil is put right: the tuning, the keys and the game's speed. */
async function expectPlayable(game: GamePage): Promise<void> {
  const { page } = game;
  // It also leaves a field, or a wait for a key to bind.
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    rainline.settings.set({ bindings: {} });
    for (const tunable of rainline.tuning.schema())
      if (rainline.tuning.get(tunable.key) !== tunable.default)
        rainline.tuning.set(tunable.key, tunable.default);
    for (const dismiss of document.querySelectorAll<HTMLElement>("#notices button")) dismiss.click();
  });
  await page.locator("[aria-label='Game speed']").selectOption("1", { force: true });
  await game.play(game.playButton.or(game.menuButton("New raid")));
  await game.expectPlaying();
  if ((await game.state()).flying) await page.keyboard.press("KeyV");

  // It may have been left in a corner.
  let way = 0;
  await expect(async () => {
    const key = `Key${"WSAD"[way++ % 4]}`;
    await page.keyboard.down(key);
    const [before, after] = [await game.state(), await game.runTicks(24)];
    await page.keyboard.up(key);
    const [x, , z] = before.position;
    expect(Math.hypot(after.position[0] - x, after.position[2] - z), JSON.stringify(after)).toBeGreaterThan(
      0.02,
    );
  }).toPass({ intervals: [0], timeout: 60_000 });
}

test(`a monkey with seed ${SEED} breaks nothing`, async ({ page, host, problems }) => {
  if (IS_SOAK) test.setTimeout(3_600_000);
  const [game, chance] = [new GamePage(page), new Chance("monkey")];
  const monkey = new Monkey(game, chance);
  await game.open(`${host.url}?quality=low`);
  try {
    for (const level of LEVELS) {
      monkey.diary.push(`visit ${level}`);
      await visit(game, level, chance.below(2 ** 32));
      for (let deed = 0; deed < DEEDS_A_LEVEL; deed++) {
        await monkey.act();
        expect(problems).toEqual([]);
      }
      await monkey.letGo();
      await expectPlayable(game);
      await game.pause();
      // Otherwise its choice of a costly picture would slow all the rest.
      await page.evaluate(() => rainline.settings.set({ quality: "low" }));
    }
  } catch (error) {
    console.log(monkey.diary.slice(-DEEDS_A_LEVEL).join("\n"));
    throw error;
  }
});
