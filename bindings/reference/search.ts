// Textbook A*, and Dijkstra's algorithm as A* without an estimate. It favours being plainly right over being fast.
import { Algorithm, DiagonalRule, MAX_COST_TOLERANCE } from "../../assembly/protocol.js";
import type { Position, Query, Route, RouteTrace, Shape } from "../engine.js";
import { toPosition } from "../position.js";
import type { Cells } from "./cells.js";
import { allowsCorner } from "./geometry.js";
import { MinHeap } from "./heap.js";

const MAX_STAMP = 0xffff_ffff;

/** Finds cheapest paths on one grid, reusing its memory from one search to the next. */
export class Search {
  readonly #cells: Cells;
  readonly #shape: Shape;
  readonly #open = new MinHeap();
  readonly #costSoFar: Float64Array;
  readonly #parent: Int32Array;
  // A cell is seen or closed if it bears the present search's stamp, so nothing is cleared between searches.
  readonly #seen: Uint32Array;
  readonly #closed: Uint32Array;
  #stamp = 0;

  constructor(cells: Cells, shape: Shape) {
    const cellCount = shape.width * shape.height;
    this.#cells = cells;
    this.#shape = shape;
    this.#costSoFar = new Float64Array(cellCount);
    this.#parent = new Int32Array(cellCount);
    this.#seen = new Uint32Array(cellCount);
    this.#closed = new Uint32Array(cellCount);
  }

  /** The cheapest route between two cells, not yet smoothed, if one costs no more than `maxCost`. */
  run(start: number, goal: number, query: Query): Route | null {
    const cells = this.#cells;
    const goalX = cells.xOf(goal);
    const goalY = cells.yOf(goal);
    if (start !== goal && !cells.isOpen(goalX, goalY)) return null;
    const isUninformed = query.algorithm === Algorithm.Dijkstra || query.algorithm === Algorithm.Bfs;
    const algorithm = isUninformed ? Algorithm.Dijkstra : Algorithm.AStar;
    const estimateScale = isUninformed ? 0 : cells.cheapestCost();
    const costLimit = query.maxCost * (1 + MAX_COST_TOLERANCE);
    const expansions: Position[] | null = query.trace ? [] : null;
    let expanded = 0;

    this.#begin();
    this.#reach(start, start, 0, 0);
    while (!this.#open.isEmpty) {
      const cell = this.#open.pop();
      if (!this.#close(cell)) continue;
      if (cell === goal) {
        const waypoints = this.#waypoints(start, goal);
        const trace = expansions && this.#trace(expansions);
        return { cost: this.#costSoFar[goal], waypoints, algorithm, expanded, smoothed: null, trace };
      }
      expanded++;
      expansions?.push(this.#positionOf(cell));

      const x = cells.xOf(cell);
      const y = cells.yOf(cell);
      for (let nextY = y - 1; nextY <= y + 1; nextY++) {
        for (let nextX = x - 1; nextX <= x + 1; nextX++) {
          const next = cells.indexOf(nextX, nextY);
          if (!cells.isOpen(nextX, nextY) || this.#closed[next] === this.#stamp) continue;
          const isDiagonal = nextX !== x && nextY !== y;
          if (isDiagonal && !this.#allowsDiagonal(x, y, nextX, nextY)) continue;
          const cost = this.#costSoFar[cell] + (isDiagonal ? this.#shape.diagonalCost : 1) * cells.getCost(next);
          if (cost > costLimit || (this.#seen[next] === this.#stamp && cost >= this.#costSoFar[next])) continue;
          this.#reach(next, cell, cost, estimateScale * this.#openGroundDistance(nextX - goalX, nextY - goalY));
        }
      }
    }
    return null;
  }

  #begin(): void {
    if (this.#stamp === MAX_STAMP) {
      this.#seen.fill(0);
      this.#closed.fill(0);
      this.#stamp = 0;
    }
    this.#stamp++;
    this.#open.clear();
  }

  #reach(cell: number, parent: number, cost: number, estimate: number): void {
    this.#seen[cell] = this.#stamp;
    this.#parent[cell] = parent;
    this.#costSoFar[cell] = cost;
    this.#open.push(cell, cost + estimate);
  }

  /** Closes the cell, or returns false if it is closed already: the heap can hold a cell more than once. */
  #close(cell: number): boolean {
    if (this.#closed[cell] === this.#stamp) return false;
    this.#closed[cell] = this.#stamp;
    return true;
  }

  #allowsDiagonal(x: number, y: number, nextX: number, nextY: number): boolean {
    const { rule } = this.#shape;
    return rule !== DiagonalRule.Never && allowsCorner(this.#cells, rule, x, y, nextX, nextY);
  }

  /** The trace of a finished search. It empties the open list to learn its order. */
  #trace(expanded: Position[]): RouteTrace {
    const open: Position[] = [];
    while (!this.#open.isEmpty) {
      const cell = this.#open.pop();
      if (this.#close(cell)) open.push(this.#positionOf(cell));
    }
    return { forward: { expanded, open }, backward: { expanded: [], open: [] } };
  }

  /** The length of the shortest walk over this offset with nothing in the way. */
  #openGroundDistance(dx: number, dy: number): number {
    const longer = Math.max(Math.abs(dx), Math.abs(dy));
    const shorter = Math.min(Math.abs(dx), Math.abs(dy));
    if (this.#shape.rule === DiagonalRule.Never) return longer + shorter;
    return longer - shorter + shorter * this.#shape.diagonalCost;
  }

  /** Walks back from the goal, and keeps the ends and each cell that is left by another step than it is entered. */
  #waypoints(start: number, goal: number): Position[] {
    const waypoints: Position[] = [];
    let stepOut: number | undefined;
    for (let cell = goal; cell !== start; cell = this.#parent[cell]) {
      // `| 0` because positions wrap round to negative numbers halfway down the tallest grids.
      const stepIn = (this.#positionOf(cell) - this.#positionOf(this.#parent[cell])) | 0;
      if (stepIn !== stepOut) waypoints.push(this.#positionOf(cell));
      stepOut = stepIn;
    }
    waypoints.push(this.#positionOf(start));
    return waypoints.reverse();
  }

  #positionOf(cell: number): Position {
    return toPosition(this.#cells.xOf(cell), this.#cells.yOf(cell));
  }
}
