// Packs a cell into the one integer that engines exchange, and back.
import { COORDINATE_BITS, COORDINATE_MASK } from "../assembly/protocol.js";
import type { Position } from "./engine.js";
import type { Point } from "./types.js";

/** The position of a cell, counted from the top-left one. */
export function toPosition(column: number, row: number): Position {
  return (row << COORDINATE_BITS) | column;
}

/** The column of a position. */
export function columnOf(position: Position): number {
  return position & COORDINATE_MASK;
}

/** The row of a position. */
export function rowOf(position: Position): number {
  return position >>> COORDINATE_BITS;
}

/** A position in the caller's coordinates, on a grid whose top-left cell is `origin`. */
export function toPoint(position: Position, origin: Point): Point {
  return { x: origin.x + columnOf(position), y: origin.y + rowOf(position) };
}

/** The straight-line distance between two cells' centres. */
export function distanceBetween(from: Position, to: Position): number {
  const dx = columnOf(to) - columnOf(from);
  const dy = rowOf(to) - rowOf(from);
  // Math.hypot rounds differently from one JavaScript engine to the next.
  return Math.sqrt(dx * dx + dy * dy);
}

/** Every cell on the straight and diagonal runs between `waypoints`. */
export function positionsAlong(waypoints: readonly Position[]): Position[] {
  let position = waypoints[0];
  const positions = [position];
  for (const next of waypoints) {
    while (position !== next) {
      const x = columnOf(position);
      const y = rowOf(position);
      position = toPosition(x + Math.sign(columnOf(next) - x), y + Math.sign(rowOf(next) - y));
      positions.push(position);
    }
  }
  return positions;
}
