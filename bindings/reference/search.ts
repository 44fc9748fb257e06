// Textbook A*, and Dijkstra's algorithm as A* without an estimate. It favours being plainly right over being fast.
import { Algorithm, DiagonalRule, MAX_COST_TOLERANCE } from "../../assembly/protocol.js";
import type { Position, Route, Shape } from "../engine.js";
import { toPosition } from "../position.js";
import type { Cells } from "./cells.js";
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

  /** The cheapest route between two cells, if one costs no more than `maxCost`. */
  run(start: number, goal: number, algorithm: Algorithm.AStar | Algorithm.Dijkstra, maxCost: number): Route | null {
    const cells = this.#cells;
    const goalX = cells.xOf(goal);
    const goalY = cells.yOf(goal);
    if (start !== goal && !cells.isOpen(goalX, goalY)) return null;
    const estimateScale = algorithm === Algorithm.AStar ? cells.cheapestCost() : 0;
    const costLimit = maxCost * (1 + MAX_COST_TOLERANCE);
    let expanded = 0;

    this.#begin();
    this.#reach(start, start, 0, 0);
    while (!this.#open.isEmpty) {
      const cell = this.#open.pop();
      if (cell === goal) {
        return { cost: this.#costSoFar[goal], waypoints: this.#waypoints(start, goal), algorithm, expanded };
      }
      if (this.#closed[cell] === this.#stamp) continue;
      this.#closed[cell] = this.#stamp;
      expanded++;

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

  #allowsDiagonal(x: number, y: number, nextX: number, nextY: number): boolean {
    switch (this.#shape.rule) {
      case DiagonalRule.BothOpen:
        return this.#cells.isOpen(nextX, y) && this.#cells.isOpen(x, nextY);
      case DiagonalRule.OneOpen:
        return this.#cells.isOpen(nextX, y) || this.#cells.isOpen(x, nextY);
      case DiagonalRule.Always:
        return true;
      case DiagonalRule.Never:
        return false;
    }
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
