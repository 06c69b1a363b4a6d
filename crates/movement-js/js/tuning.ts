import { refuse, shown, text } from "./check.js";
import type { MeasureKey, PresetName, TrialKey, TunableKey } from "./generated/names.js";
import { CoreTuning } from "./generated/rainline_movement.js";
import { tunings } from "./handles.js";
import { requireStarted } from "./init.js";
import type { Measure, Measures, Reading, Solution, Trace, Trial } from "./measure-types.js";
import type { Ignored, Known, Preset, Tunable } from "./types.js";

/** A value for every tunable, always within its range. */
export class Tuning {
  private constructor(core: unknown) {
    if (!(core instanceof CoreTuning))
      throw new TypeError("make a Tuning with Tuning.preset() or Tuning.fromLink()");
    tunings.hold(this, core);
  }

  /** A named starting point. Throws if there is none of that name. */
  static preset<Name extends string>(name: Known<Name, PresetName>): Tuning {
    requireStarted();
    return new Tuning(CoreTuning.preset(text("name", name)));
  }

  /** Reads a link, a fragment or a whole URL. Any string gives a tuning: see {@link ignored}. */
  static fromLink(link: string): Tuning {
    requireStarted();
    return new Tuning(CoreTuning.from_link(text("link", link)));
  }

  static presets(): Preset[] {
    requireStarted();
    return JSON.parse(CoreTuning.presets_json()) as Preset[];
  }

  /** Every tunable, in the order that a panel shows them. */
  static schema(): Tunable[] {
    requireStarted();
    return JSON.parse(CoreTuning.schema_json()) as Tunable[];
  }

  /** Everything that {@link measure} finds, and how. */
  static measures(): Measure[] {
    requireStarted();
    return JSON.parse(CoreTuning.measures_json()) as Measure[];
  }

  /** The moves that {@link trace} can record. */
  static trials(): Trial[] {
    requireStarted();
    return JSON.parse(CoreTuning.trials_json()) as Trial[];
  }

  /** The preset that this tuning started from. */
  get presetName(): PresetName {
    return tunings.of(this).preset_name() as PresetName;
  }

  /** What {@link fromLink} left out, and why. */
  get ignored(): Ignored[] {
    return JSON.parse(tunings.of(this).ignored_json()) as Ignored[];
  }

  /** A switch is 0 or 1. */
  get<Key extends string>(key: Known<Key, TunableKey>): number {
    return tunings.of(this).get(text("key", key));
  }

  /** Changes one value, or throws an Error that names the key and its range. */
  set<Key extends string>(key: Known<Key, TunableKey>, value: number | boolean): void {
    const core = tunings.of(this);
    const name = text("key", key);
    if (typeof value !== "number" && typeof value !== "boolean")
      throw new TypeError(core.refusal(name, shown(value)));
    core.set(name, Number(value));
  }

  /** The preset and the differences from it, as in `v=1&preset=quake3&air.gravity=12`. */
  toLink(): string {
    return tunings.of(this).link();
  }

  /** Runs the controller to find every measure. One is `null` if it cannot happen, and `Infinity` if it never ends. */
  measure(): Measures {
    return Object.fromEntries(Tuning.measures().map(({ key }) => [key, this.reading(key).value])) as Measures;
  }

  /** One measure, with the reason if it has no finite value. */
  reading<Key extends string>(key: Known<Key, MeasureKey>): Reading {
    const [value, reason] = JSON.parse(tunings.of(this).reading_json(text("key", key))) as [
      Reading["value"] | "unbounded",
      Reading["reason"],
    ];
    return { value: value === "unbounded" ? Infinity : value, reason };
  }

  /**
   * Finds the value that gives an outcome, as in `"jump height 1.5 m"`, to 1%. It changes nothing, and throws an
   * Error that says why if there is none. `units` is what a bare number is in.
   */
  solve(request: string, units: "metric" | "quake" = "metric"): Solution {
    if (units !== "metric" && units !== "quake") refuse("units", '"metric" or "quake"', units);
    return JSON.parse(tunings.of(this).solve_json(text("request", request), units === "quake")) as Solution;
  }

  /** One trial, tick by tick. */
  trace<Key extends string>(trial: Known<Key, TrialKey>): Trace {
    return JSON.parse(tunings.of(this).trace_json(text("trial", trial))) as Trace;
  }

  /** Releases its memory now, not at garbage collection. Characters made with it go on. */
  free(): void {
    tunings.free(this);
  }
}
