// The eight steps by their codes, which run clockwise from east with y down.
import type { Point } from "./types.js";

export const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];

export const EAST = 0;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 6;
export const STRAIGHTS: readonly number[] = [EAST, SOUTH, WEST, NORTH];

/** The code of the step over this offset, or -1 if it is not one step. */
export function directionOf(dx: number, dy: number): number {
  return STEPS.findIndex(({ x, y }) => x === dx && y === dy);
}
