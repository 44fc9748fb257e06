// The reference engine's open list.

/** A binary min-heap of cells. A cell may be in it more than once. */
export class MinHeap {
  readonly #cells: number[] = [];
  readonly #priorities: number[] = [];
  #size = 0;

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  push(cell: number, priority: number): void {
    let slot = this.#size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.#priorities[parent] < priority) break;
      this.#place(slot, this.#cells[parent], this.#priorities[parent]);
      slot = parent;
    }
    this.#place(slot, cell, priority);
  }

  /** Removes and returns the cell of lowest priority. */
  pop(): number {
    const lowest = this.#cells[0];
    const size = --this.#size;
    const cell = this.#cells[size];
    const priority = this.#priorities[size];
    let slot = 0;
    for (let child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && this.#priorities[child + 1] < this.#priorities[child]) child++;
      if (priority <= this.#priorities[child]) break;
      this.#place(slot, this.#cells[child], this.#priorities[child]);
      slot = child;
    }
    this.#place(slot, cell, priority);
    return lowest;
  }

  #place(slot: number, cell: number, priority: number): void {
    this.#cells[slot] = cell;
    this.#priorities[slot] = priority;
  }
}
