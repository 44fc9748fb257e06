import { checkIndex, IS_CHECKED } from "./checks";
import { enlarge, Slab } from "./slab";

const FIRST_CAPACITY = 256;

/** A growable array of numbers. A zeroed record is an empty list. */
@unmanaged
export class List<T> {
  items: Slab<T>;
  length: i32;
  private capacity: i32;

  @inline get(index: i32): T {
    if (IS_CHECKED) checkIndex(index, this.length);
    return this.items.get(index);
  }

  @inline set(index: i32, value: T): void {
    if (IS_CHECKED) checkIndex(index, this.length);
    this.items.set(index, value);
  }

  @inline get last(): T {
    return this.get(this.length - 1);
  }

  @inline push(value: T): void {
    this.reserve();
    this.items.set(this.length++, value);
  }

  @inline pop(): T {
    const index = --this.length;
    return this.items.get(index);
  }

  /** Makes room for one more. */
  @inline reserve(): void {
    if (this.length === this.capacity) this.grow(this.length + 1);
  }

  /** Adds room for `count` items, which the caller writes at the address that it returns. */
  extend(count: i32): usize {
    if (this.length + count > this.capacity) this.grow(this.length + count);
    this.length += count;
    return this.items.addressOf(this.length - count);
  }

  insert(index: i32, value: T): void {
    this.reserve();
    memory.copy(this.items.addressOf(index + 1), this.items.addressOf(index), (this.length++ - index) * sizeof<T>());
    this.set(index, value);
  }

  remove(index: i32): void {
    memory.copy(this.items.addressOf(index), this.items.addressOf(index + 1), (--this.length - index) * sizeof<T>());
  }

  reverse(): void {
    for (let low = 0, high = this.length - 1; low < high; low++, high--) {
      const swapped = this.get(low);
      this.set(low, this.get(high));
      this.set(high, swapped);
    }
  }

  private grow(needed: i32): void {
    const capacity = max(max(FIRST_CAPACITY, needed), this.capacity * 2);
    const usedBytes = <usize>this.length * sizeof<T>();
    const owner = changetype<usize>(this);
    this.items = changetype<Slab<T>>(
      enlarge(changetype<usize>(this.items), usedBytes, <u64>capacity * sizeof<T>(), owner),
    );
    this.capacity = capacity;
  }
}
