// The three.js example, on the package as `npm pack` ships it, in a folder of its own.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { countShades, takePicture } from "../support/picture.ts";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const ON_LOOPBACK = { host: "127.0.0.1", port: 0 };

let root: string;

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "rainline-three-"));
  for (const file of ["index.html", "main.ts"])
    cpSync(join(REPOSITORY, "examples/three", file), join(root, file));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  const npm = (line: string) => execSync(`npm ${line}`, { cwd: root, encoding: "utf8" }).trim();
  npm(`install --offline --no-audit --no-fund ./${npm(`pack --silent "${join(REPOSITORY, "pkg")}"`)}`);
  symlinkSync(join(REPOSITORY, "node_modules/three"), join(root, "node_modules/three"), "junction");
});

test.afterAll(() => rmSync(root, { recursive: true }));

const servers = {
  "Vite's dev server": async () =>
    (await createServer({ root, logLevel: "warn", server: ON_LOOPBACK })).listen(),
  "Vite's build": async () => {
    await build({ root, logLevel: "error" });
    return preview({ root, logLevel: "warn", preview: ON_LOOPBACK });
  },
};

for (const [name, serve] of Object.entries(servers)) {
  test(`it plays a preset link under ${name}`, async ({ page }) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const server = await serve();
    try {
      await page.goto(`${server.resolvedUrls?.local[0]}#v=1&preset=quake3&ground.speed=5`);
      await expect(page.locator("output")).toHaveText("ground, 0.0 m/s");
      await page.keyboard.down("KeyW");
      await expect(page.locator("output")).toHaveText("ground, 5.0 m/s");
      expect(countShades(await takePicture(page))).toBeGreaterThan(5);
      expect(errors).toEqual([]);
    } finally {
      await server.close();
    }
  });
}
