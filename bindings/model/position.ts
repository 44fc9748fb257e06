// Packs a cell into the one integer that engines exchange, and back.
import { COORDINATE_BITS, COORDINATE_MASK, LINK } from "../../assembly/protocol.js";
import type { Goals, Position } from "./engine.js";
import type { Point } from "./types.js";

/** The position of a cell, counted from the top-left one. */
export function toPosition(column: number, row: number): Position {
  return (row << COORDINATE_BITS) | column;
}

/** The position of the cell at an index of a row-major array. */
export function positionAt(index: number, width: number): Position {
  return toPosition(index % width, Math.floor(index / width));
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

/** Every cell on the straight and diagonal runs between `waypoints`. Each `LINK` is kept. */
export function positionsAlong(waypoints: readonly Position[]): Position[] {
  let position = waypoints[0];
  const positions = [position];
  for (const next of waypoints) {
    if (position === LINK || next === LINK) {
      position = next;
      positions.push(position);
    }
    while (position !== next) {
      const x = columnOf(position);
      const y = rowOf(position);
      position = toPosition(x + Math.sign(columnOf(next) - x), y + Math.sign(rowOf(next) - y));
      positions.push(position);
    }
  }
  return positions;
}

/** The inverse of `positionsAlong`: the ends, the turns and the links of a trail of cells. */
export function turnsOf(trail: readonly Position[]): Position[] {
  return trail.filter((position, i) => {
    const before = trail[i - 1] ?? LINK;
    const after = trail[i + 1] ?? LINK;
    // `| 0` because positions wrap round to negative numbers halfway down the tallest grids.
    return (
      before === LINK || position === LINK || after === LINK || ((position - before) | 0) !== ((after - position) | 0)
    );
  });
}

/** The stretches of a list between its `LINK`s. */
export function splitAtLinks(positions: readonly Position[]): Position[][] {
  const legs: Position[][] = [[]];
  for (const position of positions) {
    if (position === LINK) legs.push([]);
    else legs[legs.length - 1].push(position);
  }
  return legs;
}

/** One position or several, as a list. */
export function listOf(goals: Goals): readonly Position[] {
  return typeof goals === "number" ? [goals] : goals;
}

/** Whether the caller gave an empty list, which no engine takes. */
export function isEmpty(goals: Goals): boolean {
  return typeof goals !== "number" && goals.length === 0;
}
