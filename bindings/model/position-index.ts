// Finds a position in a list. A `Map` would be slower, and holds fewer entries than a grid has cells.
import { NO_INDEX } from "../../assembly/protocol.js";
import type { Position } from "./engine.js";

const WORD_BITS = 32;
/** 2^32 over the golden ratio, which spreads neighbouring positions evenly. */
const HASH_FACTOR = 0x9e3779b9;

/** A hash table with linear probing, at most half full. */
export class PositionIndex {
  readonly #positions: Int32Array;
  readonly #slots: Int32Array;
  readonly #shift: number;

  /** `positions` is not empty, and has no repeats. */
  constructor(positions: Int32Array) {
    this.#positions = positions;
    this.#shift = Math.clz32(positions.length) - 1;
    this.#slots = new Int32Array(2 ** (WORD_BITS - this.#shift)).fill(NO_INDEX);
    for (let entry = 0; entry < positions.length; entry++) this.#slots[this.#slotOf(positions[entry])] = entry;
  }

  /** The index of `position` in the list, or `NO_INDEX`. */
  find(position: Position): number {
    return this.#slots[this.#slotOf(position)];
  }

  /** The slot that holds `position`, or else the free one where it belongs. */
  #slotOf(position: Position): number {
    const slots = this.#slots;
    let slot = Math.imul(position, HASH_FACTOR) >>> this.#shift;
    while (slots[slot] !== NO_INDEX && this.#positions[slots[slot]] !== position) slot = (slot + 1) % slots.length;
    return slot;
  }
}
