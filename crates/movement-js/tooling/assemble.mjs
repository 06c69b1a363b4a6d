// Turns wasm-bindgen's output and the TypeScript layer into pkg/. `cargo xtask package` runs it from the root.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { CoreCharacter, CoreTuning, initSync } from "../js/generated/rainline_movement.js";

const CRATE = "crates/movement-js";
const [version] = process.argv.slice(2);
if (!version) throw new Error("Run `cargo xtask package`, which passes the version.");

/** The names that are declared in Rust, as types. */
function nameTypes() {
  /** @type {(name: string, members: string[]) => string} */
  const union = (name, members) => `export type ${name} =${members.map((it) => `\n  | "${it}"`).join("")};\n`;
  /** @type {(json: string, field: string) => string[]} */
  const column = (json, field) =>
    JSON.parse(json).map((/** @type {Record<string, string>} */ row) => row[field]);
  return [
    union("TunableKey", column(CoreTuning.schema_json(), "key")),
    union("PresetName", column(CoreTuning.presets_json(), "name")),
    union("MeasureKey", column(CoreTuning.measures_json(), "key")),
    union("TrialKey", column(CoreTuning.trials_json(), "key")),
    union("Mode", JSON.parse(CoreCharacter.modes_json())),
    union("EventKind", JSON.parse(CoreCharacter.event_kinds_json())),
  ].join("\n");
}

initSync({ module: await readFile("pkg/rainline_movement_bg.wasm") });
const names = nameTypes();
await writeFile(join(CRATE, "js/generated/names.d.ts"), names);
await mkdir("pkg/types/generated", { recursive: true });
await writeFile("pkg/types/generated/names.d.ts", names);
await writeFile(
  "pkg/rainline_movement.d.ts",
  'export * from "./types/index.js";\nexport { default } from "./types/index.js";\n',
);

await build({
  entryPoints: [join(CRATE, "js/index.ts")],
  outfile: "pkg/rainline_movement.js",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
});

/** @type {{ name: string }} */
const { name, ...manifest } = JSON.parse(await readFile(join(CRATE, "tooling/manifest.json"), "utf8"));
await writeFile("pkg/package.json", `${JSON.stringify({ name, version, ...manifest }, null, 2)}\n`);
await copyFile("docs/package.md", "pkg/README.md");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) await copyFile(licence, join("pkg", licence));
