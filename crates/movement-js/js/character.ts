import { finite, flag, isRecord, refuse, refuseField, seconds, text, vector } from "./check.js";
import type { Mode } from "./generated/names.js";
import { CoreCharacter, Slot } from "./generated/rainline_movement.js";
import { refuseFreed, tunings, worlds } from "./handles.js";
import { modeAt, numberAt, vectorAt } from "./init.js";
import type { Tuning } from "./tuning.js";
import type { Input, MovementEvent, Refusal, Vector, VectorLike } from "./types.js";
import type { World } from "./world.js";

/** Tells the module to use the tuning's tick rate. */
const OWN_DT = -1;
const NO_INPUT: Input = {};

/** One character. Vectors that it returns are copies. */
export class Character {
  #held: CoreCharacter | undefined;
  readonly #readout: number;

  /** Copies the tuning and shares the world. `position` is at the feet. */
  constructor(world: World, tuning: Tuning, position: VectorLike) {
    const parts = [worlds.of(world), tunings.of(tuning)] as const;
    this.#held = new CoreCharacter(...parts, ...vector("position", position));
    this.#readout = this.#held.readout_index();
  }

  /** Runs one tick, of `dt` seconds if that is given: less than {@link dt} is slow motion. At most 0.1 s pass. */
  step(input: Input = NO_INPUT, dt?: number): void {
    checkFields(input);
    const {
      forward = 0,
      right = 0,
      yaw = 0,
      pitch = 0,
      jump = false,
      crouch = false,
      sprint = false,
    } = input;
    this.#core().step(
      finite("input.forward", forward),
      finite("input.right", right),
      finite("input.yaw", yaw),
      finite("input.pitch", pitch),
      flag("input.jump", jump),
      flag("input.crouch", crouch),
      flag("input.sprint", sprint),
      dt === undefined ? OWN_DT : seconds("dt", dt),
    );
  }

  /** At the feet. Change it with {@link teleport}. */
  get position(): Vector {
    return vectorAt(this.#index(Slot.Position));
  }

  /** Relative to whatever carries the character. Setting it leaves any move that cannot go on. */
  get velocity(): Vector {
    return vectorAt(this.#index(Slot.Velocity));
  }

  set velocity(velocity: VectorLike) {
    this.#core().set_velocity(...vector("velocity", velocity));
  }

  /** The velocity with that of a lift or platform added. */
  get worldVelocity(): Vector {
    return [...this.#core().world_velocity()] as Vector;
  }

  get grounded(): boolean {
    return numberAt(this.#index(Slot.Grounded)) !== 0;
  }

  get mode(): Mode {
    return modeAt(this.#index(Slot.Mode));
  }

  /** Seconds spent in this mode. */
  get modeTime(): number {
    return numberAt(this.#index(Slot.ModeTime));
  }

  /** The body's present height, which changes smoothly as it crouches. */
  get height(): number {
    return numberAt(this.#index(Slot.Height));
  }

  get radius(): number {
    return numberAt(this.#index(Slot.Radius));
  }

  /** Whether the body is crouching or held down by a roof. */
  get crouched(): boolean {
    return numberAt(this.#index(Slot.Crouched)) !== 0;
  }

  /** The yaw, in radians, that a curved wall or a turning platform added on this tick: add it to your view. */
  get turn(): number {
    return numberAt(this.#index(Slot.Turn));
  }

  /** How far a stair or a vault moved the body up or down at once on this tick. Ease it out of your camera. */
  get stepped(): number {
    return numberAt(this.#index(Slot.Stepped));
  }

  /** The normal of the wall that is being run. */
  get wallNormal(): Vector | undefined {
    const normal = this.#core().wall_normal();
    return normal && ([...normal] as Vector);
  }

  /** The id of the solid that the character stands on, runs along or climbs. */
  get support(): number | undefined {
    return this.#core().support();
  }

  /** What the character did on this tick, in order. */
  get events(): MovementEvent[] {
    if (numberAt(this.#index(Slot.Events)) === 0) return [];
    return JSON.parse(this.#core().events_json()) as MovementEvent[];
  }

  /** Why each move that was tried on this tick did not start. */
  get refusals(): Refusal[] {
    return JSON.parse(this.#core().refusals_json()) as Refusal[];
  }

  /** The length of a tick at the tuning's tick rate, in seconds. */
  get dt(): number {
    return this.#core().dt();
  }

  /** Copies another tuning. It is safe in the middle of any move. */
  retune(tuning: Tuning): void {
    this.#core().retune(tunings.of(tuning));
  }

  /** Adds to the velocity, in metres a second, as a blast or a jump pad does. */
  addImpulse(change: VectorLike): void {
    this.#core().add_impulse(...vector("impulse", change));
  }

  /** Moves the feet to `position`, at rest and in the air. */
  teleport(position: VectorLike): void {
    this.#core().teleport(...vector("position", position));
  }

  /** The whole state, as versioned JSON text. The tuning and the world are not part of it. */
  save(): string {
    return this.#core().save();
  }

  /** Goes back to what {@link save} returned. The same inputs then give the same bits. */
  restore(saved: string): void {
    this.#core().restore(text("saved", saved));
  }

  /** Releases its memory now, not at garbage collection. */
  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  #core(): CoreCharacter {
    return this.#held ?? refuseFreed("Character");
  }

  #index(slot: Slot): number {
    return this.#held ? this.#readout + slot : refuseFreed("Character");
  }
}

function checkFields(input: unknown): void {
  if (!isRecord(input)) refuse("input", "an object", input);
  for (const field in input) {
    switch (field) {
      case "forward":
      case "right":
      case "yaw":
      case "pitch":
      case "jump":
      case "crouch":
      case "sprint":
        break;
      default:
        refuseField("input", field, "forward, right, yaw, pitch, jump, crouch and sprint");
    }
  }
}
