// The records of the cells that a search is working on. A node is named by its index, because the pool may move.
import { checkIndex, IS_CHECKED } from "../memory/checks";
import { enlarge } from "../memory/slab";

export const NO_NODE = -1;
const FIRST_CAPACITY = 1024;
const NODE_SHIFT = 5;

export enum Place {
  Bucket,
  Heap,
  /** Still in a bucket, but a cheaper node has taken over its cell. */
  Superseded,
  Expanded,
}

@unmanaged
export class Node {
  /** Of the best known way from the root: g. */
  cost: f64;
  /** What the queue orders by: f, and a little more of h to break ties. */
  key: f64;
  position: u32;
  /** The next node in its list, or its slot in the heap. */
  link: i32;
  parent: i32;
  arrival: u8;
  place: u8;
  /** Only where it is part of the state. */
  heading: u8;
}

@unmanaged
export class Nodes {
  /** All indices in use are below this. */
  count: i32;
  /** Of the memory that it allocates. */
  owner: usize;
  private items: usize;
  private capacity: i32;
  private firstFree: i32;

  clear(): void {
    this.count = 0;
    this.firstFree = NO_NODE;
  }

  /** The reference holds until the next `take`. */
  @inline at(index: i32): Node {
    if (IS_CHECKED) checkIndex(index, this.count);
    return changetype<Node>(this.items + ((<usize>index) << NODE_SHIFT));
  }

  @inline take(): i32 {
    const recycled = this.firstFree;
    if (recycled !== NO_NODE) {
      this.firstFree = this.at(recycled).link;
      return recycled;
    }
    if (this.count === this.capacity) this.grow();
    return this.count++;
  }

  @inline recycle(index: i32): void {
    this.at(index).link = this.firstFree;
    this.firstFree = index;
  }

  private grow(): void {
    if (<i32>offsetof<Node>() > 1 << NODE_SHIFT) ERROR("A node does not fit its place");
    const capacity = max(FIRST_CAPACITY, this.capacity * 2);
    const usedBytes = (<usize>this.count) << NODE_SHIFT;
    this.items = enlarge(this.items, usedBytes, (<u64>capacity) << NODE_SHIFT, this.owner);
    this.capacity = capacity;
  }
}
