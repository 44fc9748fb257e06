// Numbers the distinct costs of a grid in the order in which they first appear.
import { MAX_PALETTE_SIZE } from "./format.js";

/** Walls, and whole costs below this, are found in an array: many times faster than in a `Map`. */
const DIRECT_SLOTS = 256;
const ABSENT = -1;

/** The costs met so far. */
export class Palette {
  readonly costs: number[] = [];
  readonly #direct = new Int16Array(DIRECT_SLOTS).fill(ABSENT);
  readonly #indexByCost = new Map<number, number>();

  /** Writes the index of each of `costs` to `indices`, from `offset` on. False if the palette overflows. */
  indexRow(costs: Float64Array, indices: Uint8Array, offset: number): boolean {
    let previous = Number.NaN;
    let index = ABSENT;
    for (let x = 0; x < costs.length; x++) {
      const cost = costs[x];
      // A wall lands in slot 0, which no cost needs.
      const slot = cost & (DIRECT_SLOTS - 1);
      if (slot === cost || cost === Infinity) {
        if (this.#direct[slot] === ABSENT) this.#direct[slot] = this.#add(cost);
        index = this.#direct[slot];
      } else if (cost !== previous) {
        index = this.#indexByCost.get(cost) ?? this.#add(cost);
      }
      previous = cost;
      indices[offset + x] = index;
    }
    return this.costs.length <= MAX_PALETTE_SIZE;
  }

  #add(cost: number): number {
    this.#indexByCost.set(cost, this.costs.length);
    return this.costs.push(cost) - 1;
  }
}
