// Figures for the table of `cargo xtask bench`. They are printed and never judged.

/** What it was measured on, and the figure. */
export type Case = [string, string];

export function printRow(what: string, small: Case, large: Case = ["", ""]): void {
  console.log(["page", what, ...small, ...large].join("\t"));
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.round((values.length - 1) * share)] ?? NaN;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
