// Every cell's way to the cheapest of some goals.
import { LINK, NO_INDEX } from "../../assembly/protocol.js";
import type { Bounds } from "../checks/bounds.js";
import type { Field, Position } from "../model/engine.js";
import { columnOf, positionAt, rowOf, toPoint } from "../model/position.js";
import type { Point } from "../model/types.js";
import type { Epoch, GridState } from "../state/grid-state.js";
import type { Path } from "./path.js";
import { pathAlong } from "./trail.js";

/** One search that serves any number of units. It is a snapshot: later edits and `dispose()` leave it alone. */
export class FlowField {
  /** `cost` for every cell, at index `(y - origin.y) * width + (x - origin.x)`. */
  readonly costs: Float64Array;
  /** The index of each cell's `next`, or -1 where that is `null`. */
  readonly nextIndex: Int32Array;

  readonly #linked: ReadonlySet<number>;
  readonly #bounds: Bounds;
  readonly #epoch: Epoch;

  /** Fields come from `Grid.flowField`: this constructor is not part of the public API. */
  constructor(grid: GridState, { costs, nextIndex, linked }: Field) {
    this.costs = costs;
    this.nextIndex = nextIndex;
    this.#linked = new Set(linked);
    this.#bounds = grid.bounds;
    this.#epoch = grid.epoch();
  }

  /** Whether the grid has changed since the field was made. */
  get stale(): boolean {
    return this.#epoch.isOver;
  }

  /** The cost from this cell to the cheapest goal, or `Infinity` if there is no way. */
  cost(x: number, y: number): number {
    return this.costs[this.#indexAt(x, y)];
  }

  /** The cell to move to from this one, or `null` at a goal and where there is no way. */
  next(x: number, y: number): Point | null {
    const next = this.nextIndex[this.#indexAt(x, y)];
    return next === NO_INDEX ? null : toPoint(positionAt(next, this.#bounds.width), this.#bounds.origin);
  }

  /** Whether the move from this cell to its `next` is a link. */
  takesLink(x: number, y: number): boolean {
    return this.#linked.has(this.#indexAt(x, y));
  }

  /** The whole way from `point` to the cheapest goal, or `null` if there is none. */
  pathFrom(point: Point): Path | null {
    const start = this.#bounds.position(point, "point");
    const first = rowOf(start) * this.#bounds.width + columnOf(start);
    if (this.costs[first] === Infinity) return null;
    const trail: Position[] = [];
    for (let index = first; index !== NO_INDEX; index = this.nextIndex[index]) {
      trail.push(positionAt(index, this.#bounds.width));
      if (this.#linked.has(index)) trail.push(LINK);
    }
    return pathAlong(trail, this.costs[first], this.#bounds.origin);
  }

  #indexAt(x: number, y: number): number {
    return this.#bounds.column(x) + this.#bounds.row(y) * this.#bounds.width;
  }
}

/** The field of no goals. */
export function emptyField(cellCount: number): Field {
  return {
    costs: new Float64Array(cellCount).fill(Infinity),
    nextIndex: new Int32Array(cellCount).fill(NO_INDEX),
    linked: [],
  };
}
