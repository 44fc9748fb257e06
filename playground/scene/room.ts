// Finds an end a place where a unit larger than a cell can stand.
import type { Point } from "leapgrid";
import { distanceBetween, type Size } from "../model/geometry.js";
import { WALL_SHADE } from "../model/shades.js";

/** How many cells an end may be moved along each axis. */
const REACH = 24;

/** The nearest top-left cell at which a unit covers no wall, or `cell` if there is none nearby. */
export function findRoom(cell: Point, size: number, shades: Uint8Array, { width, height }: Size): Point {
  const isClear = ({ x, y }: Point): boolean => {
    for (let row = y; row < y + size; row++) {
      if (shades.subarray(row * width + x, row * width + x + size).includes(WALL_SHADE)) return false;
    }
    return true;
  };
  const nearby: Point[] = [];
  for (let y = Math.max(cell.y - REACH, 0); y <= Math.min(cell.y + REACH, height - size); y++) {
    for (let x = Math.max(cell.x - REACH, 0); x <= Math.min(cell.x + REACH, width - size); x++) nearby.push({ x, y });
  }
  return nearby.sort((a, b) => distanceBetween(a, cell) - distanceBetween(b, cell)).find(isClear) ?? cell;
}
