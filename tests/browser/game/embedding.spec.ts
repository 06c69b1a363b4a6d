import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

test("a link plays in another site's iframe, with the sender's feel", async ({
  game: sender,
  page,
  host,
}) => {
  await sender.panel.drag("air.gravity", 0.5, 0.2);
  await page.goto(host.embedderUrl + encodeURIComponent(await sender.panel.link()));
  const frame = page.mainFrame().childFrames()[0];
  if (!frame) throw new Error("The embedding page has no frame.");
  const friend = new GamePage(page, frame);
  await friend.ready();
  expect(await friend.panel.values()).toEqual(await sender.panel.values());

  await friend.advance(60);
  const leap = { forward: 1, jump: true, yaw: 0 };
  const [sent, received] = [await sender.advance(40, leap), await friend.advance(40, leap)];
  expect(sent.grounded).toBe(false);
  expect(received.position).toEqual(sent.position);

  // Space, on a paused game and in play, must not scroll the page around it.
  await frame.locator("canvas").focus();
  await page.keyboard.press("Space");
  await friend.play();
  await page.keyboard.press("Space");
  await page.keyboard.down("KeyD");
  await expect.poll(async () => (await friend.state()).position[0]).toBeGreaterThan(received.position[0]);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole("textbox").focus();
  await friend.expectPaused();
});
