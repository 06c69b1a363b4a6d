// The built-in levels, and going between them.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, type Page } from "@playwright/test";
import type { GamePage } from "../support/game-page.ts";

const FOLDER = join(import.meta.dirname, "../../../assets/levels");

export const LEVELS = readdirSync(FOLDER).map((file) => basename(file, ".json"));

/** Even if the address, which trails the tuning, still shows that same fragment. */
export function openLink(page: Page, fragment: string): Promise<void> {
  return page.evaluate((hash) => {
    history.replaceState(null, "", `#${hash}`);
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
  }, fragment);
}

/** With the default tuning. */
export async function visit(game: GamePage, level: string, seed: number): Promise<void> {
  const { name } = JSON.parse(readFileSync(join(FOLDER, `${level}.json`), "utf8")) as { name: string };
  await openLink(game.page, `v=1&level=${level}${level === "raid" ? `&seed=${seed}` : ""}`);
  await expect(game.page.locator("#caption b")).toHaveText(name);
}
