// Turns a trace into arrays from which any moment of the search can be drawn without running up to it.
import type { PathTrace, Point } from "leapgrid";
import type { Size } from "../model/geometry.js";

/** Steps count from 1, and are negative for the search from the goal. 0 is never. */
export interface Replay {
  /** The row-major index of the cell that each step expanded. */
  readonly order: Int32Array;
  /** For each cell, the step that expanded it. */
  readonly expandedAt: Int32Array;
  /** For each cell, the step from which it shows as open. */
  readonly openedAt: Int32Array;
}

export function toReplay({ forward, backward }: PathTrace, { width, height }: Size): Replay {
  const steps = forward.expanded.length + backward.expanded.length;
  const order = new Int32Array(steps);
  const expandedAt = new Int32Array(width * height);
  const openedAt = new Int32Array(width * height);
  const indexOf = ({ x, y }: Point): number => y * width + x;

  // A trace keeps each direction's order, but not how they took turns: here they advance in proportion.
  for (let step = 1, forwardCount = 0; step <= steps; step++) {
    const isForward = forwardCount * steps < step * forward.expanded.length;
    const index = indexOf(isForward ? forward.expanded[forwardCount++] : backward.expanded[step - 1 - forwardCount]);
    order[step - 1] = index;
    expandedAt[index] ||= isForward ? step : -step;
  }

  // Nor does it say when a cell was queued: it shows as open once its own side has expanded a neighbour.
  const firstBeside = ({ x, y }: Point, sign: number): number => {
    let first = steps;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const step = expandedAt[row * width + column] * sign;
        if (step > 0 && step < first) first = step;
      }
    }
    return first * sign;
  };
  for (const frontier of [forward, backward]) {
    const sign = frontier === forward ? 1 : -1;
    for (const cells of [frontier.expanded, frontier.open]) {
      for (const cell of cells) openedAt[indexOf(cell)] ||= firstBeside(cell, sign);
    }
  }
  return { order, expandedAt, openedAt };
}
