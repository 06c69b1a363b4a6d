import init, { Character, Tuning, World, type Vector } from "rainline-movement";
import * as THREE from "three";

await init();

const boxes: { center: Vector; size: Vector }[] = [
  { center: [0, -0.5, 0], size: [200, 1, 200] },
  { center: [4, 4, -25], size: [1, 8, 30] },
  { center: [-6, 1.25, -15], size: [6, 2.5, 6] },
];
const world = new World({ solids: boxes.map((box) => ({ box })) });
const character = new Character(world, Tuning.fromLink(location.href), world.spawn);
addEventListener("hashchange", () => character.retune(Tuning.fromLink(location.href)));

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const readout = document.querySelector("output") as HTMLOutputElement;
const renderer = new THREE.WebGLRenderer({ canvas });
const camera = new THREE.PerspectiveCamera(70);
const scene = new THREE.Scene().add(
  new THREE.HemisphereLight("white", "#456", 2.5),
  new THREE.GridHelper(200, 100),
);
scene.background = new THREE.Color("#bcd4ee");
for (const [index, { center, size }] of boxes.entries()) {
  const material = new THREE.MeshLambertMaterial({
    color: index ? "#e8863c" : "#ccc",
    polygonOffset: true,
    polygonOffsetFactor: 1,
  });
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
  mesh.position.set(...center);
  scene.add(mesh);
}

const held = new Set<string>();
let [yaw, pitch] = [0, 0];
addEventListener("keydown", ({ code }) => held.add(code));
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
canvas.addEventListener("click", () => void canvas.requestPointerLock());
addEventListener("mousemove", ({ movementX, movementY }) => {
  if (!document.pointerLockElement) return;
  yaw -= movementX * 0.002;
  pitch = THREE.MathUtils.clamp(pitch - movementY * 0.002, -1.5, 1.5);
});

const [before, now] = [new THREE.Vector3(), new THREE.Vector3()];
let [owed, last] = [0, 0];
renderer.setAnimationLoop((time: number) => {
  // A long frame pauses the game. Catching up would fast-forward it.
  owed += Math.min((time - last) / 1000, 0.1);
  last = time;
  for (; owed >= character.dt; owed -= character.dt) {
    const forward = Number(held.has("KeyW")) - Number(held.has("KeyS"));
    const right = Number(held.has("KeyD")) - Number(held.has("KeyA"));
    character.step({
      forward,
      right,
      yaw,
      pitch,
      jump: held.has("Space"),
      crouch: held.has("KeyC"),
      sprint: held.has("ShiftLeft"),
    });
    yaw += character.turn;
    before.copy(now);
    now.fromArray(character.position).y += character.height - 0.15;
  }
  camera.position.lerpVectors(before, now, owed / character.dt);
  camera.rotation.set(pitch, yaw, 0, "YXZ");
  readout.value = `${character.mode}, ${Math.hypot(character.velocity[0], character.velocity[2]).toFixed(1)} m/s`;
  renderer.render(scene, camera);
});

function fit(): void {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fit);
fit();
