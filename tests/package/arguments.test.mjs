// Every bad argument throws an Error that names the cause, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, FLOOR, Tuning, World, box, run, standing } from "./support.mjs";

const { world, tuning, character } = standing();
const level = (solid) => new World({ solids: [FLOOR, solid] });
const mesh = (vertices, triangles) => level({ mesh: { vertices, triangles } });
const CORNERS = [0, 0, 0, 1, 0, 0, 0, 0, 1];
const UNIT = box([0, 0, 0], [1, 1, 1]);

function freed(name) {
  const object = standing()[name];
  object.free();
  return object;
}

function restoreEdited(edit) {
  const saved = JSON.parse(character.save());
  edit(saved);
  character.restore(JSON.stringify(saved));
}

function holdingItself() {
  const solid = {};
  solid.box = solid;
  return solid;
}

const CASES = [
  [() => Tuning.preset("doom"), /no preset called "doom".*quake3/],
  [() => Tuning.preset(3), /name must be a string, not 3/],
  [() => Tuning.fromLink(), /link must be a string, not undefined/],
  [() => new Tuning(), /Tuning\.preset/],
  [() => tuning.get("air.gravty"), /no tunable called "air.gravty"/],
  [() => tuning.get(null), /key must be a string, not null/],
  [() => tuning.set("air.gravity", NaN), /air.gravity must be a number from .* not NaN/],
  [() => tuning.set("air.gravity", Infinity), /air.gravity must be a number from .* not inf/],
  [() => tuning.set("air.gravity", "12"), /air.gravity must be a number from .* not "12"/],
  [() => tuning.set("air.gravity", 12n), /air.gravity must be .* not a bigint/],
  [() => tuning.set("time.tick_rate", 60.5), /whole number from 30 to 250/],
  [() => freed("tuning").toLink(), /this Tuning has been freed/],

  [() => new World(), /level must be an object, not undefined/],
  [() => new World([UNIT]), /level must be an object, not a list of 1/],
  [() => new World({}), /missing field `solids`/],
  [() => new World({ solids: 4 }), /level.solids: invalid type/],
  [() => new World({ solids: [], version: 2 }), /format 2/],
  [() => level(null), /solids\[1\]: invalid type: null/],
  [() => level(undefined), /solids\[1\] must be .* not undefined/],
  [() => level({}), /solids\[1\]: a solid needs exactly one of/],
  [() => level({ sphere: {} }), /solids\[1\].*unknown field `sphere`/],
  [() => level(holdingItself()), /nested deeper/],
  [() => level({ ...UNIT, surface: "lava" }), /solids\[1\].surface: unknown variant `lava`/],
  [() => level({ ...UNIT, climbable: "yes" }), /solids\[1\].climbable: .*expected a boolean/],
  [() => level({ ...UNIT, route: { period: 0 } }), /solids\[1\]: a route needs a period above 0/],
  [() => level(box([0, NaN, 0], [1, 1, 1])), /solids\[1\].box.center\[1\] must be a finite number, not NaN/],
  [() => level(box([0, "1", 0], [1, 1, 1])), /solids\[1\].box.center\[1\]: invalid type: string/],
  [() => level(box([0, 0], [1, 1, 1])), /solids\[1\].box.center: invalid length 2/],
  [() => level(box([0, 0, 0, 0], [1, 1, 1])), /solids\[1\].box.center\[3\]: this is one item too many/],
  [() => level(box([1e9, 0, 0], [1, 1, 1])), /solids\[1\]: a position must be finite and within/],
  [() => level(box([0, 0, 0], [1, 0, 1])), /solids\[1\]: a box's size must be above 0/],
  [() => level(box([0, 0, 0], [1, -1, 1])), /solids\[1\]: a box's size must be above 0/],
  [() => level({ box: { ...UNIT.box, rotation: [0, 0, 0, 0] } }), /solids\[1\]: a rotation must be/],
  [() => level({ mesh: 1 }), /solids\[1\].mesh must be/],
  [() => level({ mesh: { vertices: [], triangles: [], uvs: [] } }), /unknown field `uvs`/],
  [() => mesh(CORNERS), /mesh.triangles must be a list, not undefined/],
  [() => mesh(CORNERS, [[0, 1, 3]]), /triangle 0 uses vertex index 3, but there are only 3/],
  [() => mesh(CORNERS, [[0, 1, -1]]), /triangles\[0\]\[2\] must be the index of a vertex, not -1/],
  [() => mesh(CORNERS, [0, 1, 1.5]), /triangles\[2\] must be the index of a vertex, not 1.5/],
  [() => mesh(CORNERS, [0, 1, 2 ** 32]), /triangles\[2\] must be the index of a vertex, not 4294967296/],
  [() => mesh(CORNERS, [[0, 1]]), /triangles\[0\] must be a list of 3, not a list of 2/],
  [() => mesh([0, 0, 0, 1], []), /vertices must be .*multiple of 3/],
  [() => mesh(Float32Array.of(0, Infinity, 0), []), /vertices\[1\] must be a finite number, not Infinity/],
  [() => mesh([[0, 1e300, 0]], []), /vertex 0 must be finite and within/],
  [() => world.add(box([0, 0, 0], [0, 0, 0])), /a box's size must be above 0/],
  [() => world.add({ ...UNIT, colour: "red" }), /unknown field `colour`/],
  [() => world.add({ ...UNIT, scenery: true }), /scenery is never collided with/],
  [() => world.remove(7), /no solid with id 7/],
  [() => world.remove(-1), /id must be .* not -1/],
  [() => world.remove(0.5), /id must be .* not 0.5/],
  [() => world.remove("0"), /id must be .* not "0"/],
  [() => world.pose(1), /no solid with id 1/],
  [() => world.move(0, [0, 1, 0]), /pose must be/],
  [() => world.move(0, { center: [0, 1, 0] }), /pose has no field called "center"/],
  [() => world.move(0, { position: [0, NaN, 0] }), /pose.position\[1\] must be a finite number/],
  [() => world.move(0, { position: [0, 1e9, 0] }), /a position must be finite and within/],
  [() => world.move(0, { rotation: [0, 0, 1] }), /pose.rotation must be \[x, y, z, w\]/],
  [() => world.step(), /dt must be .* not undefined/],
  [() => world.step(-1), /dt must be .* not -1/],
  [() => freed("world").add(UNIT), /this World has been freed/],

  [() => new Character(tuning, world, [0, 0, 0]), /world must be a World/],
  [() => new Character(world, "quake3", [0, 0, 0]), /tuning must be a Tuning, not "quake3"/],
  [() => new Character(freed("world"), tuning, [0, 0, 0]), /this World has been freed/],
  [() => new Character(world, freed("tuning"), [0, 0, 0]), /this Tuning has been freed/],
  [() => new Character(world, tuning), /position must be \[x, y, z\], not undefined/],
  [() => new Character(world, tuning, { x: 0, y: 0, z: 0 }), /position must be \[x, y, z\], not an object/],
  [() => new Character(world, tuning, [0, NaN, 0]), /position\[1\] must be a finite number, not NaN/],
  [() => new Character(world, tuning, [0, 1e9, 0]), /a position must be finite and within/],
  [() => character.step(null), /input must be an object, not null/],
  [() => character.step(1 / 60), /input must be an object/],
  [() => character.step({ forward: NaN }), /input.forward must be a finite number, not NaN/],
  [() => character.step({ right: "1" }), /input.right must be a finite number, not "1"/],
  [() => character.step({ yaw: Infinity }), /input.yaw must be a finite number, not Infinity/],
  [() => character.step({ pitch: null }), /input.pitch must be a finite number, not null/],
  [() => character.step({ jump: "false" }), /input.jump must be true or false/],
  [() => character.step({ crouch: Symbol("down") }), /input.crouch must be true or false, not a symbol/],
  [() => character.step({ sprint: [] }), /input.sprint must be true or false/],
  [() => character.step({ foward: 1 }), /input has no field called "foward"/],
  [() => character.step({}, NaN), /dt must be .* not NaN/],
  [() => character.step({}, -0.01), /dt must be .* not -0.01/],
  [() => (character.velocity = [0, 1]), /velocity must be \[x, y, z\], not a list of 2/],
  [() => (character.velocity = [0, Infinity, 0]), /velocity\[1\] must be a finite number/],
  [() => (character.velocity = [1e300, 0, 0]), /velocity must be .* speed limit/],
  [() => character.addImpulse("abc"), /impulse must be \[x, y, z\]/],
  [() => character.addImpulse([0, 1e9, 0]), /impulse must be .* speed limit/],
  [() => character.teleport([0, -1e7, 0]), /a position must be finite and within/],
  [() => character.retune({}), /tuning must be a Tuning/],
  [() => character.restore(JSON.parse(character.save())), /saved must be a string/],
  [() => character.restore(""), /saved state is damaged/],
  [() => character.restore(character.save().slice(0, -20)), /saved state is damaged/],
  [() => character.restore('{"version":2,"body":{}}'), /saved in format 2/],
  [() => restoreEdited(({ state }) => delete state.mode), /damaged: missing field `mode`/],
  [() => restoreEdited(({ state }) => (state.radius = -1)), /damaged: its size/],
  [() => restoreEdited(({ state }) => (state.position[0] = 1e300)), /damaged: its position/],
  [() => freed("character").position, /this Character has been freed/],
  [() => freed("character").save(), /this Character has been freed/],
];

const snapshot = () => [character.save(), tuning.toLink(), world.pose(0)];

for (const [attempt, message] of CASES) {
  test(String(attempt).replace("() => ", ""), () => {
    const before = snapshot();
    assert.throws(attempt, (error) => {
      assert.ok(error instanceof Error && !(error instanceof WebAssembly.RuntimeError), String(error));
      assert.match(error.message, message);
      return true;
    });
    world.step(character.dt);
    assert.deepEqual(snapshot(), before);
    assert.ok(run(character, 1).grounded);
  });
}

/** Each number inside `value`, as its holder and its key. */
function* numbersIn(value) {
  for (const [key, field] of Object.entries(value)) {
    if (typeof field === "number") yield [value, key];
    else if (typeof field === "object" && field !== null) yield* numbersIn(field);
  }
}

test("a saved state with any one number damaged is refused, or runs and stays finite", () => {
  const obstacles = [
    box([0, 0.4, -8], [6, 0.8, 1]),
    box([2, 3, -25], [1, 6, 20]),
    box([0, 1.2, -70], [200, 2.4, 30]),
  ];
  const runner = standing({ solids: [FLOOR, ...obstacles] }).character;
  const input = (tick) => ({
    forward: 1,
    sprint: true,
    yaw: tick > 180 ? -0.4 : 0,
    jump: tick % 200 > 130,
    crouch: tick > 60 && tick < 65,
  });
  const byMode = new Map();
  for (let tick = 0; tick < 1500; tick++) byMode.set(run(runner, 1, input(tick)).mode, runner.save());
  assert.deepEqual(
    new Set(byMode.keys()),
    new Set(["air", "ground", "mantle", "slide", "vault", "wall_run"]),
  );

  const faults = [];
  for (const [mode, text] of byMode) {
    const saved = JSON.parse(text);
    for (const [holder, key] of numbersIn(saved)) {
      const original = holder[key];
      for (holder[key] of [0, -1, 1e-300, 255, 2 ** 32 - 1, 1e300, -1e300]) {
        try {
          runner.restore(JSON.stringify(saved));
        } catch (error) {
          assert.match(error.message, /damaged|format/);
          continue;
        }
        run(runner, 3, { forward: 1 });
        run(runner, 3, { forward: 1, jump: true });
        const numbers = [...runner.position, ...runner.velocity, runner.turn];
        if (!numbers.every(Number.isFinite))
          faults.push(`${mode}: ${key} = ${holder[key]} in ${JSON.stringify(holder)}`);
      }
      holder[key] = original;
    }
  }
  assert.deepEqual(faults, []);
});

test("solids and steps at the limits of what is legal never trap", () => {
  const extremes = [
    box([1e6, -1e6, 1e6], [1e6, 1e6, 1e6]),
    box([0, 0, 0], [1e-300, 1e-300, 1e-300]),
    { mesh: { vertices: CORNERS, triangles: Array.from({ length: 3000 }, (_, i) => i % 3) } },
    {
      mesh: {
        vertices: CORNERS.map((x) => x * 1e-40),
        triangles: Array.from({ length: 300 }, (_, i) => i % 3),
      },
    },
    ...Array.from({ length: 200 }, () => UNIT),
  ];
  const scene = standing({ solids: [FLOOR, ...extremes] });
  for (const dt of [1e-300, 1e-9, 1e300, 1 / 120]) {
    scene.world.move(0, { position: [dt < 1 ? 1 : 2, -0.5, 0], rotation: [0, Math.log(dt), 0, 1] });
    scene.world.step(dt);
    scene.character.step({ forward: 1e300, yaw: 1e300, pitch: -1e300 }, dt);
    scene.character.step();
    assert.ok([...scene.character.position, ...scene.character.velocity].every(Number.isFinite), `dt ${dt}`);
  }
});
