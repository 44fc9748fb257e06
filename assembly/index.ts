// The module's exports. Arguments arrive checked.
import { Grid } from "./grid/grid";
import { Connection } from "./grid/regions";
import { create, NO_OWNER } from "./memory/allocator";
import { Slab } from "./memory/slab";
import { Algorithm, DiagonalRule, Heuristic, Status } from "./protocol";
import { Search } from "./search/search";

export { allocate, bytesInUse, release } from "./memory/allocator";

/** Returning between slices lets the host swap in optimised code during a long first search. */
const SLICE_EXPANSIONS = 4096;

/** The record starts with the report. All grids of an instance can share one. */
export function createSearch(): Search {
  return Search.create(NO_OWNER);
}

/** Apart from `initializeGrid`, so that the caller can release a grid that ran out of memory half built. */
export function createGrid(): Grid {
  return create<Grid>(NO_OWNER);
}

export function initializeGrid(grid: Grid, width: i32, height: i32, rule: DiagonalRule, diagonalCost: f64): void {
  grid.initialize(width, height, rule, diagonalCost);
}

export function loadRow(grid: Grid, y: i32, costs: Slab<f64>, obstacles: usize): void {
  grid.loadRow(y, costs, obstacles);
}

export function finishLoading(grid: Grid): void {
  grid.rebuild();
}

export function readRow(grid: Grid, y: i32, costs: Slab<f64>, obstacles: usize): void {
  grid.readRow(y, costs, obstacles);
}

export function isUniform(grid: Grid): bool {
  return grid.terrain.isUniform;
}

export function getCost(grid: Grid, x: i32, y: i32): f64 {
  return grid.terrain.exactCost(grid.passability.cellAt(x, y));
}

export function fill(grid: Grid, x: i32, y: i32, width: i32, height: i32, cost: f64): void {
  grid.fill(x, y, width, height, cost);
}

export function hasObstacle(grid: Grid, x: i32, y: i32): bool {
  return grid.obstacles.has(grid.passability.cellAt(x, y));
}

export function setObstacle(grid: Grid, x: i32, y: i32, isPresent: bool): void {
  grid.setObstacle(x, y, isPresent);
}

/** Leaves no report. Where the regions cannot tell, it jumps, since costs make no difference. */
export function connected(search: Search, grid: Grid, start: u32, goal: u32): Status {
  const connection = search.aim(grid, start, goal);
  if (connection !== Connection.Doubtful) return connection === Connection.Certain ? Status.Found : Status.NoPath;
  search.begin(Algorithm.Jps, Heuristic.Tightest, 1, Infinity);
  return resume(search);
}

export function findPath(
  search: Search,
  grid: Grid,
  start: u32,
  goal: u32,
  algorithm: Algorithm,
  heuristic: Heuristic,
  weight: f64,
  maxCost: f64,
): Status {
  if (search.aim(grid, start, goal) === Connection.None) return Status.NoPath;
  search.begin(algorithm, heuristic, weight, maxCost);
  return resume(search);
}

/** Goes on after `Status.Paused`. */
export function resume(search: Search): Status {
  return search.resume(SLICE_EXPANSIONS);
}
