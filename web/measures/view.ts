// The measures and plots of the tuning, beside those of its preset.

import type { Dock } from "../dock.ts";
import { button, element, setText } from "../dom.ts";
import { messageOf } from "../errors.ts";
import { Quantity } from "../panel/units.ts";
import type { SettingsStore } from "../settings/store.ts";
import type { TuningStore } from "../tuning/store.ts";
import { AskBox } from "./ask.ts";
import type { Assessment, Moment } from "./assess.ts";
import { type Measurer, readingText } from "./measurer.ts";
import { Plot, type Point } from "./plot.ts";

export function mountMeasures(
  dock: Dock,
  store: TuningStore,
  settings: SettingsStore,
  measurer: Measurer,
): void {
  const ask = new AskBox(store, settings, measurer);
  const rows = measurer.measures.map((measure) => {
    const [was, value, unit] = [element("s"), element("b"), element("span", { class: "unit" })];
    const root = button("", () => ask.begin(measure.label), {
      class: "reading",
      "data-measure": measure.key,
    });
    root.append(element("span", {}, measure.label), was, value, unit);
    return { measure, root, was, value, unit };
  });

  const [arc, speed] = [new Plot("Jump arc"), new Plot("Speed curve")];
  const [arcUnits, speedUnits, baseName] = [
    element("span"),
    element("span"),
    element("span", { class: "base" }),
  ];
  const trials = measurer.trials.map(({ key, label }) => element("option", { value: key }, label));
  const trial = element("select", { "aria-label": "Trial of the speed curve" }, ...trials);
  trial.value = "run";

  const show = (current: Assessment, base: Assessment): void => {
    const { units } = settings.current;
    for (const { measure, root, was, value, unit } of rows) {
      const [quantity, reading] = [new Quantity(measure.unit, units), current.readings[measure.key]];
      const [now, before] = [
        readingText(reading, quantity),
        readingText(base.readings[measure.key], quantity),
      ];
      setText(value, now);
      setText(was, now === before ? "" : before);
      setText(unit, reading?.reason ? "" : quantity.unit);
      root.classList.toggle("changed", now !== before);
      root.title = reading?.reason ? `${measure.help}\n\nWith this tuning, ${reading.reason}.` : measure.help;
    }

    const [length, pace, time] = [
      new Quantity("m", units),
      new Quantity("m/s", units),
      new Quantity("s", units),
    ];
    const curves = (key: string, point: (moment: Moment) => Point): Record<"current" | "base", Point[]> => ({
      current: current.curves[key]?.map(point) ?? [],
      base: base.curves[key]?.map(point) ?? [],
    });
    arc.draw({ ...curves("jump", ({ distance, height }) => [distance, height]), across: length, up: length });
    speed.draw({ ...curves(trial.value, (moment) => [moment.time, moment.speed]), across: time, up: pace });
    setText(arcUnits, length.unit);
    setText(speedUnits, `${pace.unit} over s`);
    setText(baseName, store.preset.label);
  };
  const refresh = measurer.follow(
    () => [store.link, store.preset.link],
    show,
    (error) => ask.report(`The measures have stopped. ${messageOf(error)}`, true),
  );
  store.subscribe(refresh);
  settings.watch(refresh);
  trial.addEventListener("change", refresh);

  dock.tools.Measures.append(ask.root);
  dock.measures.append(
    element("div", { class: "readings" }, ...rows.map(({ root }) => root)),
    element(
      "figure",
      {},
      element("figcaption", {}, element("b", {}, "Jump arc"), arcUnits, baseName),
      arc.root,
    ),
    element("figure", {}, element("figcaption", {}, trial, speedUnits), speed.root),
  );
}
