// Two browsers in one room.

import { type Player, test } from "../support/coop.ts";
import { expect } from "../support/fixtures.ts";

async function meet(newPlayer: () => Promise<Player>, link: string): Promise<[Player, Player]> {
  const [ada, bo] = [await newPlayer(), await newPlayer()];
  await ada.visit(link, "Ada");
  await bo.visit(await ada.invite(), "Bo");
  await bo.room();
  await expect(ada.members).toHaveCount(2);
  return [ada, bo];
}

async function expectToSeeWalk(watcher: Player, walker: Player, name: string): Promise<void> {
  await expect.poll(async () => (await watcher.sees(name))?.position).toBeTruthy();
  const [x = 0, , z = 0] = (await watcher.sees(name))?.position ?? [];
  const distanceFrom = async (fromX: number, fromZ: number): Promise<number> => {
    const [nowX = NaN, , nowZ = NaN] = (await watcher.sees(name))?.position ?? [];
    return Math.hypot(nowX - fromX, nowZ - fromZ);
  };
  await walker.play();
  await walker.page.keyboard.down("KeyW");
  await expect.poll(() => distanceFrom(x, z), { intervals: [50] }).toBeGreaterThan(2);
  await walker.page.keyboard.up("KeyW");
  await walker.pause();
  await expect
    .poll(async () => {
      const [ownX, , ownZ] = (await walker.state()).position;
      return distanceFrom(ownX, ownZ);
    })
    .toBeLessThan(0.1);
}

test("two browsers join by link, see each other move, and share a tuning change", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = await meet(newPlayer, `${server.url}#v=1&preset=default&jump.speed=8&level=lab`);
  const { code } = await ada.room();
  await expect(bo.members).toHaveText([/^Adaowner.+\d+ ms$/, /^Boyou.+\d+ ms$/]);
  await expect(bo.page.locator("#play-goes-on")).toBeVisible();
  await expectToSeeWalk(bo, ada, "Ada");
  await expectToSeeWalk(ada, bo, "Bo");

  await ada.panel.type("air.gravity", "12");
  await expect(bo.panel.entry("air.gravity")).toHaveValue("12");
  for (const { panel } of [ada, bo])
    await panel.expectFragment(`#v=1&preset=default&air.gravity=12&jump.speed=8&level=lab&room=${code}`);

  await expect(bo.panel.entry("air.gravity")).toBeDisabled();
  await expect(bo.page.getByRole("region", { name: "Tuning", exact: true })).toContainText("Ada tunes");
  await expect(bo.page.evaluate(() => rainline.tuning.set("air.gravity", 5))).rejects.toThrow("Ada tunes");
  await expect(ada.page.evaluate(() => rainline.tuning.set("time.tick_rate", 60))).rejects.toThrow("fixed");
  for (const key of ["Equal", "KeyB", "Control+KeyZ", "KeyV", "Comma", "Period"])
    await bo.page.keyboard.press(key);
  expect(await bo.panel.link()).toBe(await ada.panel.link());
  expect((await bo.state()).flying).toBe(false);
});

test("names stay text, heroes show, and everyone goes where the owner goes", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = await meet(newPlayer, `${server.url}#level=lab`);
  const markup = "<img src=x><b>Ada</b>";
  await ada.roomCard.getByLabel("Your name").fill(markup);
  await ada.page.keyboard.press("Enter");
  await bo.panel.choose("Anvil");
  await expect(bo.members.first()).toContainText(markup);
  await expect(bo.page.getByRole("region", { name: "Tuning", exact: true })).toContainText(markup);
  await expect(bo.page.locator("img")).toHaveCount(0);
  await expect(ada.members.last()).toContainText("Anvil");

  await bo.showCard("Modes");
  await expect(bo.menuButton("Play Raid")).toBeDisabled();
  const modes = await ada.showCard("Modes");
  await expect(modes.locator(".trials button:enabled")).toHaveCount(0);
  await ada.menuButton("Play Raid").click();
  await ada.expectPlaying();
  const { code, seed } = await ada.room();
  await bo.panel.expectFragment(`#v=1&preset=default&level=raid&seed=${seed}&difficulty=normal&room=${code}`);
  await expect(bo.page.locator("#caption")).toHaveText(`RaidNormal, seed ${seed}`);

  // A link to somewhere else takes a guest out of the room, and gives the tuning back.
  await bo.page.evaluate(() => (location.hash = "air.gravity=9&level=arena"));
  await expect(bo.page.locator("#caption b")).toHaveText("Arena");
  expect((await bo.state()).room).toBeNull();
  await expect(bo.panel.entry("air.gravity")).toBeEnabled();
  expect([await bo.panel.get("air.gravity"), await ada.panel.link()]).toEqual([
    9,
    expect.not.stringContaining("gravity"),
  ]);
});

test("a drop and a reload keep the seat, and the room outlives its creator", async ({
  server,
  newPlayer,
}) => {
  const [ada, bo] = await meet(newPlayer, `${server.url}#level=lab`);
  const { me, code } = await bo.room();
  const [toldAda, toldBo] = [await ada.record("#toast"), await bo.record("#connection")];
  await bo.play();
  await bo.cutConnection();
  await expect.poll(toldBo).toBe("The connection is lost. Reconnecting…\n");
  await bo.expectPlaying();
  await expect.poll(toldAda).toBe("Bo dropped.\nBo is back.");

  await bo.page.reload();
  await bo.ready();
  expect(await bo.room()).toMatchObject({ me, code, players: [{ name: "Ada" }, { name: "Bo" }] });

  await ada.page.close();
  await expect(bo.members).toHaveText([/^Ada.*Dropped$/, /^Boyou, owner/]);
  await bo.panel.type("air.gravity", "12");
  await bo.runTicks(60);
  await bo.panel.expectFragment(`#v=1&preset=default&air.gravity=12&level=lab&room=${code}`);

  await bo.showCard("Room");
  await bo.menuButton("Leave").click();
  await bo.panel.expectFragment("#v=1&preset=default&air.gravity=12&level=lab");
  expect(await bo.advance(60, { forward: 1 })).toMatchObject({ room: null, grounded: true });
});
