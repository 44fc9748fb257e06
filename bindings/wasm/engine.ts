// The engine whose grid lives in WebAssembly memory.
import type { Strategy } from "../../assembly/protocol.js";
import type {
  Engine,
  Field,
  Goals,
  OpenSearch,
  Planner,
  Position,
  PreparedData,
  Query,
  Reach,
  Request,
  Route,
  Row,
  RowSource,
  Shape,
  StoredLink,
} from "../engine.js";
import { createRow } from "../row.js";
import { type Arena, arenaFor } from "./arena.js";
import type { Lease } from "./leases.js";
import { type Address, BYTE_SHIFT, type Core, DOUBLE_SHIFT, NULL } from "./module.js";
import { loadPrepared, prepare, viewPrepared } from "./prepared.js";
import { readRoute } from "./report.js";

export function createWasmEngine(shape: Shape, source: RowSource): Engine {
  const arena = arenaFor(shape.width * shape.height);
  const grid = arena.core.createGrid();
  try {
    load(arena, grid, shape, source);
  } catch (failure) {
    arena.core.release(grid);
    throw failure;
  }
  return new WasmEngine(arena, grid, shape.width * shape.height);
}

function load(arena: Arena, grid: Address, shape: Shape, source: RowSource): void {
  const { core, rowCosts, rowObstacles } = arena;
  core.initializeGrid(grid, shape.width, shape.height, shape.rule, shape.diagonalCost);
  // The source may call back into the library, so it never writes to the arena itself.
  const row = createRow(shape.width);
  for (let y = 0; y < shape.height; y++) {
    source(y, row);
    arena.doubles.set(row.costs, rowCosts >>> DOUBLE_SHIFT);
    arena.bytes.set(row.obstacles, rowObstacles >>> BYTE_SHIFT);
    core.loadRow(grid, y, rowCosts, rowObstacles);
  }
  core.finishLoading(grid);
}

class WasmEngine implements Engine {
  readonly name = "wasm";
  readonly maxSearches = 1;
  readonly #arena: Arena;
  readonly #core: Core;
  readonly #grid: Address;
  readonly #cellCount: number;
  readonly #lease: Lease;

  constructor(arena: Arena, grid: Address, cellCount: number) {
    this.#cellCount = cellCount;
    this.#arena = arena;
    this.#core = arena.core;
    this.#grid = grid;
    this.#lease = arena.leases.grant(this, grid, arena.core.release);
  }

  isUniform(): boolean {
    return this.#core.isUniform(this.#grid) === 1;
  }

  getCost(x: number, y: number): number {
    return this.#core.getCost(this.#grid, x, y);
  }

  fill(x: number, y: number, width: number, height: number, cost: number): void {
    this.#core.fill(this.#grid, x, y, width, height, cost);
  }

  hasObstacle(x: number, y: number): boolean {
    return this.#core.hasObstacle(this.#grid, x, y) === 1;
  }

  setObstacle(x: number, y: number, isPresent: boolean): void {
    this.#core.setObstacle(this.#grid, x, y, isPresent ? 1 : 0);
  }

  readRow(y: number, row: Row): void {
    const arena = this.#arena;
    this.#core.readRow(this.#grid, y, arena.rowCosts, arena.rowObstacles);
    const firstCost = arena.rowCosts >>> DOUBLE_SHIFT;
    const firstByte = arena.rowObstacles >>> BYTE_SHIFT;
    row.costs.set(arena.doubles.subarray(firstCost, firstCost + row.costs.length));
    row.obstacles.set(arena.bytes.subarray(firstByte, firstByte + row.obstacles.length));
  }

  isMoveBlocked(): boolean {
    return false;
  }

  setMoveBlocked(): void {
    unsupported();
  }

  readBarriers(): null {
    return null;
  }

  setLink(): void {
    unsupported();
  }

  linkCount(): number {
    return 0;
  }

  linkCost(): number {
    return Infinity;
  }

  readLinks(): StoredLink[] {
    return [];
  }

  findPaths(requests: readonly Request[]): (Route | null)[] {
    return requests.map(({ start, goals, query }) => this.findPath(start, goals, query));
  }

  startSearch(start: Position, goals: Goals, query: Query): OpenSearch {
    return { advance: () => this.findPath(start, goals, query), dispose: () => {} };
  }

  flowField(): Field {
    return unsupported();
  }

  reachable(): Reach {
    return unsupported();
  }

  connected(start: Goals, goal: Goals, query: Query): boolean {
    if (typeof start !== "number" || typeof goal !== "number" || !isPlain(query)) return unsupported();
    return this.#core.connected(this.#arena.solver, this.#grid, start, goal) === 1;
  }

  lineOfSight(from: Position, to: Position): boolean {
    return this.#core.lineOfSight(this.#grid, from, to) === 1;
  }

  findPath(start: Position, goal: Goals, query: Query): Route | null {
    return this.#solve(NULL, start, goal, query);
  }

  createPlanner(strategy: Strategy): Planner {
    const { leases } = this.#arena;
    const navigator = this.#core.createNavigator(this.#grid, strategy);
    const planner: Planner = {
      findPath: (start, goal, query) => this.#solve(navigator, start, goal, query),
      dispose: () => leases.end(lease),
    };
    const lease = leases.grant(planner, navigator, this.#core.releaseNavigator, this.#lease);
    return planner;
  }

  prepare(bytesPerCell: number, onProgress: (done: number) => void): void {
    prepare(this.#arena, this.#lease, bytesPerCell, onProgress);
  }

  isPrepared(): boolean {
    return this.#core.isPrepared(this.#grid) === 1;
  }

  viewPrepared(): PreparedData | null {
    return viewPrepared(this.#arena, this.#grid, this.#cellCount);
  }

  loadPrepared(data: PreparedData): void {
    loadPrepared(this.#arena, this.#grid, data);
  }

  dispose(): void {
    this.#arena.leases.end(this.#lease);
  }

  #solve(navigator: Address, start: Position, goal: Goals, query: Query): Route | null {
    if (typeof goal !== "number" || !isPlain(query)) return unsupported();
    const isFound = this.#core.findPath(
      this.#arena.solver,
      this.#grid,
      navigator,
      start,
      goal,
      query.algorithm,
      query.heuristic,
      query.weight,
      query.maxCost,
      query.smooth ? 1 : 0,
      query.trace ? 1 : 0,
    );
    return isFound === 1 ? readRoute(this.#arena, query) : null;
  }
}

function isPlain({ nearest, within, size, avoid, turnCost }: Query): boolean {
  return !nearest && within === 0 && size === 1 && avoid.length === 0 && turnCost === 0;
}

function unsupported(): never {
  throw new Error('The WASM engine cannot do this yet. Use engine "reference"');
}
