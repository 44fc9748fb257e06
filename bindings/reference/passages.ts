// The reference engine's barred steps and links. Cells are row-major indices.

/** The straight steps that are barred. */
export class Barriers {
  readonly #cellCount: number;
  /** A bit for each direction. Most grids never need them. */
  #exits: Uint8Array | undefined;

  constructor(cellCount: number) {
    this.#cellCount = cellCount;
  }

  has(cell: number, direction: number): boolean {
    return this.#exits !== undefined && (this.#exits[cell] & (1 << direction)) !== 0;
  }

  set(cell: number, direction: number, isBarred: boolean): void {
    this.#exits ??= new Uint8Array(this.#cellCount);
    if (isBarred) this.#exits[cell] |= 1 << direction;
    else this.#exits[cell] &= ~(1 << direction);
  }

  read(): Uint8Array | null {
    return this.#exits?.some((exits) => exits !== 0) ? this.#exits.slice() : null;
  }
}

export interface CellLink {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
}

const NONE: readonly CellLink[] = [];

/** The links, always listed in ascending order, so that no route depends on the order in which they were added. */
export class Links {
  count = 0;
  readonly #costs = new Map<number, Map<number, number>>();

  costOf(from: number, to: number): number {
    return this.#costs.get(from)?.get(to) ?? Infinity;
  }

  /** `Infinity` removes the link. */
  set(from: number, to: number, cost: number): void {
    const costs = this.#costs.get(from) ?? new Map<number, number>();
    this.count -= costs.size;
    if (cost === Infinity) costs.delete(to);
    else costs.set(to, cost);
    this.count += costs.size;
    if (costs.size === 0) this.#costs.delete(from);
    else this.#costs.set(from, costs);
  }

  leaving(from: number): readonly CellLink[] {
    const costs = this.#costs.get(from);
    if (costs === undefined) return NONE;
    return Array.from(costs, ([to, cost]) => ({ from, to, cost })).sort((a, b) => a.to - b.to);
  }

  all(): CellLink[] {
    return [...this.#costs.keys()].sort((a, b) => a - b).flatMap((from) => this.leaving(from));
  }
}
