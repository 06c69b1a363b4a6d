import { expect, test } from "../support/fixtures.ts";

test("settings survive a reload, and stay out of the link", async ({ panel, host }) => {
  await panel.button("Settings").click();
  await panel.type("sensitivity", "0.11");
  await panel.type("fieldOfView", "115");
  expect(await panel.link()).toBe(`${host.url}#v=1&preset=default`);

  await panel.open(host.url);
  await expect(panel.entry("sensitivity")).toHaveValue("0.11");
  await expect(panel.entry("fieldOfView")).toHaveValue("115");
});

test("sensitivity can be typed as a Source value", async ({ panel }) => {
  await panel.button("Settings").click();
  await panel.type("sourceSensitivity", "2.5");
  await expect(panel.entry("sensitivity")).toHaveValue("0.055");
  await panel.type("sensitivity", "0.11");
  await expect(panel.entry("sourceSensitivity")).toHaveValue("5");
  await panel.button("Reset As a Source value").click();
  await expect(panel.field("sensitivity")).not.toContainClass("changed");
});

test("motion follows the system until the player chooses", async ({ panel, page, host }) => {
  const motion = () => page.evaluate(() => rainline.settings.get());
  await panel.button("Settings").click();
  await panel.type("sensitivity", "0.11");
  expect(await motion()).toMatchObject({ shake: 1, bob: 1, roll: 1, flashes: 1 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(panel.entry("shake")).toHaveValue("0");
  await panel.type("roll", "1");
  await panel.open(host.url);
  expect(await motion()).toMatchObject({ shake: 0, bob: 0, roll: 1, flashes: 0 });
});

test("the query sets the picture for one visit, and says what it cannot use", async ({
  panel,
  page,
  host,
}) => {
  await panel.open(`${host.url}?quality=LOW&upscaler=dlss`);
  await expect(panel.notices).toContainText("upscaler takes one of auto, spatial, temporal, bilinear");
  await panel.button("Settings").click();
  await expect(page.getByRole("radio", { name: "Low" })).toBeChecked();
  await page.getByText("50%", { exact: true }).click();
  await panel.open(host.url);
  expect(await page.evaluate(() => rainline.settings.get())).toMatchObject({
    quality: "auto",
    resolution: "half",
  });
});

test("a bad setting is refused by name, and nothing changes", async ({ panel: _panel, page }) => {
  const change = page.evaluate(() => rainline.settings.set({ rain: 0.5, musicVolume: 7 }));
  await expect(change).rejects.toThrow("musicVolume takes a number from 0 to 1, not 7");
  expect(await page.evaluate(() => rainline.settings.get().rain)).toBe(1);
});

const UNREADABLE = [
  { kind: "cut-off", stored: '{"version":1,"sensi', notice: "damaged" },
  {
    kind: "out-of-range",
    stored: '{"version":1,"sensitivity":0.06,"fieldOfView":900,"units":"metric"}',
    notice: "damaged",
  },
  { kind: "newer", stored: '{"version":2,"fieldOfView":[90,110]}', notice: "newer version" },
];

for (const { kind, stored, notice } of UNREADABLE) {
  test(`${kind} settings are kept aside, not overwritten`, async ({ panel, page, host }) => {
    await page.evaluate((text) => localStorage.setItem("rainline.settings", text), stored);
    await panel.open(host.url);
    await expect(panel.notices).toContainText(notice);
    await expect(panel.entry("fieldOfView")).toHaveValue("100");

    await panel.button("Settings").click();
    await panel.type("fieldOfView", "90");
    const keptUnder = await panel.notices.locator("code").innerText();
    expect(await page.evaluate((key) => localStorage.getItem(key), keptUnder)).toBe(stored);
  });
}

test("settings work when storage is blocked", async ({ panel, host }) => {
  await panel.blockStorage();
  await panel.open(host.url);
  await panel.button("Settings").click();
  await panel.type("fieldOfView", "90");
  await expect(panel.field("fieldOfView").getByRole("slider")).toHaveValue("90");
});

test("the controls are named for the player's keyboard layout", async ({ panel, page, host }) => {
  const moveKeys = page.locator("#controls dt").first();
  await expect(moveKeys).toHaveText("WASD");
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: () => Promise.resolve(azerty) } });
  });
  await panel.open(host.url);
  await expect(moveKeys).toHaveText("ZQSD");
});
