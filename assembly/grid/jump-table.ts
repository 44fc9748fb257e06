// Where the long sweeps of jump point search land, noted the first time that each is made. An entry depends only on
// the cells that it read, so it gives what sweeping would, and an edit outdates only the entries round it.
import { create } from "../memory/allocator";
import { enlarge, Slab } from "../memory/slab";
import { EAST, isDiagonal, NORTH, QUARTER_TURN, SOUTH, stepX, stepY, turn, WEST } from "./direction";
import { xOf, yOf } from "./position";

const TILE_SHIFT = 5;
/** Whether a cell is a stop depends on the cells this near to it. */
const STOP_RADIUS = 1;
const CELLS_PER_CHAIN = 16;
const FIRST_BYTES = 1 << 14;
/** A table that would pass this is emptied. */
const MOST_BYTES_PER_CELL = 8;
const FIBONACCI_MULTIPLIER: u32 = 0x9e3779b1;
/** Offsets start after this one. */
const NO_ENTRY: usize = 0;

/** The end of one jump: some steps along a sweep, and then some along a scan. */
@unmanaged
export class Landing {
  position: u32;
  scanned: u16;
  swept: u8;
  arrival: u8;
}

/** Its landings follow it in memory. */
@unmanaged
export class Sweep {
  origin: u32;
  next: usize;
  /** The table's count of edits when it was last known to hold. */
  checked: u32;
  /** The longest scan to either side. */
  leftReach: u16;
  rightReach: u16;
  landingCount: u16;
  direction: u8;
  length: u8;

  @inline landing(index: i32): Landing {
    return changetype<Landing>(changetype<usize>(this) + offsetof<Sweep>() + <usize>index * offsetof<Landing>());
  }

  /** How far from the origin it read, in a straight direction. */
  extentTowards(side: i32): i32 {
    const direction = <i32>this.direction;
    const left = progress(scanOf(direction, -1), side) * this.leftReach;
    const right = progress(scanOf(direction, 1), side) * this.rightReach;
    return max(progress(direction, side) * this.length + max(left, right), 0) + STOP_RADIUS;
  }
}

/** The direction of a sweep's scans to its left (-1) or right (1). */
export function scanOf(sweep: i32, side: i32): i32 {
  return turn(sweep, isDiagonal(sweep) ? side : side * QUARTER_TURN);
}

function progress(direction: i32, side: i32): i32 {
  return stepX(direction) * stepX(side) + stepY(direction) * stepY(side);
}

@unmanaged
export class JumpTable {
  private entries: usize;
  private chains: Slab<usize>;
  private hashShift: i32;
  private editCount: u32;
  private usedBytes: usize;
  private capacity: usize;
  private mostBytes: usize;
  /** For each tile, the count of edits at its last one. */
  private edited: Slab<u32>;
  private columns: i32;
  private rows: i32;

  static create(width: i32, height: i32, owner: usize): JumpTable {
    const table = create<JumpTable>(owner);
    const self = changetype<usize>(table);
    table.hashShift = clz(max((width * height) / CELLS_PER_CHAIN, 1));
    table.chains = Slab.create<usize>(table.chainCount, self);
    table.columns = (width >> TILE_SHIFT) + 1;
    table.rows = (height >> TILE_SHIFT) + 1;
    table.edited = Slab.create<u32>(table.columns * table.rows, self);
    table.mostBytes = width * height * MOST_BYTES_PER_CELL;
    table.usedBytes = offsetof<Landing>();
    return table;
  }

  /** The reference holds until the next `keep`. */
  @inline find(origin: u32, direction: i32): Sweep | null {
    for (let link = this.chainOf(origin); load<usize>(link) !== NO_ENTRY; ) {
      const sweep = changetype<Sweep>(this.entries + load<usize>(link));
      if (sweep.origin === origin && <i32>sweep.direction === direction) {
        if (sweep.checked === this.editCount || this.recheck(sweep)) return sweep;
        store<usize>(link, sweep.next);
        break;
      }
      link = changetype<usize>(sweep) + offsetof<Sweep>("next");
    }
    return null;
  }

  keep(sweep: Sweep): void {
    const bytes = changetype<usize>(sweep.landing(sweep.landingCount)) - changetype<usize>(sweep);
    if (this.usedBytes + bytes > this.capacity) this.makeRoom();
    const chain = this.chainOf(sweep.origin);
    sweep.next = load<usize>(chain);
    sweep.checked = this.editCount;
    memory.copy(this.entries + this.usedBytes, changetype<usize>(sweep), bytes);
    store<usize>(chain, this.usedBytes);
    this.usedBytes += bytes;
  }

  followEdit(x: i32, y: i32): void {
    if (this.editCount === u32.MAX_VALUE) this.clear();
    this.edited.set((y >> TILE_SHIFT) * this.columns + (x >> TILE_SHIFT), ++this.editCount);
  }

  clear(): void {
    this.chains.clear(this.chainCount);
    this.edited.clear(this.columns * this.rows);
    this.editCount = 0;
    this.usedBytes = offsetof<Landing>();
  }

  private get chainCount(): i32 {
    return <i32>(u32.MAX_VALUE >>> this.hashShift) + 1;
  }

  @inline private chainOf(origin: u32): usize {
    return this.chains.addressOf((origin * FIBONACCI_MULTIPLIER) >>> this.hashShift);
  }

  private recheck(sweep: Sweep): bool {
    const left = max(xOf(sweep.origin) - sweep.extentTowards(WEST), 0) >> TILE_SHIFT;
    const top = max(yOf(sweep.origin) - sweep.extentTowards(NORTH), 0) >> TILE_SHIFT;
    const right = min((xOf(sweep.origin) + sweep.extentTowards(EAST)) >> TILE_SHIFT, this.columns - 1);
    const bottom = min((yOf(sweep.origin) + sweep.extentTowards(SOUTH)) >> TILE_SHIFT, this.rows - 1);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (this.edited.get(row * this.columns + column) > sweep.checked) return false;
      }
    }
    sweep.checked = this.editCount;
    return true;
  }

  private makeRoom(): void {
    const capacity = max<usize>(2 * this.capacity, FIRST_BYTES);
    if (this.capacity > 0 && capacity > this.mostBytes) {
      this.clear();
      return;
    }
    this.entries = enlarge(this.entries, min(this.usedBytes, this.capacity), capacity, changetype<usize>(this));
    this.capacity = capacity;
  }
}
