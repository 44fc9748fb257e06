import type { Path, Point } from "../../index.js";

const LABEL_WIDTH = 11;
const MAX_COST_DECIMALS = 5;
const SIGNIFICANT_DIGITS = 3;
const PERCENT_DECIMALS = 2;
const COLUMN_GAP = "  ";

/** The per cent in a whole. */
export const PERCENT = 100;

/** One labelled line of a report. */
type ReportRow = readonly [label: string, value: string];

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
  return `${formatFigure(milliseconds)} ms`;
}

/** How many times faster than its baseline a duration is. */
export function formatSpeedup(milliseconds: number, baselineMilliseconds: number): string {
  return `${formatFigure(baselineMilliseconds / milliseconds)}x`;
}

/** A share as a percentage. */
export function formatShare(share: number): string {
  return `${(share * PERCENT).toFixed(PERCENT_DECIMALS)}%`;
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

/** Lines in columns: the first flush left, and the figures flush right. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `${row.map(pad).join(COLUMN_GAP)}\n`).join("");
}

function formatFigure(figure: number): number {
  return Number(figure.toPrecision(SIGNIFICANT_DIGITS));
}
