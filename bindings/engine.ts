// The one interface that both engines implement. Arguments arrive checked, and counted from the top-left cell.
import type { Algorithm, DiagonalRule, Heuristic } from "../assembly/protocol.js";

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

export interface Query {
  readonly algorithm: Algorithm;
  readonly heuristic: Heuristic;
  readonly weight: number;
  readonly maxCost: number;
}

export interface Route {
  readonly cost: number;
  /** The start, each turn and the goal. */
  readonly waypoints: readonly Position[];
  /** What ran: never `Auto`. */
  readonly algorithm: Algorithm;
  readonly expanded: number;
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
  dispose(): void;
}
