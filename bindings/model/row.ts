// The layout of the rows in which cells enter and leave an engine.
import type { Row } from "./engine.js";

export const BITS_PER_BYTE = 8;

/** The whole bytes that `cellCount` cells of `bitsPerCell` bits fill. */
export function packedLength(cellCount: number, bitsPerCell = 1): number {
  return Math.ceil((cellCount * bitsPerCell) / BITS_PER_BYTE);
}

/** A row of `width` cells, all zeros. */
export function createRow(width: number): Row {
  return { costs: new Float64Array(width), obstacles: new Uint8Array(packedLength(width)) };
}
