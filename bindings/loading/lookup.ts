// Looks up the costs of a row's values in a table.
import { describe } from "../checks/values.js";
import type { Point } from "../model/types.js";

/** Writes the costs of row `y`, whose values begin at `values[offset]`. `values` may be `costs` itself. */
export type Legend = (values: ArrayLike<unknown>, offset: number, y: number, costs: Float64Array) => void;

/** Whole numbers and character codes below this are found in an array, many times faster than in a `Map`. */
const DIRECT_LIMIT = 256;
/** No cost is 0, so 0 can mark a value that the arrays cannot answer for. */
const NO_COST = 0;

/** A table of costs. */
export class Lookup {
  readonly #entries: ReadonlyMap<unknown, number>;
  readonly #allowed: string | undefined;
  readonly #byNumber: Float64Array;
  readonly #byCharacter: Float64Array;

  /** A value that `entries` lacks is a wall, or an error if `allowed` says what it should have been. */
  constructor(entries: ReadonlyMap<unknown, number>, allowed?: string) {
    this.#entries = entries;
    this.#allowed = allowed;
    const direct = new Float64Array(2 * DIRECT_LIMIT).fill(allowed === undefined ? Infinity : NO_COST);
    this.#byNumber = direct.subarray(0, DIRECT_LIMIT);
    this.#byCharacter = direct.subarray(DIRECT_LIMIT);
    // A typed array ignores a write to an index that it does not have.
    for (const [value, cost] of entries) {
      if (typeof value === "number") this.#byNumber[value] = cost;
      else if (typeof value === "string" && value.length === 1) this.#byCharacter[value.charCodeAt(0)] = cost;
    }
  }

  legendAt(origin: Point): Legend {
    return (values, offset, row, costs) => {
      for (let column = this.#readDirect(values, offset, costs); column < costs.length; column++) {
        const value = values[offset + column];
        costs[column] = this.#ofAnyValue(value) ?? this.#refuse(value, origin.x + column, origin.y + row);
      }
    };
  }

  /** Returns how many cells it could answer for. Each kind of list has a loop that the others cannot slow down. */
  #readDirect(values: ArrayLike<unknown>, offset: number, costs: Float64Array): number {
    if (values instanceof Uint8Array) return readBytes(this.#byNumber, values, offset, costs);
    if (typeof values === "string") return readCharacters(this.#byCharacter, values, offset, costs);
    return readNumbers(this.#byNumber, values, offset, costs);
  }

  #ofAnyValue(value: unknown): number | undefined {
    const cost = this.#entries.get(typeof value === "bigint" ? String(value) : value);
    return cost ?? (this.#allowed === undefined ? Infinity : undefined);
  }

  #refuse(value: unknown, x: number, y: number): never {
    throw new RangeError(
      `Cell (${x}, ${y}) must be ${this.#allowed}, but is ${describe(value)}. ` +
        "Pass the cost option to give other values a meaning",
    );
  }
}

function readBytes(table: Float64Array, bytes: Uint8Array, offset: number, costs: Float64Array): number {
  const width = costs.length;
  for (let column = 0; column < width; column++) {
    const cost = table[bytes[offset + column]];
    if (cost === NO_COST) return column;
    costs[column] = cost;
  }
  return width;
}

function readCharacters(table: Float64Array, text: string, offset: number, costs: Float64Array): number {
  const width = costs.length;
  for (let column = 0; column < width; column++) {
    const code = text.charCodeAt(offset + column);
    if (code >= DIRECT_LIMIT || table[code] === NO_COST) return column;
    costs[column] = table[code];
  }
  return width;
}

function readNumbers(table: Float64Array, values: ArrayLike<unknown>, offset: number, costs: Float64Array): number {
  const width = costs.length;
  for (let column = 0; column < width; column++) {
    const value = values[offset + column];
    if (typeof value !== "number") return column;
    const slot = value & (DIRECT_LIMIT - 1);
    if (slot !== value || table[slot] === NO_COST) return column;
    costs[column] = table[slot];
  }
  return width;
}
