// One curve of the tuning, over the same curve of its preset.

import { element, svg } from "../dom.ts";
import type { Quantity } from "../panel/units.ts";

export type Point = [x: number, y: number];

export interface Drawing {
  current: Point[];
  base: Point[];
  across: Quantity;
  up: Quantity;
}

const MARGIN = { left: 30, right: 10, top: 8, bottom: 18 };
/** The least room for one numbered line of the grid, in pixels. */
const GRID_SPACING = { across: 44, up: 26 };

export class Plot {
  readonly root = element("div", { class: "plot" });
  readonly #picture: SVGElement;
  #drawing: Drawing | undefined;

  constructor(name: string) {
    this.#picture = svg("svg", { role: "img", "aria-label": name });
    this.root.append(this.#picture);
    new ResizeObserver(() => this.#drawing && this.draw(this.#drawing)).observe(this.root);
  }

  draw(drawing: Drawing): void {
    this.#drawing = drawing;
    const { current, base, across, up } = drawing;
    const [right, bottom] = [this.root.clientWidth - MARGIN.right, this.root.clientHeight - MARGIN.bottom];
    if (right <= MARGIN.left || bottom <= MARGIN.top) return;
    const all = [...base, ...current];
    const x = axis(
      all.map(([at]) => across.shown(at)),
      MARGIN.left,
      right,
      GRID_SPACING.across,
    );
    const y = axis(
      all.map(([, at]) => up.shown(at)),
      bottom,
      MARGIN.top,
      GRID_SPACING.up,
    );
    const place = ([a, b]: Point): string =>
      `${x.place(across.shown(a)).toFixed(1)},${y.place(up.shown(b)).toFixed(1)}`;
    this.#picture.replaceChildren(
      ...y.marks.flatMap((mark) => [
        svg("path", { d: `M${MARGIN.left} ${Math.round(y.place(mark)) + 0.5}H${right}` }),
        svg("text", { class: "up", x: MARGIN.left - 6, y: y.place(mark) + 3.5 }, String(mark)),
      ]),
      ...x.marks.map((mark) => svg("text", { x: x.place(mark), y: bottom + 14 }, String(mark))),
      ...[base, current].map((line) =>
        svg("polyline", { class: line === base ? "base" : "current", points: line.map(place).join(" ") }),
      ),
    );
  }
}

/** Runs from 0 to a round number, with round marks on the way. */
function axis(
  values: number[],
  from: number,
  to: number,
  spacing: number,
): { marks: number[]; place(value: number): number } {
  const most = Math.max(...values, 1e-3);
  const least = most / Math.max(Math.floor(Math.abs(to - from) / spacing), 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 2.5, 5].find((multiple) => multiple * power >= least) ?? 10);
  const count = Math.ceil(most / step);
  return {
    marks: Array.from({ length: count + 1 }, (_, index) => Number((index * step).toPrecision(6))),
    place: (value) => from + ((to - from) * Math.max(value, 0)) / (count * step),
  };
}
