// The reference engine's map: a flat row-major list of costs, and one of obstacles.
import type { Position, Row, RowSource } from "../model/engine.js";
import { columnOf, positionAt, rowOf } from "../model/position.js";
import { BITS_PER_BYTE, createRow } from "../model/row.js";

/** A grid's two layers. A cell is its index, `y * width + x`. */
export class Cells {
  readonly #costs: Float64Array;
  readonly #obstacles: Uint8Array;

  // A tally of the terrain other than walls, in 32-bit floats, that spares each search a pass over the grid.
  #passableCount = 0;
  #cheapest = Infinity;
  #cheapestCount = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    source: RowSource,
  ) {
    this.#costs = new Float64Array(width * height);
    this.#obstacles = new Uint8Array(width * height);
    const row = createRow(width);
    for (let y = 0; y < height; y++) {
      source(y, row);
      this.#writeRow(y, row);
    }
    this.#recount();
  }

  indexOf(x: number, y: number): number {
    return y * this.width + x;
  }

  cellAt(position: Position): number {
    return this.indexOf(columnOf(position), rowOf(position));
  }

  positionOf(cell: number): Position {
    return positionAt(cell, this.width);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  xOf(cell: number): number {
    return cell % this.width;
  }

  yOf(cell: number): number {
    return Math.floor(cell / this.width);
  }

  /** Whether a unit may step onto these coordinates, which need not lie on the grid. */
  isOpen(x: number, y: number): boolean {
    if (!this.contains(x, y)) return false;
    const cell = this.indexOf(x, y);
    return this.getCost(cell) !== Infinity && !this.hasObstacle(cell);
  }

  getCost(cell: number): number {
    return this.#costs[cell];
  }

  setCost(cell: number, cost: number): void {
    this.#tally(this.#costs[cell], -1);
    this.#tally(cost, 1);
    this.#costs[cell] = cost;
  }

  hasObstacle(cell: number): boolean {
    return this.#obstacles[cell] === 1;
  }

  setObstacle(cell: number, isPresent: boolean): void {
    this.#obstacles[cell] = isPresent ? 1 : 0;
  }

  /** The lowest terrain cost as a 32-bit float, or `Infinity` if all is wall. */
  cheapestCost(): number {
    this.#refreshTally();
    return this.#cheapest;
  }

  isUniform(): boolean {
    this.#refreshTally();
    return this.#cheapestCount === this.#passableCount;
  }

  readRow(y: number, { costs, obstacles }: Row): void {
    const first = this.indexOf(0, y);
    costs.set(this.#costs.subarray(first, first + this.width));
    obstacles.fill(0);
    for (let x = 0; x < this.width; x++) {
      obstacles[(x / BITS_PER_BYTE) | 0] |= this.#obstacles[first + x] << (x % BITS_PER_BYTE);
    }
  }

  #writeRow(y: number, { costs, obstacles }: Row): void {
    const first = this.indexOf(0, y);
    this.#costs.set(costs, first);
    for (let x = 0; x < this.width; x++) {
      this.#obstacles[first + x] = (obstacles[(x / BITS_PER_BYTE) | 0] >> (x % BITS_PER_BYTE)) & 1;
    }
  }

  #tally(cost: number, change: 1 | -1): void {
    if (cost === Infinity) return;
    const rounded = Math.fround(cost);
    this.#passableCount += change;
    if (rounded < this.#cheapest) {
      this.#cheapest = rounded;
      this.#cheapestCount = 0;
    }
    if (rounded === this.#cheapest) this.#cheapestCount += change;
  }

  /** Once the last of the cheapest cells is gone, only a full count can tell which is cheapest now. */
  #refreshTally(): void {
    if (this.#cheapestCount === 0 && this.#cheapest !== Infinity) this.#recount();
  }

  #recount(): void {
    this.#passableCount = 0;
    this.#cheapest = Infinity;
    this.#cheapestCount = 0;
    for (let cell = 0; cell < this.#costs.length; cell++) this.#tally(this.#costs[cell], 1);
  }
}
