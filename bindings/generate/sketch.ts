import type { Point, Rect } from "../index.js";

/** The sketch value of a wall. Any other value is the cell's cost. */
export const WALL = 0;
/** The sketch value of ordinary ground. */
export const OPEN = 1;

/** A map being drawn: one byte per cell, row-major. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

/** Where a map's journey begins and ends. */
export interface Ends {
  /** An open cell on the left edge. */
  readonly start: Point;
  /** An open cell on the right edge. */
  readonly goal: Point;
}

/** A sketch in which every cell is `value`. */
export function createSketch(width: number, height: number, value: number): Sketch {
  return { width, height, cells: new Uint8Array(width * height).fill(value) };
}

/** Sets the part of `area` that lies inside the sketch to `value`, and returns how many cells changed. */
export function paint({ width, height, cells }: Sketch, area: Rect, value: number): number {
  const right = Math.min(area.x + area.width, width);
  const bottom = Math.min(area.y + area.height, height);
  let changed = 0;
  for (let y = Math.max(area.y, 0); y < bottom; y++) {
    for (let cell = y * width + Math.max(area.x, 0); cell < y * width + right; cell++) {
      if (cells[cell] !== value) changed++;
      cells[cell] = value;
    }
  }
  return changed;
}
