// The pure-TypeScript engine: the oracle that the WASM core is tested against, and its stand-in where WASM is barred.
import { Algorithm } from "../../assembly/protocol.js";
import type { Engine, Position, Query, Route, Row, RowSource, Shape } from "../engine.js";
import { columnOf, rowOf } from "../position.js";
import { Cells } from "./cells.js";
import { Search } from "./search.js";

/** Serves every query by plain exact search, whatever algorithm, heuristic or weight it names. */
export class ReferenceEngine implements Engine {
  readonly name = "reference";
  readonly #shape: Shape;
  readonly #cells: Cells;
  #search: Search | undefined;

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
    return this.#run(start, goal, Algorithm.AStar, Infinity) !== null;
  }

  findPath(start: Position, goal: Position, { algorithm, maxCost }: Query): Route | null {
    const isUninformed = algorithm === Algorithm.Dijkstra || algorithm === Algorithm.Bfs;
    return this.#run(start, goal, isUninformed ? Algorithm.Dijkstra : Algorithm.AStar, maxCost);
  }

  dispose(): void {
    this.#search = undefined;
  }

  #run(
    start: Position,
    goal: Position,
    algorithm: Algorithm.AStar | Algorithm.Dijkstra,
    maxCost: number,
  ): Route | null {
    this.#search ??= new Search(this.#cells, this.#shape);
    return this.#search.run(this.#cellAt(start), this.#cellAt(goal), algorithm, maxCost);
  }

  #cellAt(position: Position): number {
    return this.#cells.indexOf(columnOf(position), rowOf(position));
  }
}
