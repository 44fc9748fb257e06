// Turns a flow field into what the overlay and the crowd need.
import type { Grid, Point } from "leapgrid";
import { BAND_COUNT } from "../model/shades.js";
import { timed } from "./timing.js";

export interface FieldQuery {
  readonly goal: Point;
  readonly size: number;
}

export interface Field {
  /** For each cell, the row-major index of the next, or a negative number if there is none. */
  readonly nextIndex: Int32Array;
  /** For each cell, its ring counted from 1 at the goal, or 0 if it has no way there. */
  readonly bands: Uint8Array;
  readonly milliseconds: number;
}

export function findField(grid: Grid, { goal, size }: FieldQuery): Field {
  const { result, milliseconds } = timed(
    () => grid.flowField(goal, { size }),
    () => "field",
  );
  const { costs, nextIndex } = result;
  let dearest = Number.MIN_VALUE;
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] !== Infinity) dearest = Math.max(dearest, costs[cell]);
  }
  const bands = new Uint8Array(costs.length);
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] !== Infinity) bands[cell] = Math.max(Math.ceil((costs[cell] / dearest) * BAND_COUNT), 1);
  }
  return { nextIndex, bands, milliseconds };
}
