// The rules of movement: the map as one unit meets it, given its size and the cells that it avoids.
import { DiagonalRule } from "../../assembly/protocol.js";
import { EAST, NORTH, SOUTH, STEPS, WEST } from "../model/direction.js";
import type { Position, Query, Shape } from "../model/engine.js";
import { columnOf, rowOf } from "../model/position.js";
import type { Cells } from "./cells.js";
import type { Barriers, Links } from "./passages.js";

/** All of a grid's state. */
export interface World {
  readonly shape: Shape;
  readonly cells: Cells;
  readonly barriers: Barriers;
  readonly links: Links;
}

/** A position goes by the coordinates, or the index, of the unit's top-left cell. */
export class Ground {
  readonly shape: Shape;
  readonly cells: Cells;
  readonly links: Links;
  readonly #barriers: Barriers;
  readonly #size: number;
  readonly #avoided = new Set<number>();
  /** A big unit's cost at each position, and 0 until it is first needed. */
  readonly #footprintCosts: Float64Array | undefined;

  /** Avoided cells that the unit covers at its `start` are ignored. */
  constructor({ shape, cells, barriers, links }: World, { size, avoid }: Query, start?: Position) {
    this.shape = shape;
    this.cells = cells;
    this.links = links;
    this.#barriers = barriers;
    this.#size = size;
    if (size > 1) this.#footprintCosts = new Float64Array(shape.width * shape.height);
    for (const cell of avoid) {
      if (start === undefined || !covers(start, size, cell)) this.#avoided.add(cells.cellAt(cell));
    }
  }

  /** Whether the unit may enter this position, which need not lie on the grid. */
  isOpen(x: number, y: number): boolean {
    return this.cells.contains(x, y) && this.getCost(this.cells.indexOf(x, y)) !== Infinity;
  }

  /** What a position costs to enter, per unit of a step's length. `Infinity` if it is closed. */
  getCost(cell: number): number {
    if (this.#footprintCosts === undefined) return this.#cellCost(cell);
    this.#footprintCosts[cell] ||= this.#footprintCost(this.cells.xOf(cell), this.cells.yOf(cell));
    return this.#footprintCosts[cell];
  }

  /** What the step from a position in some direction costs, or `Infinity` if it is not allowed. */
  stepCost(x: number, y: number, direction: number): number {
    const nextX = x + STEPS[direction].x;
    const nextY = y + STEPS[direction].y;
    const isDiagonal = nextX !== x && nextY !== y;
    if (isDiagonal && this.shape.rule === DiagonalRule.Never) return Infinity;
    if (!this.isOpen(nextX, nextY) || !this.allowsCrossing(x, y, nextX, nextY)) return Infinity;
    return (isDiagonal ? this.shape.diagonalCost : 1) * this.getCost(this.cells.indexOf(nextX, nextY));
  }

  /** Whether a step or a line may cross the edge or the corner between two neighbours, open or not. */
  allowsCrossing(x: number, y: number, nextX: number, nextY: number): boolean {
    if (x === nextX || y === nextY) return !this.#isBarred(x, y, nextX, nextY);
    const acrossFirst = this.#allowsRoute(x, y, nextX, y, nextX, nextY);
    const downFirst = this.#allowsRoute(x, y, x, nextY, nextX, nextY);
    const needsOne = this.shape.rule === DiagonalRule.OneOpen || this.shape.rule === DiagonalRule.Always;
    return needsOne ? acrossFirst || downFirst : acrossFirst && downFirst;
  }

  /** One of the two L-shaped routes round a corner. */
  #allowsRoute(x: number, y: number, viaX: number, viaY: number, nextX: number, nextY: number): boolean {
    if (this.#isBarred(x, y, viaX, viaY) || this.#isBarred(viaX, viaY, nextX, nextY)) return false;
    return this.shape.rule === DiagonalRule.Always || this.isOpen(viaX, viaY);
  }

  /** Barred steps stop a big unit only by closing the positions that straddle them. */
  #isBarred(x: number, y: number, nextX: number, nextY: number): boolean {
    const direction = nextX > x ? EAST : nextX < x ? WEST : nextY > y ? SOUTH : NORTH;
    return this.#size === 1 && this.#barriers.has(this.cells.indexOf(x, y), direction);
  }

  #cellCost(cell: number): number {
    const isAvoided = this.#avoided.size > 0 && this.#avoided.has(cell);
    return isAvoided || this.cells.hasObstacle(cell) ? Infinity : this.cells.getCost(cell);
  }

  #footprintCost(left: number, top: number): number {
    const right = left + this.#size - 1;
    const bottom = top + this.#size - 1;
    if (!this.cells.contains(right, bottom)) return Infinity;
    const barriers = this.#barriers;
    let dearest = 0;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const cell = this.cells.indexOf(x, y);
        const isStraddled =
          (x < right && barriers.has(cell, EAST)) ||
          (x > left && barriers.has(cell, WEST)) ||
          (y < bottom && barriers.has(cell, SOUTH)) ||
          (y > top && barriers.has(cell, NORTH));
        if (isStraddled) return Infinity;
        dearest = Math.max(dearest, this.#cellCost(cell));
      }
    }
    return dearest;
  }
}

function covers(position: Position, size: number, cell: Position): boolean {
  const dx = columnOf(cell) - columnOf(position);
  const dy = rowOf(cell) - rowOf(position);
  return dx >= 0 && dx < size && dy >= 0 && dy < size;
}
