// An indexed binary heap of nodes. Keys are copied beside the indices, so sifting reads no node.
import { embedded } from "../memory/embed";
import { List } from "../memory/list";
import { enlarge } from "../memory/slab";
import { Nodes } from "./nodes";

const FIRST_CAPACITY = 256;
const ENTRY_SHIFT = 4;
/** Slots count from 1, so that a slot's children are at twice its number. */
const ROOT = 1;
/** The heap, and then its nodes. */
export const HEAP_SLOTS = 2;

@unmanaged
class Entry {
  key: f64;
  node: i32;
}

@unmanaged
export class Heap {
  size: i32;
  private entries: usize;
  private capacity: i32;

  @inline get nodes(): Nodes {
    return embedded<Nodes>(changetype<usize>(this), 1);
  }

  /** Only if there is one. */
  @inline get lowestKey(): f64 {
    return this.at(ROOT).key;
  }

  @inline get lowest(): i32 {
    return this.at(ROOT).node;
  }

  @inline push(node: i32, key: f64): void {
    if (this.size + ROOT >= this.capacity) this.grow();
    this.siftUp(++this.size, node, key);
  }

  lowerKey(from: i32, node: i32, key: f64): void {
    this.siftUp(from, node, key);
  }

  @inline private siftUp(from: i32, node: i32, key: f64): void {
    let slot = from;
    while (slot > ROOT) {
      const parent = this.at(slot >> 1);
      if (parent.key <= key) break;
      this.put(slot, parent.node, parent.key);
      slot >>= 1;
    }
    this.put(slot, node, key);
  }

  @inline pop(): i32 {
    const lowest = this.lowest;
    const last = this.at(this.size);
    const size = --this.size;
    if (size === 0) return lowest;

    // The last entry is still in place, so it can stand in for a missing right child.
    const key = last.key;
    let slot = ROOT;
    for (let left = slot << 1; left <= size; left = slot << 1) {
      const childSlot = left + i32(this.at(left + 1).key < this.at(left).key);
      const child = this.at(childSlot);
      if (key <= child.key) break;
      this.put(slot, child.node, child.key);
      slot = childSlot;
    }
    this.put(slot, last.node, key);
    return lowest;
  }

  /** Lists the positions of all nodes, next first. Sorted entries are a heap too, so it goes on working. */
  listInOrder(positions: List<u32>): void {
    const size = this.size;
    while (this.size > 0) {
      const key = this.lowestKey;
      const node = this.pop();
      this.put(this.size + 1, node, key);
    }
    for (let low = ROOT, high = size; low < high; low++, high--) {
      const node = this.at(low).node;
      const key = this.at(low).key;
      this.put(low, this.at(high).node, this.at(high).key);
      this.put(high, node, key);
    }
    this.size = size;
    for (let slot = ROOT; slot <= size; slot++) positions.push(this.nodes.at(this.at(slot).node).position);
  }

  @inline private at(slot: i32): Entry {
    return changetype<Entry>(this.entries + ((<usize>slot) << ENTRY_SHIFT));
  }

  @inline private put(slot: i32, node: i32, key: f64): void {
    const entry = this.at(slot);
    entry.key = key;
    entry.node = node;
    this.nodes.at(node).link = slot;
  }

  private grow(): void {
    const capacity = max(FIRST_CAPACITY, this.capacity * 2);
    const usedBytes = (<usize>this.capacity) << ENTRY_SHIFT;
    this.entries = enlarge(this.entries, usedBytes, (<u64>capacity) << ENTRY_SHIFT, this.nodes.owner);
    this.capacity = capacity;
  }
}
