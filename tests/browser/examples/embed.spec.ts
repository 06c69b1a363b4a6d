import { join } from "node:path";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

test("the embedding example tunes the running game through the bindings", async ({ page, host }) => {
  const path = join(import.meta.dirname, "../../../examples/embed/index.html");
  await page.route(`${host.url}embed/`, (route) => route.fulfill({ path }));
  await page.goto(`${host.url}embed/`);
  await page.getByLabel("Gravity").fill("6");
  await expect(page.getByRole("link")).toHaveAttribute(
    "href",
    `${host.url}#v=1&preset=default&air.gravity=6`,
  );

  const game = new GamePage(page, page.frames()[1]);
  await game.ready();
  const rising = await game.advance(10, { jump: true });
  const later = await game.advance(await game.panel.get("time.tick_rate"));
  expect(rising.velocity[1] - later.velocity[1]).toBeCloseTo(6, 3);
});
