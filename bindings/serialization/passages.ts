// The payloads of the sections that hold barred steps and links.
import { MAX_LINKS } from "../../assembly/protocol.js";
import { isAddedCost } from "../checks/values.js";
import { STEPS, STRAIGHTS } from "../model/direction.js";
import type { Position, StoredLink } from "../model/engine.js";
import { columnOf, rowOf } from "../model/position.js";
import { BITS_PER_BYTE } from "../model/row.js";
import { corrupted } from "./container.js";
import { BARRIER_BITS, LINK_BYTES, LITTLE_ENDIAN, LinkOffset, Tag, viewOf } from "./format.js";

const CELLS_PER_BYTE = BITS_PER_BYTE / BARRIER_BITS;

/** Packs an engine's byte per cell. */
export function writeBarriers(payload: Uint8Array, barriers: Uint8Array): void {
  for (let cell = 0; cell < barriers.length; cell++) {
    if (barriers[cell] === 0) continue;
    const firstBit = (cell % CELLS_PER_BYTE) * BARRIER_BITS;
    STRAIGHTS.forEach((direction, bit) => {
      payload[Math.floor(cell / CELLS_PER_BYTE)] |= ((barriers[cell] >> direction) & 1) << (firstBit + bit);
    });
  }
}

/** Unpacks them again. */
export function readBarriers(payload: Uint8Array, width: number, height: number): Uint8Array {
  const barriers = new Uint8Array(width * height);
  for (let byte = 0; byte < payload.length; byte++) {
    for (let bit = 0; payload[byte] >> bit !== 0; bit++) {
      if (((payload[byte] >> bit) & 1) === 0) continue;
      const cell = byte * CELLS_PER_BYTE + Math.floor(bit / BARRIER_BITS);
      const direction = STRAIGHTS[bit % BARRIER_BITS];
      const x = (cell % width) + STEPS[direction].x;
      const y = Math.floor(cell / width) + STEPS[direction].y;
      if (cell >= barriers.length || x < 0 || y < 0 || x >= width || y >= height) {
        throw corrupted("a barred step lies outside the grid");
      }
      barriers[cell] |= 1 << direction;
    }
  }
  return barriers;
}

export function writeLinks(payload: Uint8Array, links: readonly StoredLink[]): void {
  const view = viewOf(payload);
  links.forEach(({ from, to, cost }, index) => {
    view.setInt32(index * LINK_BYTES + LinkOffset.from, from, LITTLE_ENDIAN);
    view.setInt32(index * LINK_BYTES + LinkOffset.to, to, LITTLE_ENDIAN);
    view.setFloat64(index * LINK_BYTES + LinkOffset.cost, cost, LITTLE_ENDIAN);
  });
}

export function readLinks(payload: Uint8Array, width: number, height: number): StoredLink[] {
  const count = payload.length / LINK_BYTES;
  if (!Number.isInteger(count) || count > MAX_LINKS) {
    throw corrupted(`section "${Tag.links}" must hold up to ${MAX_LINKS} whole links, but has ${payload.length} bytes`);
  }
  const view = viewOf(payload);
  const isInside = (position: Position): boolean => columnOf(position) < width && rowOf(position) < height;
  return Array.from({ length: count }, (_, index) => {
    const from = view.getInt32(index * LINK_BYTES + LinkOffset.from, LITTLE_ENDIAN);
    const to = view.getInt32(index * LINK_BYTES + LinkOffset.to, LITTLE_ENDIAN);
    const cost = view.getFloat64(index * LINK_BYTES + LinkOffset.cost, LITTLE_ENDIAN);
    if (!isInside(from) || !isInside(to) || from === to) throw corrupted("a link does not join two cells of the grid");
    if (!isAddedCost(cost)) throw corrupted(`${cost} is not a link's cost`);
    return { from, to, cost: Math.abs(cost) };
  });
}
