import { enlarge, Slab } from "./slab";

const FIRST_CAPACITY = 256;

/** A growable array of numbers. A zeroed record is an empty list. */
@unmanaged
export class List<T> {
  items: Slab<T>;
  length: i32;
  private capacity: i32;

  @inline get(index: i32): T {
    return this.items.get(index);
  }

  @inline set(index: i32, value: T): void {
    this.items.set(index, value);
  }

  @inline get last(): T {
    return this.get(this.length - 1);
  }

  @inline push(value: T): void {
    if (this.length === this.capacity) this.grow();
    this.items.set(this.length++, value);
  }

  reverse(): void {
    for (let low = 0, high = this.length - 1; low < high; low++, high--) {
      const swapped = this.get(low);
      this.set(low, this.get(high));
      this.set(high, swapped);
    }
  }

  private grow(): void {
    const capacity = max(FIRST_CAPACITY, this.capacity * 2);
    const usedBytes = <usize>this.length * sizeof<T>();
    const owner = changetype<usize>(this);
    this.items = changetype<Slab<T>>(
      enlarge(changetype<usize>(this.items), usedBytes, <u64>capacity * sizeof<T>(), owner),
    );
    this.capacity = capacity;
  }
}
