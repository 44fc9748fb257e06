// The engine whose grid lives in WebAssembly memory.
import { ReportWord, Status } from "../../assembly/protocol.js";
import type { Engine, Position, Query, Route, Row, RowSource, Shape } from "../engine.js";
import { type Arena, arenaFor } from "./arena.js";
import type { Address, Core } from "./module.js";

export { loadWasmModule } from "./module.js";

/** Shifts from an address to an index in a view. They also make the address unsigned. */
const BYTE_SHIFT = 0;
const WORD_SHIFT = 2;
const DOUBLE_SHIFT = 3;

export function createWasmEngine(shape: Shape, source: RowSource): Engine {
  const arena = arenaFor(shape.width * shape.height);
  const grid = arena.core.createGrid();
  try {
    load(arena, grid, shape, source);
  } catch (failure) {
    arena.core.release(grid);
    throw failure;
  }
  return new WasmEngine(arena, grid);
}

function load(arena: Arena, grid: Address, shape: Shape, source: RowSource): void {
  const { core, rowCosts, rowObstacles } = arena;
  core.initializeGrid(grid, shape.width, shape.height, shape.rule, shape.diagonalCost);
  // The source may call back into the library, so it never writes to the arena itself.
  const row: Row = { costs: new Float64Array(shape.width), obstacles: new Uint8Array(Math.ceil(shape.width / 8)) };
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
  readonly #arena: Arena;
  readonly #core: Core;
  readonly #grid: Address;

  constructor(arena: Arena, grid: Address) {
    this.#arena = arena;
    this.#core = arena.core;
    this.#grid = grid;
    arena.finalizer.register(this, grid, this);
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

  connected(start: Position, goal: Position): boolean {
    return this.#finish(this.#core.connected(this.#arena.search, this.#grid, start, goal));
  }

  findPath(start: Position, goal: Position, { algorithm, heuristic, weight, maxCost }: Query): Route | null {
    const { search } = this.#arena;
    const status = this.#core.findPath(search, this.#grid, start, goal, algorithm, heuristic, weight, maxCost);
    return this.#finish(status) ? this.#readReport() : null;
  }

  dispose(): void {
    this.#arena.finalizer.unregister(this);
    this.#core.release(this.#grid);
  }

  /** Runs the search to its end, and says whether it found a path. */
  #finish(firstStatus: Status): boolean {
    let status = firstStatus;
    while (status === Status.Paused) status = this.#core.resume(this.#arena.search);
    return status === Status.Found;
  }

  #readReport(): Route {
    const { search, words, doubles } = this.#arena;
    const report = search >>> WORD_SHIFT;
    const first = words[report + ReportWord.WaypointsAddress] >>> WORD_SHIFT;
    const waypoints = new Array<Position>(words[report + ReportWord.WaypointCount]);
    for (let i = 0; i < waypoints.length; i++) waypoints[i] = words[first + i];
    return {
      cost: doubles[search >>> DOUBLE_SHIFT],
      waypoints,
      algorithm: words[report + ReportWord.Algorithm],
      expanded: words[report + ReportWord.Expanded],
    };
  }
}
