// Walks a returned path cell by cell, trusting no cost that a library reports.
import type { Path, Point } from "leapgrid";
import { costAt, type MovementRule, type Query, type Terrain, toGrid } from "./terrain.js";

const RELATIVE_TOLERANCE = 1e-5;

export interface Verdict {
  /** `wrong` is a missed path, the wrong ends, or a cost below the optimum. */
  readonly kind: "optimal" | "longer" | "illegal" | "wrong";
  /** How far above the optimum a longer path is, as a fraction. */
  readonly excess?: number;
}

export function optimalCosts(
  { terrain, queries }: { terrain: Terrain; queries: readonly Query[] },
  rule: MovementRule,
): number[] {
  const oracle = toGrid(terrain, rule, "reference");
  return queries.map(({ start, goal }) => oracle.findPath(start, goal)?.cost ?? Infinity);
}

export function areOptimal(verdicts: readonly Verdict[]): boolean {
  return verdicts.every(({ kind }) => kind === "optimal");
}

export function isSameCost(actual: number, expected: number): boolean {
  return actual === expected || Math.abs(actual - expected) <= RELATIVE_TOLERANCE * Math.min(actual, expected);
}

function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The cost of one straight or diagonal run, or `Infinity` if it breaks the rule. */
function runCost(terrain: Terrain, rule: MovementRule, from: Point, to: Point): number {
  const [spanX, spanY] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const isDiagonal = spanX > 0 && spanY > 0;
  if (isDiagonal && (spanX !== spanY || rule === "never")) return Infinity;

  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  let total = 0;
  for (let step = 1; step <= Math.max(spanX, spanY); step++) {
    const [x, y] = [from.x + dx * step, from.y + dy * step];
    const touchesWall = costAt(terrain, x - dx, y) === Infinity || costAt(terrain, x, y - dy) === Infinity;
    if (isDiagonal && rule === "both-open" && touchesWall) return Infinity;
    total += costAt(terrain, x, y) * (isDiagonal ? Math.SQRT2 : 1);
  }
  return total;
}

/** `optimum` is `Infinity` where there is no path. `path` may list every cell or only the turns. */
export function judge(
  terrain: Terrain,
  rule: MovementRule,
  query: Query,
  optimum: number,
  path: readonly Point[] | null,
): Verdict {
  if (path === null) return { kind: optimum === Infinity ? "optimal" : "wrong" };
  if (!isSame(path[0], query.start) || !isSame(path[path.length - 1], query.goal)) return { kind: "wrong" };

  const cost = path.slice(1).reduce((sum, point, index) => sum + runCost(terrain, rule, path[index], point), 0);
  if (cost === Infinity) return { kind: "illegal" };
  if (cost < optimum * (1 - RELATIVE_TOLERANCE)) return { kind: "wrong" };
  if (cost > optimum * (1 + RELATIVE_TOLERANCE)) return { kind: "longer", excess: cost / optimum - 1 };
  return { kind: "optimal" };
}

/** As `judge`, for a path of leapgrid's, which is also wrong if it reports a cost other than the walked one. */
export function judgePath(
  terrain: Terrain,
  rule: MovementRule,
  query: Query,
  optimum: number,
  path: Path | null,
): Verdict {
  const verdict = judge(terrain, rule, query, optimum, path?.points ?? null);
  if (path === null || verdict.kind === "illegal") return verdict;
  const walkedCost = optimum * (1 + (verdict.excess ?? 0));
  return Math.abs(path.cost - walkedCost) > walkedCost * RELATIVE_TOLERANCE ? { kind: "wrong" } : verdict;
}
