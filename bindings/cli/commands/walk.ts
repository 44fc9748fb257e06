import type { Grid, Path, Point } from "../../index.js";
import { formatCost, formatPoint } from "../io/report.js";

const RELATIVE_TOLERANCE = 1e-5;

/** Walks a path under the Moving AI rules, trusting nothing in it. Returns what is wrong, or `null` if nothing is. */
export function findFlaw(grid: Grid, path: Pick<Path, "points" | "cost">, start: Point, goal: Point): string | null {
  const { points } = path;
  const isAt = (point: Point | undefined, { x, y }: Point): boolean => point?.x === x && point.y === y;
  if (!isAt(points[0], start)) return "the path does not begin at the start";
  if (!isAt(points.at(-1), goal)) return "the path does not end at the goal";

  let walked = 0;
  for (let step = 1; step < points.length; step++) {
    const from = points[step - 1];
    const to = points[step];
    const flaw = findStepFlaw(grid, from, to);
    if (flaw !== null) return `the step from ${formatPoint(from)} to ${formatPoint(to)} ${flaw}`;
    walked += (isDiagonal(from, to) ? Math.SQRT2 : 1) * grid.getCost(to.x, to.y);
  }
  if (Math.abs(walked - path.cost) <= RELATIVE_TOLERANCE * walked) return null;
  return `the path claims to cost ${formatCost(path.cost)}, but its steps add up to ${formatCost(walked)}`;
}

function findStepFlaw(grid: Grid, from: Point, to: Point): string | null {
  if (Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) !== 1) return "is not to a neighbour";
  if (!grid.contains(to.x, to.y) || grid.isBlocked(to.x, to.y)) return "is not onto an open cell";
  if (isDiagonal(from, to) && (grid.isBlocked(to.x, from.y) || grid.isBlocked(from.x, to.y))) return "cuts a corner";
  return null;
}

function isDiagonal(from: Point, to: Point): boolean {
  return from.x !== to.x && from.y !== to.y;
}
