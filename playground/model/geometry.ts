// Cells and sizes. The playground counts cells from the map's top-left corner, whatever its origin.
import type { Point } from "leapgrid";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Ends {
  readonly start: Point;
  readonly goal: Point;
}

export const END_NAMES = ["start", "goal"] as const;
export type EndName = (typeof END_NAMES)[number];

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The cell of the map that is nearest `cell`. */
export function clampCell({ x, y }: Point, { width, height }: Size): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The cell at an index of a row-major array. */
export function cellAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}
