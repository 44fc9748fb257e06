// A priority queue that puts off sorting. Nodes that are due soon, but not next, wait unsorted in a ring of
// buckets. All others are in the heap, which stays small, except that the very next one waits beside it: it has
// often only just come. Keys may come in any order, and leave in exact order.
//
//   keys:   ... front | +1 | +2 | ... | +4095 | beyond ...
//           the heap  |       the ring        |  the heap
import { WORD_BITS, WORD_SHIFT } from "../grid/bitboard";
import { embedded } from "../memory/embed";
import { List } from "../memory/list";
import { Slab } from "../memory/slab";
import { HEAP_SLOTS, Heap } from "./heap";
import { NO_NODE, Node, Nodes, Place } from "./nodes";

const RING_SIZE = WORD_BITS * WORD_BITS;
/** As a bucket's width, it puts every node in the heap. */
export const NO_BUCKETS: f64 = Infinity;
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
  /** The node with the lowest key, if that is known. */
  private due: i32;
  /** If nodes leave unsorted: the first of those that have been taken from the front bucket. */
  private batch: i32;
  private dueKey: f64;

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
    this.batch = NO_NODE;
    this.bucketsPerKey = 1 / bucketWidth;
  }

  @inline push(index: i32, node: Node, key: f64, isSorted: bool): void {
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
    } else if (isSorted && bucket <= this.front) {
      this.pushNear(index, node, key);
    } else {
      this.pushToHeap(index);
    }
  }

  pushToHeap(index: i32): void {
    const node = this.nodes.at(index);
    node.place = <u8>Place.Heap;
    this.heap.push(index, node.key);
  }

  /** Only for a node in the heap. One in a bucket is superseded by a new node instead. */
  lowerKey(index: i32, node: Node): void {
    this.returnDue();
    this.heap.lowerKey(node.link, index, node.key);
  }

  /** Brings the next node forward and returns its key, or Infinity if the queue is empty. */
  @inline peek(): f64 {
    const heap = this.heap;
    while (this.due === NO_NODE) {
      const lowest = heap.size === 0 ? i64.MAX_VALUE : this.bucketOf(heap.lowestKey);
      if (lowest <= this.front) {
        this.dueKey = heap.lowestKey;
        this.due = heap.pop();
        break;
      }
      const next = this.occupiedWords === 0 ? i64.MAX_VALUE : this.nextOccupied();
      if (min(lowest, next) === i64.MAX_VALUE) return Infinity;
      this.front = min(lowest, next);
      if (next <= lowest) this.drainFront();
    }
    return this.dueKey;
  }

  /** Only straight after `peek`. */
  @inline get next(): i32 {
    return this.due;
  }

  /** Only straight after `peek`. */
  @inline pop(): i32 {
    const index = this.due;
    this.due = NO_NODE;
    return index;
  }

  /** Empties the queue into a list of positions, next first. */
  drainInto(positions: List<u32>): void {
    this.returnDue();
    while (this.batch !== NO_NODE || this.occupiedWords !== 0) {
      if (this.batch === NO_NODE) {
        this.front = this.nextOccupied();
        this.batch = this.takeFront();
      }
      const index = this.popUnsorted();
      if (this.nodes.at(index).place !== <u8>Place.Superseded) this.pushToHeap(index);
    }
    this.heap.listInOrder(positions);
  }

  /** Like `peek`, but of the nodes in the lowest bucket any may come first. */
  @inline peekUnsorted(): f64 {
    while (this.batch !== NO_NODE || this.refillBatch()) {
      const node = this.nodes.at(this.batch);
      if (node.place !== <u8>Place.Superseded) return node.key;
      this.nodes.recycle(this.popUnsorted());
    }
    return Infinity;
  }

  /** Only straight after `peekUnsorted`. */
  @inline popUnsorted(): i32 {
    const index = this.batch;
    this.batch = this.nodes.at(index).link;
    return index;
  }

  private refillBatch(): bool {
    const heap = this.heap;
    const lowest = heap.size === 0 ? i64.MAX_VALUE : this.bucketOf(heap.lowestKey);
    const next = this.occupiedWords === 0 ? i64.MAX_VALUE : this.nextOccupied();
    if (heap.size === 0 && this.occupiedWords === 0) return false;
    this.front = max(this.front, min(lowest, next));
    if (next <= lowest) {
      this.batch = this.takeFront();
    } else {
      this.batch = heap.pop();
      this.nodes.at(this.batch).link = NO_NODE;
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
      if (node.place === <u8>Place.Superseded) this.nodes.recycle(index);
      else this.pushNear(index, node, node.key);
      index = next;
    } while (index !== NO_NODE);
  }

  /** For a node that is ahead of all those in the ring. */
  @inline private pushNear(index: i32, node: Node, key: f64): void {
    const heap = this.heap;
    node.place = <u8>Place.Heap;
    let later = index;
    let laterKey = key;
    if (this.due !== NO_NODE ? key < this.dueKey : heap.size === 0 || key <= heap.lowestKey) {
      later = this.due;
      laterKey = this.dueKey;
      this.due = index;
      this.dueKey = key;
    }
    if (later !== NO_NODE) heap.push(later, laterKey);
  }

  private returnDue(): void {
    if (this.due !== NO_NODE) this.pushToHeap(this.pop());
  }
}
