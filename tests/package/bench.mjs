// The package's rows of `cargo xtask bench`, on fresh random levels. They are printed and never judged.

import { brush, entity, groundGlb } from "../browser/support/files.ts";
import { Character, Tuning, World, box } from "./support.mjs";

const RUNS = 7;
const TICKS = 20_000;

const between = (low, high) => low + Math.random() * (high - low);

/** The median, in milliseconds. */
function time(work) {
  const times = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });
  return times.toSorted((one, other) => one - other)[RUNS >> 1];
}

const inMs = (work) => `${time(work).toPrecision(3)} ms`;
const inMicroseconds = (count, work) =>
  `${((time(() => Array.from({ length: count }).forEach((_, turn) => work(turn))) * 1000) / count).toFixed(2)} µs`;

function row(what, inputs, measure) {
  console.log(["npm", what, ...inputs.flatMap(measure)].join("\t"));
}

/** One to every 25 m². */
function blocks(count) {
  const reach = Math.sqrt(count * 25) / 2;
  const block = () =>
    box(
      [between(-reach, reach), 0, between(-reach, reach)],
      [between(0.4, 4.5), between(0.3, 7), between(0.4, 2.5)],
    );
  return { solids: [box([0, -0.5, 0], [2 * reach, 1, 2 * reach]), ...Array.from({ length: count }, block)] };
}

function mapOf(count) {
  const block = () => {
    const low = [between(-8000, 8000), between(-8000, 8000), 0].map(Math.round);
    const high = low.map((side) => side + Math.round(between(16, 200)));
    return brush(low, high);
  };
  const floor = brush([-8200, -8200, -16], [8200, 8200, 0]);
  return Buffer.from(entity("worldspawn", floor + Array.from({ length: count }, block).join("")));
}

row("`character.step`", [2000, 20_000], (count) => {
  const character = new Character(new World(blocks(count)), Tuning.preset("default"), [0, 4, 0]);
  const step = (tick) => character.step({ forward: 1, yaw: tick / 150, jump: tick % 200 < 55, sprint: true });
  return [`${count} boxes`, inMicroseconds(TICKS, step)];
});

row("`save` and `restore`", [2000, 20_000], (count) => {
  const character = new Character(new World(blocks(count)), Tuning.preset("default"), [0, 4, 0]);
  return [`${count} boxes`, inMicroseconds(1000, () => character.restore(character.save()))];
});

row("`new World`", [2000, 20_000], (count) => {
  const level = blocks(count);
  return [`${count} boxes`, inMs(() => new World(level).free())];
});

row("`World.fromFile`, .glb", [224, 708], (cells) => {
  const { name, buffer } = groundGlb("ground.glb", cells);
  return [`${2 * cells * cells} triangles`, inMs(() => World.fromFile(name, buffer).free())];
});

row("`World.fromFile`, .map", [1000, 10_000], (count) => {
  const file = mapOf(count);
  return [`${count} brushes`, inMs(() => World.fromFile("blocks.map", file).free())];
});

row("`toLink` and `fromLink`", [5, 50], (count) => {
  const tuning = Tuning.preset("default");
  for (const { key, min, max } of Tuning.schema().slice(0, count))
    tuning.set(key, Math.random() < 0.5 ? min : max);
  return [`${count} values`, inMicroseconds(200, () => Tuning.fromLink(tuning.toLink()).free())];
});

for (const [what, work] of [
  ["`measure`", (tuning) => tuning.measure()],
  ["`solve`", (tuning) => tuning.solve(`jump height ${between(1, 2).toFixed(2)} m`)],
]) {
  row(what, ["default", "greased"], (preset) => [`\`${preset}\``, inMs(() => work(Tuning.preset(preset)))]);
}
