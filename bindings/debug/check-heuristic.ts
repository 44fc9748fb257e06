// Compares a heuristic's estimates with the true costs on a grid.
import { Bounds } from "../checks/bounds.js";
import { checkInteger, checkOptionNames, wrongType } from "../checks/values.js";
import type { Grid, HeuristicName, Point } from "../index.js";
import { checkGrid } from "./arguments.js";
import { CellTable } from "./cell-table.js";
import { type HeuristicFunction, toEstimate } from "./estimates.js";
import { floodBackFrom } from "./flood.js";

/** The options of `checkHeuristic`. */
export interface HeuristicCheckOptions {
  /** Open cells to test as goals. Default: those nearest the four corners and the centre. */
  readonly goals?: readonly Point[] | undefined;
  /** The most examples to list of each fault. Default 20. */
  readonly limit?: number | undefined;
}

/** A cell whose estimate is above its true cost, so that A* may miss the cheapest path. */
export interface Overestimate {
  /** The offending cell. */
  readonly from: Point;
  /** The goal that was being tested. */
  readonly goal: Point;
  /** What the heuristic said. */
  readonly estimate: number;
  /** What the cheapest path costs. */
  readonly cost: number;
}

/** A step over which the estimate falls by more than the step costs, so that A* may have to reopen cells. */
export interface InconsistentStep {
  /** The cell that the step leaves. */
  readonly from: Point;
  /** The cell that it enters. */
  readonly to: Point;
  /** The goal that was being tested. */
  readonly goal: Point;
  /** The estimate at `from` less the estimate at `to`. */
  readonly drop: number;
  /** What the step costs. */
  readonly cost: number;
}

/** The faults of one kind. */
export interface Findings<Fault> {
  /** How many there are, over all goals. */
  count: number;
  /** The first of them, goal by goal, from the goal outwards. */
  readonly examples: Fault[];
}

/** What `checkHeuristic` found. It speaks only for the goals that were tested. */
export interface HeuristicReport {
  /** Whether no estimate is above the true cost. */
  readonly admissible: boolean;
  /** Whether no step lowers the estimate by more than it costs. */
  readonly consistent: boolean;
  /** The goals that were tested. */
  readonly goals: Point[];
  /** Where the heuristic is inadmissible. */
  readonly overestimates: Findings<Overestimate>;
  /** Where it is inconsistent. */
  readonly inconsistencies: Findings<InconsistentStep>;
}

const DEFAULT_LIMIT = 20;
/** Forgives rounding: the cheapest cost, which scales a named heuristic, is a 32-bit float. */
const ROUNDING_ALLOWANCE = 1 + 1e-6;

/**
 * Finds where a heuristic is inadmissible or inconsistent, among the open cells that can reach each goal.
 * A named heuristic is scaled by the cheapest cell, as in a search. A function is taken at its word.
 */
export function checkHeuristic(
  grid: Grid,
  heuristic: HeuristicName | HeuristicFunction,
  options: HeuristicCheckOptions = {},
): HeuristicReport {
  checkGrid(grid);
  checkOptionNames(options, ["goals", "limit"]);
  const { limit = DEFAULT_LIMIT } = options;
  checkInteger("limit", limit, 0, Number.MAX_SAFE_INTEGER);
  const table = new CellTable(grid);
  const estimateBetween = toEstimate(heuristic, table);
  const goalCells = options.goals === undefined ? spreadGoals(table) : checkGoals(options.goals, table);

  const overestimates: Findings<Overestimate> = { count: 0, examples: [] };
  const inconsistencies: Findings<InconsistentStep> = { count: 0, examples: [] };
  const estimates = new Float64Array(table.size);
  for (const goalCell of goalCells) {
    const goal = table.pointOf(goalCell);
    estimates.fill(Number.NaN);
    const estimateAt = (cell: number): number => {
      if (Number.isNaN(estimates[cell])) estimates[cell] = estimateBetween(table.pointOf(cell), goal);
      return estimates[cell];
    };
    floodBackFrom(goalCell, table, {
      cell(cell, cost) {
        const estimate = estimateAt(cell);
        if (estimate <= cost * ROUNDING_ALLOWANCE) return;
        if (overestimates.count++ >= limit) return;
        overestimates.examples.push({ from: table.pointOf(cell), goal, estimate, cost });
      },
      step(from, to, cost) {
        if (estimateAt(from) <= (cost + estimateAt(to)) * ROUNDING_ALLOWANCE) return;
        if (inconsistencies.count++ >= limit) return;
        const drop = estimateAt(from) - estimateAt(to);
        inconsistencies.examples.push({ from: table.pointOf(from), to: table.pointOf(to), goal, drop, cost });
      },
    });
  }
  return {
    admissible: overestimates.count === 0,
    consistent: inconsistencies.count === 0,
    goals: goalCells.map((cell) => table.pointOf(cell)),
    overestimates,
    inconsistencies,
  };
}

/** The open cells nearest the corners and the centre, without repeats. */
function spreadGoals(table: CellTable): number[] {
  const { width, height } = table.grid;
  const last = table.size - 1;
  const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
  const anchors = [0, width - 1, centre, last - (width - 1), last];
  return [...new Set(anchors.flatMap((anchor) => nearestOpenCell(table.pointOf(anchor), table) ?? []))];
}

function nearestOpenCell(anchor: Point, table: CellTable): number | null {
  let nearest: number | null = null;
  let nearestDistance = Infinity;
  for (let cell = 0; cell < table.size; cell++) {
    const { x, y } = table.pointOf(cell);
    const distance = Math.abs(x - anchor.x) + Math.abs(y - anchor.y);
    if (table.isBlocked(cell) || distance >= nearestDistance) continue;
    nearest = cell;
    nearestDistance = distance;
  }
  return nearest;
}

function checkGoals(goals: readonly Point[], table: CellTable): number[] {
  if (!Array.isArray(goals)) throw wrongType("goals", "an array of points", goals);
  if (goals.length === 0) throw new RangeError("goals must hold at least one point, but is empty");
  const { origin, width, height } = table.grid;
  const bounds = new Bounds(origin, width, height);
  // Not `map`, which would skip the holes of a sparse array.
  return Array.from(goals, (goal: Point, index) => {
    const name = `goals[${index}]`;
    bounds.position(goal, name);
    const cell = table.cellOf(goal);
    if (table.isBlocked(cell)) throw new RangeError(`${name} must be an open cell, but ${goal.x},${goal.y} is blocked`);
    return cell;
  });
}
