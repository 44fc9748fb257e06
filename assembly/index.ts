// The module's exports. Arguments arrive checked. A record that can run out of memory half built is created by one
// call and initialised by another, so that the caller can release it.
import { Flood } from "./field/flood";
import { Grid } from "./grid/grid";
import { Landmarks } from "./grid/landmarks";
import { Layers } from "./grid/layers";
import { create, NO_OWNER, release } from "./memory/allocator";
import { Slab } from "./memory/slab";
import { meanCostAlong } from "./path/sight";
import { areConsistent } from "./prepare/audit";
import { Preparation } from "./prepare/preparation";
import { DiagonalRule, NO_POSITION, Strategy } from "./protocol";
import { Navigator } from "./replan/navigator";
import { Status } from "./search/frontier";
import { Query } from "./search/query";
import { vacateSeat } from "./search/seat";
import { Solver } from "./solver/solver";

export { allocate, bytesInUse, release } from "./memory/allocator";

export function createLayers(): Layers {
  return create<Layers>(NO_OWNER);
}

/** Returns the base layer, which is all walls. */
export function initializeLayers(layers: Layers, width: i32, height: i32, rule: DiagonalRule, diagonalCost: f64): Grid {
  layers.base = create<Grid>(changetype<usize>(layers));
  layers.base.initialize(width, height, rule, diagonalCost);
  return layers.base;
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

export function fill(layers: Layers, x: i32, y: i32, width: i32, height: i32, cost: f64): void {
  layers.fill(x, y, width, height, cost);
}

export function hasObstacle(grid: Grid, x: i32, y: i32): bool {
  return grid.obstacles.has(grid.passability.cellAt(x, y));
}

export function setObstacle(layers: Layers, x: i32, y: i32, isPresent: bool): void {
  layers.setObstacle(x, y, isPresent);
}

export function setBarred(layers: Layers, from: u32, direction: i32, isBarred: bool): void {
  layers.setBarred(from, direction, isBarred);
}

/** The address of a cell's barred exits, which the rest of its row follow, or 0 if the grid has none. */
export function barriersFrom(grid: Grid, position: u32): usize {
  const passability = grid.passability;
  return passability.barrierCount === 0 ? 0 : passability.barriers.addressOf(passability.cellOf(position));
}

export function setLink(layers: Layers, from: u32, to: u32, cost: f64): void {
  layers.setLink(from, to, cost);
}

export function linkCount(grid: Grid): i32 {
  return grid.links.outgoing.count;
}

export function linkStart(grid: Grid, link: i32): u32 {
  return grid.links.outgoing.nearEnd(link);
}

export function linkEnd(grid: Grid, link: i32): u32 {
  return grid.links.outgoing.farEnd(link);
}

export function linkCost(grid: Grid, from: u32, to: u32): f64 {
  return grid.links.outgoing.costBetween(from, to);
}

export function lineOfSight(grid: Grid, from: u32, to: u32): bool {
  return meanCostAlong(grid, from, to, false) < Infinity;
}

export function createPreparation(): Preparation {
  return create<Preparation>(NO_OWNER);
}

export function initializePreparation(preparation: Preparation, grid: Grid, recordBytes: i32): void {
  preparation.initialize(grid, recordBytes);
}

export function advancePreparation(solver: Solver, preparation: Preparation): f64 {
  solver.search.seat.take();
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
  // No edit can make up for this one, so forged distances stay set aside until the grid is prepared again.
  if (!areConsistent(landmarks, grid)) landmarks.cheaperCount++;
}

export function createNavigator(layers: Layers, strategy: Strategy): Navigator {
  return Navigator.create(strategy, changetype<usize>(layers));
}

export function releaseNavigator(navigator: Navigator): void {
  navigator.release();
}

export function createSolver(): Solver {
  return create<Solver>(NO_OWNER);
}

export function initializeSolver(solver: Solver): void {
  solver.initialize();
}

export function releaseSolver(solver: Solver): void {
  vacateSeat();
  release(changetype<usize>(solver));
}

/** Call when a query has thrown, to undo what it had done to the grid for its own ends. */
export function abandonQuery(solver: Solver): void {
  solver.leave();
}

/** Answers queries that lie back to back, and returns the address of the first answer. */
export function findPaths(
  solver: Solver,
  layers: Layers,
  navigator: Navigator | null,
  first: Query,
  count: i32,
): usize {
  const answers = solver.search.report.answers;
  answers.length = 0;
  for (let query = first, left = count; left > 0; query = query.next, left--) {
    solver.enter(layers, query, navigator === null || navigator.keepsNothing);
    solver.answer(navigator === null ? solver.solve(null) : navigator.solve(solver));
    solver.leave();
  }
  return answers.items.addressOf(0);
}

/** Returns the address of the answer, or 0 if the search needs more than `budget` expansions. */
export function advanceSearch(solver: Solver, layers: Layers, query: Query, isNew: bool, budget: i32): usize {
  const answers = solver.search.report.answers;
  answers.length = 0;
  if (isNew) solver.enter(layers, query, true);
  else solver.resume();
  let status = isNew ? solver.begin(null) : Status.Paused;
  if (status === Status.Paused) status = solver.advance(budget);
  if (status !== Status.Paused) solver.answer(status === Status.Found);
  solver.leave();
  return status === Status.Paused ? 0 : answers.items.addressOf(0);
}

/** Whether the query has a path from `start`. */
export function connected(solver: Solver, layers: Layers, query: Query, start: u32): bool {
  query.start = start;
  solver.enter(layers, query, false);
  const isConnected = solver.isConnected();
  solver.leave();
  return isConnected;
}

export function createFlood(): Flood {
  return create<Flood>(NO_OWNER);
}

/** Floods from the query's goals if it has no start. */
export function runFlood(solver: Solver, layers: Layers, query: Query, flood: Flood): void {
  flood.initialize();
  solver.enter(layers, query, false);
  if (query.start === <u32>NO_POSITION) flood.fromGoals(solver.search, query);
  else flood.fromStart(solver.search, query);
  solver.leave();
}
