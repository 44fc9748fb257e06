// A priority queue that puts off sorting. Nodes that are due soon, but not next, wait unsorted in a ring of
// buckets. All others are in the heap, which stays small. Keys may come in any order, and leave in exact order.
//
//   keys:   ... front | +1 | +2 | ... | +4095 | beyond ...
//           the heap  |       the ring        |  the heap
import { WORD_BITS, WORD_SHIFT } from "../grid/bitboard";
import { embedded } from "../memory/embed";
import { Slab } from "../memory/slab";
import { HEAP_SLOTS, Heap } from "./heap";
import { NO_NODE, Node, Nodes, Place } from "./nodes";

const RING_SIZE = WORD_BITS * WORD_BITS;
/** The queue, and then its heap. */
export const QUEUE_SLOTS = 1 + HEAP_SLOTS;

@unmanaged
export class BucketQueue {
  /** A bucket's first node, if its bit in `occupied` is set. */
  private heads: Slab<i32>;
  private occupied: Slab<u64>;
  /** Which words of `occupied` are not 0. */
  private occupiedWords: u64;
  private front: i64;
  private bucketsPerKey: f64;
  /** The first of the nodes that are due, if they leave unsorted. */
  private due: i32;

  @inline private get heap(): Heap {
    return embedded<Heap>(changetype<usize>(this), 1);
  }

  @inline get nodes(): Nodes {
    return this.heap.nodes;
  }

  initialize(): void {
    this.heads = Slab.create<i32>(RING_SIZE, this.nodes.owner);
    this.occupied = Slab.create<u64>(WORD_BITS, this.nodes.owner);
  }

  clear(bucketWidth: f64): void {
    for (let words = this.occupiedWords; words !== 0; words &= words - 1) this.occupied.set(<i32>ctz(words), 0);
    this.occupiedWords = 0;
    this.heap.size = 0;
    this.front = -RING_SIZE;
    this.due = NO_NODE;
    this.bucketsPerKey = 1 / bucketWidth;
  }

  @inline push(index: i32, node: Node, key: f64): void {
    const bucket = this.bucketOf(key);
    if (<u64>(bucket - this.front - 1) < <u64>(RING_SIZE - 1)) {
      const slot = <i32>bucket & (RING_SIZE - 1);
      const word = this.occupied.get(slot >> WORD_SHIFT);
      const bit = (<u64>1) << slot;
      node.place = <u8>Place.Bucket;
      node.link = select<i32>(this.heads.get(slot), NO_NODE, (word & bit) !== 0);
      this.heads.set(slot, index);
      this.occupied.set(slot >> WORD_SHIFT, word | bit);
      this.occupiedWords |= (<u64>1) << (slot >> WORD_SHIFT);
    } else {
      node.place = <u8>Place.Heap;
      this.heap.push(index, key);
    }
  }

  /** Only for a node in the heap. One in a bucket is superseded by a new node instead. */
  lowerKey(index: i32, node: Node): void {
    this.heap.lowerKey(node.link, index, node.key);
  }

  /** Brings the next node to the top of the heap and returns its key, or Infinity if the queue is empty. */
  @inline peek(): f64 {
    const heap = this.heap;
    while (true) {
      const lowest = heap.size === 0 ? i64.MAX_VALUE : this.bucketOf(heap.lowestKey);
      if (lowest <= this.front) break;
      const next = this.occupiedWords === 0 ? i64.MAX_VALUE : this.nextOccupied();
      if (min(lowest, next) === i64.MAX_VALUE) break;
      this.front = min(lowest, next);
      if (next <= lowest) this.drainFront();
    }
    return heap.size === 0 ? Infinity : heap.lowestKey;
  }

  /** Only straight after `peek`. */
  @inline get next(): i32 {
    return this.heap.lowest;
  }

  /** Only straight after `peek`. */
  @inline pop(): i32 {
    return this.heap.pop();
  }

  /** Like `peek`, but of the nodes in the lowest bucket any may come first. */
  @inline peekUnsorted(): f64 {
    while (this.due !== NO_NODE || this.refillDue()) {
      const node = this.nodes.at(this.due);
      if (node.place !== <u8>Place.Superseded) return node.key;
      this.nodes.recycle(this.popUnsorted());
    }
    return Infinity;
  }

  /** Only straight after `peekUnsorted`. */
  @inline popUnsorted(): i32 {
    const index = this.due;
    this.due = this.nodes.at(index).link;
    return index;
  }

  private refillDue(): bool {
    const heap = this.heap;
    const lowest = heap.size === 0 ? i64.MAX_VALUE : this.bucketOf(heap.lowestKey);
    const next = this.occupiedWords === 0 ? i64.MAX_VALUE : this.nextOccupied();
    if (heap.size === 0 && this.occupiedWords === 0) return false;
    this.front = max(this.front, min(lowest, next));
    if (next <= lowest) {
      this.due = this.takeFront();
    } else {
      this.due = heap.pop();
      this.nodes.at(this.due).link = NO_NODE;
    }
    return true;
  }

  @inline private bucketOf(key: f64): i64 {
    return <i64>(key * this.bucketsPerKey);
  }

  @inline private nextOccupied(): i64 {
    const from = <i32>this.front & (RING_SIZE - 1);
    const later = this.occupied.get(from >> WORD_SHIFT) >> from;
    if (later !== 0) return this.front + <i64>ctz(later);
    const nextWord = (from >> WORD_SHIFT) + 1;
    const word = nextWord + <i32>ctz(rotr<u64>(this.occupiedWords, nextWord));
    return this.front + ((word << WORD_SHIFT) + <i32>ctz(this.occupied.get(word & (WORD_BITS - 1))) - from);
  }

  /** Empties the front bucket, and returns its first node. */
  @inline private takeFront(): i32 {
    const slot = <i32>this.front & (RING_SIZE - 1);
    const word = this.occupied.get(slot >> WORD_SHIFT) & ~((<u64>1) << slot);
    this.occupied.set(slot >> WORD_SHIFT, word);
    this.occupiedWords &= ~(u64(word === 0) << (slot >> WORD_SHIFT));
    return this.heads.get(slot);
  }

  @inline private drainFront(): void {
    let index = this.takeFront();
    do {
      const node = this.nodes.at(index);
      const next = node.link;
      if (node.place === <u8>Place.Superseded) {
        this.nodes.recycle(index);
      } else {
        node.place = <u8>Place.Heap;
        this.heap.push(index, node.key);
      }
      index = next;
    } while (index !== NO_NODE);
  }
}
