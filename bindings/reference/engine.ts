// The pure-TypeScript engine: the oracle that the WASM core is tested against, and its stand-in where WASM is barred.
import { DEFAULT_QUERY } from "../checks/query.js";
import type { Engine, Planner, Position, PreparedData, Query, Route, Row, RowSource, Shape } from "../engine.js";
import { Cells } from "./cells.js";
import { walkSegment } from "./geometry.js";
import { Search } from "./search.js";
import { smoothPath } from "./smooth.js";

/** Serves every query by plain exact search, whatever algorithm, heuristic, weight or strategy it names. */
export class ReferenceEngine implements Engine {
  readonly name = "reference";
  readonly #shape: Shape;
  readonly #cells: Cells;
  #search: Search | undefined;
  /** Never used here, but kept so that a saved grid passes through whole. */
  #prepared: PreparedData | null = null;

  constructor(shape: Shape, source: RowSource) {
    this.#shape = shape;
    this.#cells = new Cells(shape.width, shape.height, source);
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

  connected(start: Position, goal: Position): boolean {
    return this.findPath(start, goal, DEFAULT_QUERY) !== null;
  }

  findPath(start: Position, goal: Position, query: Query): Route | null {
    this.#search ??= new Search(this.#cells, this.#shape);
    const route = this.#search.run(this.#cells.cellAt(start), this.#cells.cellAt(goal), query);
    if (route === null || !query.smooth) return route;
    return { ...route, smoothed: smoothPath(this.#cells, this.#shape.rule, route.waypoints) };
  }

  lineOfSight(from: Position, to: Position): boolean {
    return walkSegment(this.#cells, this.#shape.rule, from, to);
  }

  createPlanner(): Planner {
    // It searches anew each time, so it holds nothing to free.
    return { findPath: (start, goal, query) => this.findPath(start, goal, query), dispose: () => {} };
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
    this.#search = undefined;
  }
}
