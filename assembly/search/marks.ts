// What a search knows of each cell, in one word: nothing, its node, or how it was entered once its node is gone.
// Each search writes only words above those of the one before, so nothing is cleared between searches.
import { NO_DIRECTION } from "../grid/direction";
import { release } from "../memory/allocator";
import { IS_CHECKED } from "../memory/checks";
import { enlarge, Slab } from "../memory/slab";

/** States from 0 up to this one are arrivals at closed cells. Negative ones are cells that were not seen. */
export const FIRST_NODE_STATE = NO_DIRECTION + 1;
/** Leaves room above the stamp for as many nodes as memory can hold. The checked target wraps often, to test that. */
const LAST_STAMP = IS_CHECKED ? 1 << 16 : 1 << 30;

@unmanaged
export class Marks {
  /** Of the memory that it allocates. */
  owner: usize;
  private words: Slab<i32>;
  private capacity: i32;
  private stamp: i32;

  /** Only before a search has written any. */
  @inline reserve(count: i32): void {
    if (count <= this.capacity) return;
    const words = Slab.create<i32>(count, this.owner);
    release(changetype<usize>(this.words));
    this.words = words;
    this.capacity = count;
  }

  /** Like `reserve`, in the middle of a search. */
  extend(count: i32): void {
    if (count <= this.capacity) return;
    const usedBytes = <usize>this.capacity * sizeof<i32>();
    const capacity = max(count, this.capacity * 2);
    const words = enlarge(changetype<usize>(this.words), usedBytes, <u64>capacity * sizeof<i32>(), this.owner);
    this.words = changetype<Slab<i32>>(words);
    this.capacity = capacity;
  }

  /** `nodeCount` is that of the search before. */
  forget(nodeCount: i32): void {
    this.stamp += FIRST_NODE_STATE + nodeCount;
    if (this.stamp > LAST_STAMP) {
      this.words.clear(this.capacity);
      this.stamp = 1;
    }
  }

  @inline get(cell: i32): i32 {
    return this.words.get(cell) - this.stamp;
  }

  @inline isClosed(cell: i32): bool {
    return <u32>this.get(cell) < <u32>FIRST_NODE_STATE;
  }

  @inline set(cell: i32, state: i32): void {
    this.words.set(cell, this.stamp + state);
  }
}
