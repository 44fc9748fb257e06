// The engine whose grid lives in WebAssembly memory.
import { NO_POSITION, type Strategy } from "../../assembly/protocol.js";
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
} from "../model/engine.js";
import { toPosition } from "../model/position.js";
import { createRow } from "../model/row.js";
import { type Arena, arenaFor } from "./arena.js";
import type { Lease } from "./leases.js";
import { type Address, BYTE_SHIFT, type Core, DOUBLE_SHIFT, NULL } from "./module.js";
import { loadPrepared, prepare, viewPrepared } from "./prepared.js";

/** What the open searches of one grid may take between them, at a word per cell each. */
const SEARCH_BUDGET_CELLS = 2 ** 25;
const FEWEST_SEARCHES = 2;
const MOST_SEARCHES = 32;

export function createWasmEngine(shape: Shape, source: RowSource): Engine {
  const arena = arenaFor(shape.width * shape.height);
  const layers = arena.core.createLayers();
  try {
    return new WasmEngine(arena, layers, load(arena, layers, shape, source), shape);
  } catch (failure) {
    arena.core.release(layers);
    throw failure;
  }
}

/** Returns the base layer. */
function load(arena: Arena, layers: Address, shape: Shape, source: RowSource): Address {
  const { core, rowCosts, rowObstacles } = arena;
  const grid = core.initializeLayers(layers, shape.width, shape.height, shape.rule, shape.diagonalCost);
  // The source may call back into the library, so it never writes to the arena itself.
  const row = createRow(shape.width);
  for (let y = 0; y < shape.height; y++) {
    source(y, row);
    arena.doubles.set(row.costs, rowCosts >>> DOUBLE_SHIFT);
    arena.bytes.set(row.obstacles, rowObstacles >>> BYTE_SHIFT);
    core.loadRow(grid, y, rowCosts, rowObstacles);
  }
  core.finishLoading(grid);
  return grid;
}

class WasmEngine implements Engine {
  readonly name = "wasm";
  readonly maxSearches: number;
  readonly #arena: Arena;
  readonly #core: Core;
  /** Edits and searches go to all layers. Reads go to the base one. */
  readonly #layers: Address;
  readonly #grid: Address;
  readonly #shape: Shape;
  readonly #lease: Lease;

  constructor(arena: Arena, layers: Address, grid: Address, shape: Shape) {
    const affordable = Math.floor(SEARCH_BUDGET_CELLS / (shape.width * shape.height));
    this.maxSearches = Math.min(Math.max(affordable, FEWEST_SEARCHES), MOST_SEARCHES);
    this.#arena = arena;
    this.#core = arena.core;
    this.#layers = layers;
    this.#grid = grid;
    this.#shape = shape;
    this.#lease = arena.leases.grant(this, arena.core.release.bind(null, layers));
  }

  isUniform(): boolean {
    return this.#core.isUniform(this.#grid) === 1;
  }

  getCost(x: number, y: number): number {
    return this.#core.getCost(this.#grid, x, y);
  }

  fill(x: number, y: number, width: number, height: number, cost: number): void {
    this.#core.fill(this.#layers, x, y, width, height, cost);
  }

  hasObstacle(x: number, y: number): boolean {
    return this.#core.hasObstacle(this.#grid, x, y) === 1;
  }

  setObstacle(x: number, y: number, isPresent: boolean): void {
    this.#core.setObstacle(this.#layers, x, y, isPresent ? 1 : 0);
  }

  readRow(y: number, row: Row): void {
    const arena = this.#arena;
    this.#core.readRow(this.#grid, y, arena.rowCosts, arena.rowObstacles);
    const firstCost = arena.rowCosts >>> DOUBLE_SHIFT;
    const firstByte = arena.rowObstacles >>> BYTE_SHIFT;
    row.costs.set(arena.doubles.subarray(firstCost, firstCost + row.costs.length));
    row.obstacles.set(arena.bytes.subarray(firstByte, firstByte + row.obstacles.length));
  }

