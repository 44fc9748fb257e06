// Version 1 of the byte format, as docs/serialization.md describes it. Saved grids depend on every value here.
import { DiagonalRule } from "../../assembly/protocol.js";

export const MAGIC = "LEAP";
export const VERSION = 1;
export const LITTLE_ENDIAN = true;
export const WORD_BYTES = 4;
export const COST_BYTES = 8;
/** The most that the header's length field holds. */
export const MAX_BYTE_LENGTH = 2 ** 32 - 1;

/** The byte offset of each field of the header, and of the first section after it. */
export const Offset = {
  magic: 0,
  version: 4,
  byteLength: 8,
  width: 12,
  height: 14,
  originX: 16,
  originY: 20,
  diagonalCost: 24,
  rule: 32,
  sections: 36,
} as const;

/** A section begins with its tag and its payload's length. */
export const SECTION_HEADER_BYTES = 2 * WORD_BYTES;

/** The tags of the sections. A reader skips a tag that it does not know only if it begins in lower case. */
export const Tag = {
  palette: "PALT",
  indices: "CELL",
  costs: "COST",
  obstacles: "OBST",
  barriers: "BARS",
  links: "LINK",
  prepared: "prep",
} as const;

/** A cell has one for each straight step. */
export const BARRIER_BITS = 4;

/** The byte offset of each field of a link. */
export const LinkOffset = { from: 0, to: 4, cost: 8 } as const;
export const LINK_BYTES = 16;

/** The byte offset of each field in the payload of the prepared section. */
export const PreparedOffset = { quantum: 0, bytesPerCell: 8, records: 12 } as const;

/** Wider than the costs and the size of any grid call for. */
export const MIN_QUANTUM = 2 ** -32;
export const MAX_QUANTUM = 2 ** 32;

/** The rules by their stored code, which stays the same if the engines' codes change. */
export const STORED_RULES: readonly DiagonalRule[] = [
  DiagonalRule.BothOpen,
  DiagonalRule.OneOpen,
  DiagonalRule.Always,
  DiagonalRule.Never,
];

export const MAX_PALETTE_SIZE = 256;

/** The fewest of 1, 2, 4 or 8 bits that can index a palette of this size. */
export function bitsPerIndex(paletteSize: number): number {
  let bits = 1;
  while (2 ** bits < paletteSize) bits *= 2;
  return bits;
}

/** The bytes that a section takes, with its header and its padding to a whole word. */
export function sectionLength(payloadLength: number): number {
  return SECTION_HEADER_BYTES + Math.ceil(payloadLength / WORD_BYTES) * WORD_BYTES;
}

/** A view of exactly these bytes, wherever they lie in their buffer. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
