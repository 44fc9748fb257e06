// A set of cells or labels for one query, which is emptied in the time that it took to fill.
import { create, release } from "../memory/allocator";
import { List } from "../memory/list";
import { Bitboard, roundUp, WORD_BITS } from "./bitboard";

/** Few enough for `Bitboard.ahead` to read a chunk with both its neighbouring bits. */
const CHUNK_BITS = 32;

@unmanaged
export class BitSet {
  members: Bitboard;
  /** The first bit of each chunk that has members, in the order in which they got one. */
  chunks: List<i32>;
  private capacity: i32;

  static create(owner: usize): BitSet {
    const set = create<BitSet>(owner);
    set.chunks = create<List<i32>>(owner);
    return set;
  }

  /** Empties it, and makes room for the numbers below `bitCount`. */
  reset(bitCount: i32): void {
    for (let i = 0; i < this.chunks.length; i++) store<u32>(this.members.addressOf(this.chunks.get(i)), 0);
    this.chunks.length = 0;
    if (bitCount <= this.capacity) return;
    const members = Bitboard.create(roundUp(bitCount, WORD_BITS), changetype<usize>(this));
    release(changetype<usize>(this.members));
    this.members = members;
    this.capacity = bitCount;
  }

  @inline has(bit: i32): bool {
    return this.members.has(bit);
  }

  @inline chunkAt(first: i32): u32 {
    return load<u32>(this.members.addressOf(first));
  }

  addSpan(first: i32, last: i32): void {
    for (let chunk = first & -CHUNK_BITS; chunk <= last; chunk += CHUNK_BITS) {
      const fromFirst = u32.MAX_VALUE << max(first - chunk, 0);
      const throughLast = u32.MAX_VALUE >> max(chunk + CHUNK_BITS - 1 - last, 0);
      const old = this.chunkAt(chunk);
      if (old === 0) this.chunks.push(chunk);
      store<u32>(this.members.addressOf(chunk), old | (fromFirst & throughLast));
    }
  }
}
