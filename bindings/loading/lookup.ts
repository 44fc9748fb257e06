// Looks up the costs of a row's values in a table.
import { describe } from "../checks/values.js";
import type { Point } from "../types.js";

/** Numbers and character codes up to this mask are found in an array, many times faster than in a `Map`. */
const DIRECT_MASK = 0xff;
/** No cost is 0, so 0 can mark a value that the arrays cannot answer for. */
const NO_COST = 0;

/** A table of costs, for the rows of one grid. */
export class Lookup {
  readonly #byNumber = new Float64Array(DIRECT_MASK + 1);
  readonly #byCharacter = new Float64Array(DIRECT_MASK + 1);

  /** A value that `entries` lacks is a wall, or an error if `allowed` says what it should have been. */
  constructor(
    private readonly entries: ReadonlyMap<unknown, number>,
    private readonly width: number,
    private readonly origin: Point,
    private readonly allowed: string | undefined,
  ) {
    if (allowed === undefined) {
      this.#byNumber.fill(Infinity);
      this.#byCharacter.fill(Infinity);
    }
    // A typed array ignores a write to an index that it does not have.
    for (const [value, cost] of entries) {
      if (typeof value === "number") this.#byNumber[value] = cost;
      else if (typeof value === "string" && value.length === 1) this.#byCharacter[value.charCodeAt(0)] = cost;
    }
  }

  /** Replaces each number by its cost. A loop of its own, which other kinds of list cannot slow down. */
  replaceNumbers(row: number, costs: Float64Array): void {
    const { width } = this;
    const byNumber = this.#byNumber;
    for (let column = 0; column < width; column++) {
      const cost = costOfNumber(byNumber, costs[column]);
      costs[column] = cost === NO_COST ? this.#ofAnyValue(costs[column], column, row) : cost;
    }
  }

  /** Writes the costs of the values that begin at `values[offset]`. */
  readValues(values: ArrayLike<unknown>, offset: number, row: number, costs: Float64Array): void {
    for (let column = 0; column < this.width; column++) {
      const value = values[offset + column];
      let cost = NO_COST;
      if (typeof value === "number") cost = costOfNumber(this.#byNumber, value);
      else if (typeof value === "string" && value.length === 1) cost = this.#ofCharacter(value.charCodeAt(0));
      costs[column] = cost === NO_COST ? this.#ofAnyValue(value, column, row) : cost;
    }
  }

  #ofCharacter(code: number): number {
    return code <= DIRECT_MASK ? this.#byCharacter[code] : NO_COST;
  }

  #ofAnyValue(value: unknown, column: number, row: number): number {
    const cost = this.entries.get(typeof value === "bigint" ? String(value) : value);
    if (cost !== undefined) return cost;
    if (this.allowed === undefined) return Infinity;
    throw new RangeError(
      `Cell (${this.origin.x + column}, ${this.origin.y + row}) must be ${this.allowed}, but is ${describe(value)}. ` +
        "Pass the cost option to give other values a meaning",
    );
  }
}

function costOfNumber(byNumber: Float64Array, value: number): number {
  const slot = value & DIRECT_MASK;
  return slot === value ? byNumber[slot] : NO_COST;
}
