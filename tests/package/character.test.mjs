import assert from "node:assert/strict";
import { test } from "node:test";
import { Character, FLOOR, Tuning, World, assertNear, box, run, standing } from "./support.mjs";

const kinds = (character) => character.events.map(({ kind }) => kind);

test("forward is -Z, right is +X, and positive yaw turns left", () => {
  const ways = [
    [{ forward: 1 }, [0, -1]],
    [{ right: 1 }, [1, 0]],
    [{ forward: 1, yaw: Math.PI / 2 }, [-1, 0]],
  ];
  for (const [input, [x, z]] of ways) {
    const { character, tuning } = standing({ preset: "quake3" });
    const { velocity, grounded, mode, support } = run(character, 200, input);
    assertNear(velocity[0], x * tuning.get("ground.speed"), 1e-6);
    assertNear(velocity[2], z * tuning.get("ground.speed"), 1e-6);
    assert.deepEqual([grounded, mode, support], [true, "ground", 0]);
  }
});

test("state can be read before the first step, and what is read is a copy", () => {
  const character = new Character(
    new World({ solids: [] }),
    Tuning.preset("default"),
    Float32Array.of(1, 2, 3),
  );
  character.velocity = [0, 0, -5];
  const before = character.position;
  assert.deepEqual([before, character.velocity, character.mode], [[1, 2, 3], [0, 0, -5], "air"]);
  character.step();
  assert.deepEqual(before, [1, 2, 3]);
  assertNear(character.position[2], 3 - 5 * character.dt, 1e-9);
});

test("a jump and its landing are reported with speed, length and duration", () => {
  const { character, tuning } = standing();
  character.step({ jump: true });
  assert.ok(kinds(character).includes("jump"));
  character.step();
  assert.deepEqual(character.events, []);
  for (let tick = 0; tick < 1000 && !character.grounded; tick++) character.step();

  const [speed, gravity] = [tuning.get("jump.speed"), tuning.get("air.gravity")];
  assert.deepEqual(kinds(character), ["land", "air_end", "ground_start"]);
  const [land, flight] = character.events;
  assertNear(land.speed, speed, 0.2);
  assertNear(flight.duration, (2 * speed) / gravity, 0.02);
  assertNear(flight.length, speed ** 2 / gravity, 0.02);
});

test("crouching lowers the body by degrees, and a slow one is told why it does not slide", () => {
  const { character, tuning } = standing();
  character.step({ crouch: true });
  assert.ok(character.height < tuning.get("body.height") && character.height > tuning.get("crouch.height"));
  assert.match(character.refusals.find(({ mode }) => mode === "slide").reason, /too slow/);
  run(character, 120, { crouch: true });
  assert.deepEqual(
    [character.crouched, character.height, character.radius],
    [true, tuning.get("crouch.height"), tuning.get("body.radius")],
  );
  assert.equal(run(character, 120).crouched, false);
});

test("the rise of a step is reported for the camera to ease", () => {
  const { character } = standing({ solids: [FLOOR, box([0, 0.15, -22], [10, 0.3, 40])] });
  let stepped = 0;
  for (let tick = 0; tick < 120; tick++) stepped += run(character, 1, { forward: 1 }).stepped;
  assertNear(character.position[1], 0.3, 0.01);
  assertNear(stepped, 0.3, 0.01);
});

test("a curved wall turns the view", () => {
  const ring = { arc: { base: [0, 0, 0], radii: [10, 11], height: 30, segments: 96 } };
  const character = new Character(new World({ solids: [ring] }), Tuning.preset("default"), [9.3, 20, 0]);
  character.velocity = [3, 0, -8];
  let yaw = -0.4;
  for (let tick = 0; tick < 90; tick++) yaw += run(character, 1, { forward: 1, yaw }).turn;
  const [x, , z] = character.position;
  assert.equal(character.mode, "wall_run");
  assertNear(character.modeTime, 0.75, 0.05);
  assertNear(yaw + 0.4, Math.atan2(-z, x), 0.15);
  assertNear(character.wallNormal[0], -x / Math.hypot(x, z), 0.05);
});

test("a shorter dt is slow motion", () => {
  const [fast, slow] = [standing().character, standing().character];
  for (const character of [fast, slow]) character.addImpulse([0, 10, 0]);
  run(fast, 30);
  for (let tick = 0; tick < 120; tick++) slow.step({}, slow.dt / 4);
  assert.ok(fast.position[1] > 1);
  assertNear(slow.position[1], fast.position[1], 1e-9);
  const before = slow.save();
  slow.step({ forward: 1 }, 0);
  assert.equal(slow.save(), before);
});

test("an impulse adds to the velocity, and a teleport ends it", () => {
  const { character } = standing();
  character.velocity = [1, 0, 0];
  character.addImpulse([2, 5, 0]);
  assert.deepEqual([character.velocity, character.grounded], [[3, 5, 0], false]);
  character.teleport([7, 8, 9]);
  assert.deepEqual([...character.position, ...character.velocity], [7, 8, 9, 0, 0, 0]);
});

test("a tuning is copied, until retune copies it again", () => {
  const { character, tuning } = standing();
  tuning.set("time.tick_rate", 60);
  assert.equal(character.dt, 1 / 120);
  character.retune(tuning);
  assert.equal(character.dt, 1 / 60);
});

test("a state saved on any tick replays to the same bits in another character", () => {
  const solids = [FLOOR, box([2, 3, -30], [1, 6, 30]), box([0, 0.4, -8], [6, 0.8, 1])];
  const { character, world, tuning } = standing({ solids });
  const other = new Character(world, tuning, [50, 50, 50]);
  const modes = new Set();
  for (let tick = 0; tick < 900; tick++) {
    const [jump, crouch] = [tick % 200 > 170, tick > 800 && tick < 860];
    const input = { forward: 1, yaw: tick > 180 ? -0.4 : 0, sprint: true, jump, crouch };
    other.restore(character.save());
    for (const each of [character, other]) each.step(input);
    assert.equal(other.save(), character.save());
    assert.deepEqual(other.position, character.position);
    modes.add(character.mode);
  }
  for (const mode of ["ground", "air", "vault", "wall_run"]) assert.ok(modes.has(mode), mode);
});

test("things can be freed in any order, and twice", () => {
  const names = ["world", "tuning", "character"];
  for (const first of names) {
    for (const second of names) {
      const scene = standing();
      for (const name of [first, second]) scene[name].free();
      // New objects take the freed memory.
      standing({ solids: [] });
      if (![first, second].includes("character"))
        assert.ok(run(scene.character, 60, { forward: 1 }).grounded);
      for (const name of names) scene[name].free();
      assert.throws(() => scene.character.step(), /has been freed/);
    }
  }
});

test("state is still read after the module's memory has grown", () => {
  const { character } = standing();
  const before = character.position;
  new World({ solids: [{ mesh: { vertices: new Float32Array(9_000_000), triangles: [] } }] });
  assert.deepEqual(character.position, before);
  assert.ok(run(character, 10, { forward: 1 }).position[2] < before[2]);
});
