// The hierarchy's stored data. Blocks are squares that share their borders, so every path from one block to another
// touches a border cell, and an edit concerns at most four of them.
//
//   +--o---o--+--o---o--+     o  a portal: a border cell that stands for the open cells beside it
//   o         o         o
//   +--o---o--+--o---o--+
import { allocate, create, release } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { Passability } from "./passability";

export const BLOCK_SHIFT = 4;
/** From one border to the next. A block is one cell wider than this. */
export const BLOCK_PITCH = 1 << BLOCK_SHIFT;

/** Its portals' positions follow it in memory, and then the cost from each portal to each, within the block. */
@unmanaged
export class Block {
  portalCount: i32;
  capacity: i32;
  isCurrent: i32;

  @inline get portals(): Slab<u32> {
    return changetype<Slab<u32>>(changetype<usize>(this) + offsetof<Block>());
  }

  @inline costsFrom(portal: i32): Slab<f32> {
    return changetype<Slab<f32>>(this.portals.addressOf(this.portalCount * (portal + 1)));
  }
}

@unmanaged
export class Blocks {
  private columns: i32;
  private directory: Slab<usize>;

  static create(passability: Passability, owner: usize): Blocks {
    const blocks = create<Blocks>(owner);
    const self = changetype<usize>(blocks);
    blocks.columns = (passability.width >> BLOCK_SHIFT) + 1;
    blocks.directory = Slab.create<usize>(blocks.columns * ((passability.height >> BLOCK_SHIFT) + 1), self);
    return blocks;
  }

  /** Null if it was never needed. */
  @inline at(column: i32, row: i32): Block | null {
    return changetype<Block | null>(this.directory.get(row * this.columns + column));
  }

  /** A block's record with room for its portals, for the caller to fill. */
  reserve(column: i32, row: i32, portalCount: i32): Block {
    let block = this.at(column, row);
    if (block === null || block.capacity < portalCount) {
      const bytes = <i32>offsetof<Block>() + portalCount * (portalCount + 1) * <i32>sizeof<u32>();
      const address = allocate(bytes, changetype<usize>(this));
      release(changetype<usize>(block));
      this.directory.set(row * this.columns + column, address);
      block = changetype<Block>(address);
      block.capacity = portalCount;
    }
    block.portalCount = portalCount;
    return block;
  }

  invalidate(left: i32, top: i32, width: i32, height: i32): void {
    for (let row = max(top - 1, 0) >> BLOCK_SHIFT; row <= (top + height - 1) >> BLOCK_SHIFT; row++) {
      for (let column = max(left - 1, 0) >> BLOCK_SHIFT; column <= (left + width - 1) >> BLOCK_SHIFT; column++) {
        const block = this.at(column, row);
        if (block !== null) block.isCurrent = 0;
      }
    }
  }
}
