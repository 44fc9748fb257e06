// The pure-TypeScript engine: the oracle that the WASM core is tested against, and its stand-in where WASM is barred.
import { DEFAULT_QUERY } from "../checks/query.js";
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
import { listOf } from "../model/position.js";
import { Cells } from "./cells.js";
import { floodField, floodRange } from "./floods.js";
import { walkSegment } from "./geometry.js";
import { Ground, type World } from "./ground.js";
import { Ledgers } from "./ledger.js";
import { Barriers, Links } from "./passages.js";
import { RouteSearch } from "./search.js";

/** Serves every query by plain exact search, whatever algorithm, heuristic, weight or strategy it names. */
export class ReferenceEngine implements Engine {
  readonly name = "reference";
  readonly maxSearches = 2;
  readonly #world: World;
  readonly #cells: Cells;
  readonly #ledgers = new Ledgers();
  /** Never used here, but kept so that a saved grid passes through whole. */
  #prepared: PreparedData | null = null;

  constructor(shape: Shape, source: RowSource) {
    this.#cells = new Cells(shape.width, shape.height, source);
    this.#world = { shape, cells: this.#cells, barriers: new Barriers(shape.width * shape.height), links: new Links() };
  }

  isUniform(): boolean {
    return this.#cells.isUniform();
  }

  getCost(x: number, y: number): number {
    return this.#cells.getCost(this.#cells.indexOf(x, y));
  }

  fill(x: number, y: number, width: number, height: number, cost: number): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.#cells.setCost(this.#cells.indexOf(column, row), cost);
    }
  }

  hasObstacle(x: number, y: number): boolean {
    return this.#cells.hasObstacle(this.#cells.indexOf(x, y));
  }

  setObstacle(x: number, y: number, isPresent: boolean): void {
    this.#cells.setObstacle(this.#cells.indexOf(x, y), isPresent);
  }

  readRow(y: number, row: Row): void {
    this.#cells.readRow(y, row);
  }

  isMoveBlocked(from: Position, direction: number): boolean {
    return this.#world.barriers.has(this.#cells.cellAt(from), direction);
  }

  setMoveBlocked(from: Position, direction: number, isBlocked: boolean): void {
    this.#world.barriers.set(this.#cells.cellAt(from), direction, isBlocked);
  }

  readBarriers(): Uint8Array | null {
    return this.#world.barriers.read();
  }

  setLink(from: Position, to: Position, cost: number): void {
    this.#world.links.set(this.#cells.cellAt(from), this.#cells.cellAt(to), cost);
  }

  linkCount(): number {
    return this.#world.links.count;
  }

  linkCost(from: Position, to: Position): number {
    return this.#world.links.costOf(this.#cells.cellAt(from), this.#cells.cellAt(to));
  }

  readLinks(): StoredLink[] {
    const cells = this.#cells;
    const links = this.#world.links.all();
    return links.map(({ from, to, cost }) => ({ from: cells.positionOf(from), to: cells.positionOf(to), cost }));
  }

  connected(starts: Goals, goals: Goals, query: Query): boolean {
    return listOf(starts).every((start) => this.findPath(start, goals, query) !== null);
  }

  findPath(start: Position, goals: Goals, query: Query): Route | null {
    const search = this.startSearch(start, goals, query);
    const route = search.advance(Infinity) ?? null;
    search.dispose();
    return route;
  }

  findPaths(requests: readonly Request[]): (Route | null)[] {
    return requests.map(({ start, goals, query }) => this.findPath(start, goals, query));
  }

  startSearch(start: Position, goals: Goals, query: Query): OpenSearch {
    return new RouteSearch(new Ground(this.#world, query, start), this.#ledgers, start, listOf(goals), query);
  }

  flowField(goals: Goals, query: Query): Field {
    return floodField(new Ground(this.#world, query), this.#ledgers, listOf(goals), query.maxCost);
  }

  reachable(start: Position, query: Query): Reach {
    return floodRange(new Ground(this.#world, query, start), this.#ledgers, start, query.maxCost);
  }

  lineOfSight(from: Position, to: Position): boolean {
    return walkSegment(new Ground(this.#world, DEFAULT_QUERY), from, to);
  }

  createPlanner(): Planner {
    // It searches anew each time, so it holds nothing to free.
    return { findPath: (start, goals, query) => this.findPath(start, goals, query), dispose: () => {} };
  }

  prepare(_bytesPerCell: number, onProgress: (done: number) => void): void {
    onProgress(1);
  }

  isPrepared(): boolean {
    return false;
  }

  viewPrepared(): PreparedData | null {
    return this.#prepared;
  }

  loadPrepared(data: PreparedData): void {
    this.#prepared = { ...data, records: new Uint8Array(data.records) };
  }

  dispose(): void {
    this.#ledgers.clear();
  }
}
