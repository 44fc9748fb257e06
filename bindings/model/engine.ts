// The one interface that both engines implement. Arguments arrive checked, and counted from the top-left cell.
import type { Algorithm, DiagonalRule, Heuristic, Strategy } from "../../assembly/protocol.js";

/** A cell as `y << COORDINATE_BITS | x`, which is negative from row 32,768 on. */
export type Position = number;

/** A lone goal is a number, so that a plain query allocates nothing. A list has two or more, and may repeat one. */
export type Goals = Position | readonly Position[];

/** A one-way move at a fixed cost, between two different cells. */
export interface StoredLink {
  readonly from: Position;
  readonly to: Position;
  readonly cost: number;
}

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
  readonly nearest: boolean;
  /** Finite. A position has arrived if `Math.sqrt(dx * dx + dy * dy) <= within` for some goal. */
  readonly within: number;
  readonly size: number;
  /** Cells, not positions, which may repeat. Those that the unit covers at its start are ignored. */
  readonly avoid: readonly Position[];
  readonly turnCost: number;
  /** 0 to 7, clockwise from east with y down, or `NO_HEADING`. It may be diagonal under any rule. */
  readonly heading: number;
}

/** One query of a batch. */
export interface Request {
  readonly start: Position;
  readonly goals: Goals;
  readonly query: Query;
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
  /** False only under `nearest`. */
  readonly reached: boolean;
  /** The start, each turn and the goal, with `LINK` between a link's ends: `[a, b, LINK, c, LINK, d, e]`. */
  readonly waypoints: readonly Position[];
  /** What ran: never `Auto`. */
  readonly algorithm: Algorithm;
  readonly expanded: number;
  /** The ends of the any-angle segments, if the query asked for them. Links are marked alike. */
  readonly smoothed: readonly Position[] | null;
  readonly trace: RouteTrace | null;
}

/** Every position's way to its cheapest goal. The arrays are row-major, and the caller's to keep. */
export interface Field {
  /** `Infinity` where there is no way within `maxCost`. */
  readonly costs: Float64Array;
  /** `NO_INDEX` at a goal, and where there is no way. */
  readonly nextIndex: Int32Array;
  /** The indices whose next move is a link. */
  readonly linked: readonly number[];
}

/** The positions that a start can reach, as a tree whose entry 0 is the start. The arrays are the caller's to keep. */
export interface Reach {
  readonly positions: Int32Array;
  readonly costs: Float64Array;
  /** The entry that each is reached from, and `NO_INDEX` for the start. */
  readonly previous: Int32Array;
  /** The entries that are reached by a link. */
  readonly linked: readonly number[];
}

/** A search under way. It is never advanced after an edit, a `prepare` or its result, and is freed if collected. */
export interface OpenSearch {
  /** What `findPath` would return, or `undefined` if that takes more than these expansions: 1 to 2^30. */
  advance(expansions: number): Route | null | undefined;
  /** May follow an edit. Does nothing once it or its engine has been disposed. */
  dispose(): void;
}

/** Answers one unit's queries, and may reuse its earlier work. Only the start, the goals and the heading may differ. */
export interface Planner {
  findPath(start: Position, goals: Goals, query: Query): Route | null;
  /** Does nothing once it or its engine has been disposed. */
  dispose(): void;
}

export interface Engine {
  readonly name: "wasm" | "reference";
  /** How many open searches one grid should hold at once. At least 1. */
  readonly maxSearches: number;
  /** Whether all terrain but walls has one cost, compared as 32-bit floats. Obstacles play no part. */
  isUniform(): boolean;
  getCost(x: number, y: number): number;
  fill(x: number, y: number, width: number, height: number, cost: number): void;
  hasObstacle(x: number, y: number): boolean;
  setObstacle(x: number, y: number, isPresent: boolean): void;
  readRow(y: number, row: Row): void;
  /** `direction` is straight (0, 2, 4 or 6), and leads to a cell of the grid. */
  isMoveBlocked(from: Position, direction: number): boolean;
  setMoveBlocked(from: Position, direction: number, isBlocked: boolean): void;
  /** A new row-major byte per cell, with bit `1 << direction` for each barred exit, or `null` if none is barred. */
  readBarriers(): Uint8Array | null;
  /** Adds or replaces a link. `Infinity` removes it, if it is there. */
  setLink(from: Position, to: Position, cost: number): void;
  linkCount(): number;
  /** `Infinity` if there is no such link. */
  linkCost(from: Position, to: Position): number;
  /** Ascending by unsigned `from`, then `to`. */
  readLinks(): StoredLink[];
  /** Whether `findPath` would find a path from each start, which are given like goals. Reads `size` and `avoid`. */
  connected(starts: Goals, goals: Goals, query: Query): boolean;
  findPath(start: Position, goals: Goals, query: Query): Route | null;
  /** There may be no requests. */
  findPaths(requests: readonly Request[]): (Route | null)[];
  startSearch(start: Position, goals: Goals, query: Query): OpenSearch;
  /**
   * Reads `maxCost`, `size` and `avoid`, whose cells are all plain obstacles here. A closed position is treated as a
   * start. A closed goal costs 0, and nothing leads to it.
   */
  flowField(goals: Goals, query: Query): Field;
  /** Reads `maxCost`, `size` and `avoid`. */
  reachable(start: Position, query: Query): Reach;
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
