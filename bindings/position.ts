// Packs a cell into the one integer that engines exchange, and back.
import { COORDINATE_BITS, COORDINATE_MASK } from "../assembly/protocol.js";
import type { Position } from "./engine.js";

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
