import type { Path, Point } from "../index.js";

const LABEL_WIDTH = 11;
const MAX_COST_DECIMALS = 5;
const TIME_DIGITS = 3;

/** One labelled line of a report. */
export type ReportRow = readonly [label: string, value: string];

/** Runs `action` and says how long it took. */
export function timed<Result>(action: () => Result): { result: Result; milliseconds: number } {
  const began = performance.now();
  const result = action();
  return { result, milliseconds: performance.now() - began };
}

/** `x,y`, as the flags take it. */
export function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

/** A cost without its rounding noise. `Infinity` reads "no path". */
export function formatCost(cost: number): string {
  return cost === Infinity ? "no path" : String(Number(cost.toFixed(MAX_COST_DECIMALS)));
}

/** A duration to three significant digits. */
export function formatTime(milliseconds: number): string {
  return `${Number(milliseconds.toPrecision(TIME_DIGITS))} ms`;
}

/** The figures of one search. */
export function searchRows(path: Path, milliseconds: number): ReportRow[] {
  return [
    ["cost", formatCost(path.cost)],
    ["steps", String(path.points.length - 1)],
    ["algorithm", path.stats.algorithm],
    ["expanded", String(path.stats.expanded)],
    ["time", formatTime(milliseconds)],
  ];
}

/** Lines with their values in one column. */
export function formatRows(rows: readonly ReportRow[]): string {
  return rows.map(([label, value]) => `${label.padEnd(LABEL_WIDTH)}${value}\n`).join("");
}
