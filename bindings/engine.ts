// The one interface that both engines implement. Arguments arrive checked, and counted from the top-left cell.
import type { Algorithm, DiagonalRule, Heuristic, Strategy } from "../assembly/protocol.js";

/** A cell as `y << COORDINATE_BITS | x`, which is negative from row 32,768 on. */
export type Position = number;

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly rule: DiagonalRule;
  readonly diagonalCost: number;
}

export interface Row {
  /** One per cell, `Infinity` for a wall. */
  readonly costs: Float64Array;
  /** One bit per cell, lowest first, in whole bytes. */
  readonly obstacles: Uint8Array;
}

/** Writes row `y`. Each call gets the row as the last one left it, the first all zeros. It may throw. */
export type RowSource = (y: number, row: Row) => void;

/** Landmark distances, as docs/serialization.md lays them out. They suit only the shape that they were made for. */
export interface PreparedData {
  readonly quantum: number;
  readonly bytesPerCell: number;
  readonly records: Uint8Array;
}

export interface Query {
  readonly algorithm: Algorithm;
  readonly heuristic: Heuristic;
  readonly weight: number;
  readonly maxCost: number;
  readonly smooth: boolean;
  readonly trace: boolean;
}

export interface FrontierTrace {
  /** In the order of expansion. */
  readonly expanded: readonly Position[];
  /** Still queued at the end, next first. */
  readonly open: readonly Position[];
}

export interface RouteTrace {
  readonly forward: FrontierTrace;
  /** Empty unless a search ran from the goal. */
  readonly backward: FrontierTrace;
}

export interface Route {
  readonly cost: number;
  /** The start, each turn and the goal. */
  readonly waypoints: readonly Position[];
  /** What ran: never `Auto`. */
  readonly algorithm: Algorithm;
  readonly expanded: number;
  /** The ends of the any-angle segments, if the query asked for them. */
  readonly smoothed: readonly Position[] | null;
  readonly trace: RouteTrace | null;
}

/** Answers one unit's queries, and may reuse its earlier work. All but the two ends must be the same in each. */
export interface Planner {
  findPath(start: Position, goal: Position, query: Query): Route | null;
  /** Does nothing once it or its engine has been disposed. */
  dispose(): void;
}

export interface Engine {
  readonly name: "wasm" | "reference";
  /** Whether all terrain but walls has one cost, compared as 32-bit floats. Obstacles play no part. */
  isUniform(): boolean;
  getCost(x: number, y: number): number;
  fill(x: number, y: number, width: number, height: number, cost: number): void;
  hasObstacle(x: number, y: number): boolean;
  setObstacle(x: number, y: number, isPresent: boolean): void;
  readRow(y: number, row: Row): void;
  connected(start: Position, goal: Position): boolean;
  findPath(start: Position, goal: Position, query: Query): Route | null;
  lineOfSight(from: Position, to: Position): boolean;
  createPlanner(strategy: Strategy): Planner;
  prepare(bytesPerCell: number, onProgress: (done: number) => void): void;
  isPrepared(): boolean;
  /** In use or not. The records may be a view, which holds only until a grid is next made, edited or searched. */
  viewPrepared(): PreparedData | null;
  /** Copies the data, which must not be a view from `viewPrepared`. */
  loadPrepared(data: PreparedData): void;
  dispose(): void;
}
