// Each thing that can keep a player from a room gets its own plain message.

import { test } from "../support/coop.ts";
import { expect } from "../support/fixtures.ts";

test("an unknown room and a full room are refused, and not tried again unasked", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  const hello = ada.page
    .waitForEvent("websocket", { timeout: 0 })
    .then((socket) => socket.waitForEvent("framesent"));
  await ada.visit(`${server.url}#level=lab&room=nosuchroom`);
  await expect(ada.roomCard.getByRole("status")).toHaveText(/no such room/);
  await ada.page.waitForTimeout(1000);
  expect(ada.contacted.filter((url) => url.startsWith("ws:"))).toHaveLength(1);
  await ada.menuButton("Play alone").click();
  await ada.panel.expectFragment("#v=1&preset=default&level=lab");

  // Four games are too much for a software renderer, so two seats go to sockets that only say hello.
  const link = await ada.invite();
  const bo = await newPlayer();
  await bo.visit(server.url);
  const seat = {
    url: `${server.url.replace("http", "ws")}ws?room=${(await ada.room()).code}`,
    hello: [...Buffer.from((await hello).payload)],
  };
  for (const count of [2, 3]) {
    await ada.page.evaluate(({ url, hello: bytes }) => {
      const socket = new WebSocket(url);
      socket.addEventListener("open", () => socket.send(new Uint8Array(bytes)));
    }, seat);
    await expect(ada.members).toHaveCount(count);
  }
  await bo.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await expect(bo.roomCard.getByRole("status")).toHaveText(/full/);
  expect((await bo.state()).room).toBeNull();
});

test("a lost server is tried for two minutes, and playing alone needs nothing from it", async ({
  server,
  newPlayer,
}) => {
  const ada = await newPlayer();
  await ada.visit(`${server.url}#air.gravity=12&level=lab`);
  await ada.invite();
  await ada.play();
  server.stop();
  await expect(ada.page.locator("#connection")).toHaveText("The connection is lost. Reconnecting…");
  await expect.poll(() => ada.contacted.filter((url) => url.startsWith("ws:")).length).toBeGreaterThan(2);
  await ada.expectPlaying();

  await ada.page.evaluate(() => {
    const later = Date.now() + 121_000;
    Date.now = () => later;
  });
  await expect(ada.roomCard).toContainText("has not answered for two minutes");
  await ada.expectPaused();
  await ada.menuButton("Try again").click();
  await expect(ada.roomCard).toContainText("No Rainline server answers");
  await ada.menuButton("Play alone").click();
  await ada.panel.expectFragment("#v=1&preset=default&air.gravity=12&level=lab");
  expect(await ada.advance(60, { forward: 1 })).toMatchObject({ room: null, grounded: true });
  ada.forgive(/ERR_CONNECTION_(REFUSED|RESET)/);
});
