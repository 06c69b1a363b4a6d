// The recorded run of every move gives the same bits here as it does natively.

import assert from "node:assert/strict";
import { test } from "node:test";
import recording from "../recordings/every-move.json" with { type: "json" };
import { Character, Tuning, World } from "./support.mjs";

/** 64-bit FNV-1a over little-endian doubles. Adding 0 turns -0 into 0. */
function hashOf(numbers) {
  const view = new DataView(new ArrayBuffer(8 * numbers.length));
  numbers.forEach((number, index) => view.setFloat64(8 * index, number + 0, true));
  let hash = 0xcbf29ce484222325n;
  for (const byte of new Uint8Array(view.buffer))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

test("the recording replays to its hash", () => {
  assert.equal(recording.version, 1);
  const character = new Character(
    new World(recording.level),
    Tuning.fromLink(recording.link),
    recording.start,
  );
  const numbers = [];
  let view = 0;
  for (const [ticks, command] of recording.commands) {
    for (let tick = 0; tick < ticks; tick++) {
      character.step({ ...command, yaw: command.yaw + view });
      view += character.turn;
      numbers.push(...character.position, ...character.velocity);
    }
  }
  assert.equal(hashOf(numbers), recording.hash);
});