  isMoveBlocked(from: Position, direction: number): boolean {
    const exits = this.#core.barriersFrom(this.#grid, from);
    return exits !== NULL && (this.#arena.bytes[exits >>> BYTE_SHIFT] & (1 << direction)) !== 0;
  }

  setMoveBlocked(from: Position, direction: number, isBlocked: boolean): void {
    this.#core.setBarred(this.#layers, from, direction, isBlocked ? 1 : 0);
  }

  readBarriers(): Uint8Array | null {
    if (this.#core.barriersFrom(this.#grid, toPosition(0, 0)) === NULL) return null;
    const { width, height } = this.#shape;
    const barriers = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = this.#core.barriersFrom(this.#grid, toPosition(0, y)) >>> BYTE_SHIFT;
      barriers.set(this.#arena.bytes.subarray(first, first + width), y * width);
    }
    return barriers;
  }

  setLink(from: Position, to: Position, cost: number): void {
    this.#core.setLink(this.#layers, from, to, cost);
  }

  linkCount(): number {
    return this.#core.linkCount(this.#grid);
  }

  linkCost(from: Position, to: Position): number {
    return this.#core.linkCost(this.#grid, from, to);
  }

  readLinks(): StoredLink[] {
    return Array.from({ length: this.linkCount() }, (_, link) => {
      const from = this.#core.linkStart(this.#grid, link);
      const to = this.#core.linkEnd(this.#grid, link);
      return { from, to, cost: this.linkCost(from, to) };
    });
  }

  connected(starts: Goals, goals: Goals, query: Query): boolean {
    const { solver } = this.#arena;
    solver.ask(NO_POSITION, goals, query);
    if (typeof starts === "number") return solver.isConnected(this.#layers, starts);
    return starts.every((start) => solver.isConnected(this.#layers, start));
  }

  lineOfSight(from: Position, to: Position): boolean {
    return this.#core.lineOfSight(this.#grid, from, to) === 1;
  }

  findPath(start: Position, goals: Goals, query: Query): Route | null {
    return this.#arena.solver.findPath(this.#layers, NULL, start, goals, query);
  }

  findPaths(requests: readonly Request[]): (Route | null)[] {
    return this.#arena.solver.findPaths(this.#layers, requests);
  }

  startSearch(start: Position, goals: Goals, query: Query): OpenSearch {
    const arena = this.#arena;
    const solver = arena.borrowSolver();
    let isNew = true;
    const search: OpenSearch = {
      advance: (expansions) => {
        if (isNew) solver.ask(start, goals, query);
        const route = solver.advance(this.#layers, query, isNew, expansions);
        isNew = false;
        return route;
      },
      dispose: () => arena.leases.end(lease),
    };
    const lease = arena.leases.grant(search, arena.returnSolver.bind(arena, solver));
    return search;
  }

  flowField(goals: Goals, query: Query): Field {
    this.#arena.solver.ask(NO_POSITION, goals, query);
    const { costs, previous, linked } = this.#arena.solver.flood(this.#layers);
    return { costs, nextIndex: previous, linked };
  }

  reachable(start: Position, query: Query): Reach {
    this.#arena.solver.ask(start, [], query);
    return this.#arena.solver.flood(this.#layers);
  }

  createPlanner(strategy: Strategy): Planner {
    const { leases, solver } = this.#arena;
    const navigator = this.#core.createNavigator(this.#layers, strategy);
    const planner: Planner = {
      findPath: (start, goals, query) => solver.findPath(this.#layers, navigator, start, goals, query),
      dispose: () => leases.end(lease),
    };
    const lease = leases.grant(planner, this.#core.releaseNavigator.bind(null, navigator), this.#lease);
    return planner;
  }

  prepare(bytesPerCell: number, onProgress: (done: number) => void): void {
    prepare(this.#arena, this.#lease, this.#grid, bytesPerCell, onProgress);
  }

  isPrepared(): boolean {
    return this.#core.isPrepared(this.#grid) === 1;
  }

  viewPrepared(): PreparedData | null {
    return viewPrepared(this.#arena, this.#grid, this.#shape.width * this.#shape.height);
  }

  loadPrepared(data: PreparedData): void {
    loadPrepared(this.#arena, this.#grid, data);
  }

  dispose(): void {
    this.#arena.leases.end(this.#lease);
  }
}
