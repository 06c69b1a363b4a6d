// The mantle's two curves, whose handles are four of its tunables.

import { element, svg } from "../dom.ts";
import { ifAllowed } from "../tuning/if-allowed.ts";
import type { TuningStore } from "../tuning/store.ts";

const CURVES = [
  { name: "Rise", keys: ["mantle.rise_early", "mantle.rise_late"] },
  { name: "Advance", keys: ["mantle.advance_early", "mantle.advance_late"] },
] as const;

export const CURVE_KEYS: readonly string[] = CURVES.flatMap(({ keys }) => keys);

const [WIDTH, HEIGHT, INSET] = [150, 90, 9];

export function mantleCurves(store: TuningStore): HTMLElement {
  return element("div", { class: "curves" }, ...CURVES.map(({ name, keys }) => curve(store, name, keys)));
}

function curve(store: TuningStore, name: string, keys: readonly [string, string]): HTMLElement {
  const [line, arms, base] = [
    svg("path", { class: "current" }),
    svg("path", { class: "arms" }),
    svg("path", { class: "base" }),
  ];
  const frame = svg("rect", { width: WIDTH, height: HEIGHT });
  const handles = keys.map((key, index) => {
    const handle = svg("circle", { r: 6, cx: (WIDTH * (index + 1)) / 3, "data-handle": key });
    handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
    handle.addEventListener("pointermove", ({ pointerId, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { bottom, height } = frame.getBoundingClientRect();
      const value = Math.round(Math.min(Math.max((bottom - clientY) / height, 0), 1) * 100) / 100;
      ifAllowed(store, () => store.set(key, value, key), key);
    });
    handle.addEventListener("lostpointercapture", () => store.history.endGesture());
    return handle;
  });

  const heights = (value: (key: string) => number): number[] => keys.map((key) => HEIGHT * (1 - value(key)));
  const bezier = ([early, late]: number[]): string =>
    `M0 ${HEIGHT}C${WIDTH / 3} ${early} ${(2 * WIDTH) / 3} ${late} ${WIDTH} 0`;
  const refresh = (): void => {
    const now = heights((key) => store.get(key));
    line.setAttribute("d", bezier(now));
    base.setAttribute("d", bezier(heights((key) => store.preset.values.get(key) ?? 0)));
    arms.setAttribute("d", `M0 ${HEIGHT}L${WIDTH / 3} ${now[0]}M${WIDTH} 0L${(2 * WIDTH) / 3} ${now[1]}`);
    handles.forEach((handle, index) => handle.setAttribute("cy", String(now[index])));
  };
  refresh();
  store.subscribe(refresh);

  // The sliders below set the same values from the keyboard.
  const viewBox = `${-INSET} ${-INSET} ${WIDTH + 2 * INSET} ${HEIGHT + 2 * INSET}`;
  const picture = svg(
    "svg",
    { viewBox, role: "img", "aria-label": `${name} curve` },
    frame,
    base,
    arms,
    line,
    ...handles,
  );
  return element(
    "figure",
    {},
    picture,
    element("figcaption", { class: "help" }, `${name}, over the climb's time`),
  );
}
