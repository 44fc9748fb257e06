// The module's exports. Arguments arrive checked.
import { Grid } from "./grid/grid";
import { Landmarks } from "./grid/landmarks";
import { Connection } from "./grid/regions";
import { create, NO_OWNER } from "./memory/allocator";
import { Slab } from "./memory/slab";
import { meanCostAlong } from "./path/sight";
import { Preparation } from "./prepare/preparation";
import { Algorithm, DiagonalRule, Heuristic, Strategy } from "./protocol";
import { Navigator } from "./replan/navigator";
import { Report } from "./search/report";
import { Solver } from "./solver";

export { allocate, bytesInUse, release } from "./memory/allocator";

export function createSolver(): Solver {
  return Solver.create(NO_OWNER);
}

export function reportOf(solver: Solver): Report {
  return solver.search.report;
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

export function lineOfSight(grid: Grid, from: u32, to: u32): bool {
  return meanCostAlong(grid, from, to, false) < Infinity;
}

/** Where the regions cannot tell, it jumps, since costs make no difference. */
export function connected(solver: Solver, grid: Grid, start: u32, goal: u32): bool {
  solver.query.aim(grid, start, goal);
  const connection = solver.query.connection;
  if (connection !== Connection.Doubtful) return connection === Connection.Certain;
  return findPath(solver, grid, null, start, goal, Algorithm.Jps, Heuristic.Tightest, 1, Infinity, false, false);
}

/** The caller releases it, finished or not. */
export function createPreparation(): Preparation {
  return create<Preparation>(NO_OWNER);
}

export function initializePreparation(preparation: Preparation, grid: Grid, recordBytes: i32): void {
  preparation.initialize(grid, recordBytes);
}

export function advancePreparation(solver: Solver, preparation: Preparation): f64 {
  return preparation.advance(solver.search);
}

export function isPrepared(grid: Grid): bool {
  return grid.isPrepared;
}

export function landmarksOf(grid: Grid): Landmarks | null {
  return grid.landmarks;
}

export function quantumOf(landmarks: Landmarks): f64 {
  return landmarks.quantum;
}

export function recordBytesOf(landmarks: Landmarks): i32 {
  return landmarks.recordBytes;
}

export function recordsOf(landmarks: Landmarks): usize {
  return landmarks.records;
}

/** Fill their records, then call `adoptLandmarks`. */
export function createLandmarks(grid: Grid, recordBytes: i32, quantum: f64): Landmarks {
  const landmarks = Landmarks.create(grid.passability, recordBytes, changetype<usize>(grid));
  landmarks.quantum = quantum;
  return landmarks;
}

export function adoptLandmarks(grid: Grid, landmarks: Landmarks): void {
  grid.setLandmarks(landmarks);
}

export function createNavigator(grid: Grid, strategy: Strategy): Navigator {
  return Navigator.create(grid, strategy);
}

export function releaseNavigator(navigator: Navigator): void {
  navigator.release();
}

/** Says whether there is a path, and if so leaves it in the solver's report. */
export function findPath(
  solver: Solver,
  grid: Grid,
  navigator: Navigator | null,
  start: u32,
  goal: u32,
  algorithm: Algorithm,
  heuristic: Heuristic,
  weight: f64,
  maxCost: f64,
  isSmoothing: bool,
  isTracing: bool,
): bool {
  solver.query.aim(grid, start, goal);
  solver.query.configure(algorithm, heuristic, weight, maxCost);
  solver.search.report.clear(isTracing);
  const isFound = navigator === null ? solver.solve(null) : navigator.solve(solver);
  if (isFound && isSmoothing) solver.smoother.smooth(grid, solver.search.route);
  return isFound;
}
