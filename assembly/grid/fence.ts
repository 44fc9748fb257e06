// A set of cells made of small rectangles, which is emptied in the time that it took to fill.
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { Bitboard, BYTE_BITS } from "./bitboard";
import { Passability } from "./passability";

@unmanaged
export class Fence {
  inside: Bitboard;
  private passability: Passability;
  /** The first bit of each word that was written. */
  private written: List<i32>;

  static create(passability: Passability, owner: usize): Fence {
    const fence = create<Fence>(owner);
    fence.passability = passability;
    fence.inside = Bitboard.create(passability.cellCount, changetype<usize>(fence));
    fence.written = create<List<i32>>(changetype<usize>(fence));
    return fence;
  }

  clear(): void {
    for (let i = 0; i < this.written.length; i++) this.inside.setWord(this.written.get(i), 0);
    this.written.length = 0;
  }

  /** Adds what lies on the grid of a square whose side is at most `READ_AHEAD`. */
  addSquare(left: i32, top: i32, side: i32): void {
    const passability = this.passability;
    const x = max(left, 0);
    const cells = ((<u64>1) << (min(left + side, passability.width) - x)) - 1;
    for (let y = max(top, 0); y < min(top + side, passability.height); y++) {
      const cell = passability.cellAt(x, y);
      const first = cell & -BYTE_BITS;
      this.written.push(first);
      this.inside.setWord(first, this.inside.word(first) | (cells << (cell - first)));
    }
  }
}
