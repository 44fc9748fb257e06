// The cells that one unit can reach for some cost.
import { LINK, NO_INDEX } from "../../assembly/protocol.js";
import type { Bounds } from "../checks/bounds.js";
import type { Position, Reach } from "../model/engine.js";
import { toPoint, toPosition } from "../model/position.js";
import { PositionIndex } from "../model/position-index.js";
import type { Point } from "../model/types.js";
import type { Epoch, GridState } from "../state/grid-state.js";
import type { Path } from "./path.js";
import { pathAlong } from "./trail.js";

/** Where a unit can move to. It is a snapshot: later edits and `dispose()` leave it alone. */
export class MovementRange {
  readonly #reach: Reach;
  readonly #bounds: Bounds;
  readonly #epoch: Epoch;
  #cells: Point[] | undefined;
  #index: PositionIndex | undefined;
  #linked: ReadonlySet<number> | undefined;

  /** Ranges come from `Grid.reachable`: this constructor is not part of the public API. */
  constructor(grid: GridState, reach: Reach) {
    this.#reach = reach;
    this.#bounds = grid.bounds;
    this.#epoch = grid.epoch();
  }

  /** Every cell in range, the start first. Built on first use. */
  get cells(): Point[] {
    this.#cells ??= Array.from(this.#reach.positions, (position) => toPoint(position, this.#bounds.origin));
    return this.#cells;
  }

  /** Whether the grid has changed since the range was found. */
  get stale(): boolean {
    return this.#epoch.isOver;
  }

  /** The cost from the start to this cell, or `Infinity` if it is out of range. */
  cost(x: number, y: number): number {
    const entry = this.#entryOf(toPosition(this.#bounds.column(x), this.#bounds.row(y)));
    return entry === NO_INDEX ? Infinity : this.#reach.costs[entry];
  }

  /** The cheapest path from the start to `point`, or `null` if it is out of range. */
  pathTo(point: Point): Path | null {
    const { positions, costs, previous, linked } = this.#reach;
    const last = this.#entryOf(this.#bounds.position(point, "point"));
    if (last === NO_INDEX) return null;
    this.#linked ??= new Set(linked);
    const trail: Position[] = [];
    for (let entry = last; entry !== NO_INDEX; entry = previous[entry]) {
      trail.push(positions[entry]);
      if (this.#linked.has(entry)) trail.push(LINK);
    }
    return pathAlong(trail.reverse(), costs[last], this.#bounds.origin);
  }

  /** What `console.log` shows in Node. */
  [Symbol.for("nodejs.util.inspect.custom")](): Pick<MovementRange, "cells" | "stale"> {
    return { cells: this.cells, stale: this.stale };
  }

  #entryOf(position: Position): number {
    this.#index ??= new PositionIndex(this.#reach.positions);
    return this.#index.find(position);
  }
}
