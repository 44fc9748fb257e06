// Where the jumps from each jump point land, noted the first time that a search expands it. A junction depends only on
// the cells in its box, so it gives what scanning would, and an edit outdates only the junctions round it.
import { allocate, create, release } from "../memory/allocator";
import { LANES, Slab } from "../memory/slab";
import { COORDINATE_MASK } from "../protocol";
import { positionOf, xOf, yOf } from "./position";

const TILE_SHIFT = 5;
/** Whether a cell is a stop depends on the cells this near to it. */
const STOP_RADIUS = 1;
const FIRST_BYTES = 1 << 15;
const GROWTH = 4;
const MOST_BYTES_PER_CELL = 14;
const MOST_BYTES = 1 << 26;
const BYTES_PER_CHAIN = 32;
/** How many searches go without a table that did not pay, before it is tried again. */
const RESTING_SEARCHES = 1024;
const FIBONACCI_MULTIPLIER: u32 = 0x9e3779b1;

/** The end of one jump: some steps along a sweep, and then some along a scan. */
@unmanaged
export class Landing {
  position: u32;
  scanned: u16;
  swept: u8;
  arrival: u8;

  @inline set(position: u32, swept: i32, scanned: i32, arrival: i32): void {
    this.position = position;
    this.scanned = <u16>scanned;
    this.swept = <u8>swept;
    this.arrival = <u8>arrival;
  }
}

/** A cell as it is entered from one direction. Its landings follow it in memory. */
@unmanaged
export class Junction {
  origin: u32;
  next: Junction | null;
  /** The table's count of edits when it was last known to hold. */
  checked: u32;
  /** The box of the cells that its jumps pass, as distances from the origin. */
  west: u16;
  north: u16;
  east: u16;
  south: u16;
  landingCount: u16;
  arrival: u8;
  /** The steps of all its sweeps. Only a root, which is never kept, can have more than fit. */
  swept: u8;

  @inline landing(index: i32): Landing {
    return changetype<Landing>(changetype<usize>(this) + offsetof<Junction>() + <usize>index * offsetof<Landing>());
  }

  @inline covers(position: u32): bool {
    const x = xOf(position) - xOf(this.origin) + this.west;
    const y = yOf(position) - yOf(this.origin) + this.north;
    return (i32(<u32>x <= <u32>this.west + this.east) & i32(<u32>y <= <u32>this.north + this.south)) !== 0;
  }

  /** Whether it depends on any of some cells. It reads on to a multiple of four of them, a pair of lanes for each. */
  dependsOnAny(positions: Slab<u32>, count: i32): bool {
    const left = max(xOf(this.origin) - this.west - STOP_RADIUS, 0);
    const top = max(yOf(this.origin) - this.north - STOP_RADIUS, 0);
    const right = min(xOf(this.origin) + this.east + STOP_RADIUS, COORDINATE_MASK);
    const bottom = min(yOf(this.origin) + this.south + STOP_RADIUS, COORDINATE_MASK);
    const lowest = i32x4.splat(positionOf(left, top));
    const highest = i32x4.splat(positionOf(right, bottom));
    let nearest = i32x4.splat(-1);
    for (let i = 0; i < count; i += LANES) {
      const cells = v128.load(positions.addressOf(i));
      nearest = i32x4.min_u(nearest, v128.or(i16x8.sub_sat_u(lowest, cells), i16x8.sub_sat_u(cells, highest)));
    }
    return !i32x4.all_true(nearest);
  }
}

@unmanaged
export class JumpTable {
  /** The junctions follow the chains in one block. */
  private chains: Slab<usize>;
  private hashShift: i32;
  private editCount: u32;
  private free: usize;
  private capacity: i32;
  private mostBytes: i32;
  /** Swept steps less landings. On mazes and noise it is negative, and scanning is quicker than looking up. */
  private savings: i32;
  private searchesToRest: i32;
  /** For each tile, the count of edits at its last one. */
  private edited: Slab<u32>;
  private columns: i32;
  private rows: i32;

  static create(width: i32, height: i32, owner: usize): JumpTable {
    const table = create<JumpTable>(owner);
    table.columns = (width >> TILE_SHIFT) + 1;
    table.rows = (height >> TILE_SHIFT) + 1;
    table.edited = Slab.create<u32>(table.columns * table.rows, changetype<usize>(table));
    table.mostBytes = min(width * height * MOST_BYTES_PER_CELL, MOST_BYTES);
    table.resize(FIRST_BYTES);
    return table;
  }

  /** Whether a search that is starting should use it. */
  admitSearch(): bool {
    this.searchesToRest = max(this.searchesToRest - 1, 0);
    return this.isAwake;
  }

  @inline get isAwake(): bool {
    return this.searchesToRest === 0;
  }

  /** The reference holds until the next `keep`. */
  @inline find(origin: u32, arrival: i32): Junction | null {
    let link = this.chainOf(origin, arrival);
    let junction = load<Junction | null>(link);
    while (junction !== null && (junction.origin !== origin || <i32>junction.arrival !== arrival)) {
      link = changetype<usize>(junction) + offsetof<Junction>("next");
      junction = junction.next;
    }
    if (junction === null || junction.checked === this.editCount || this.recheck(junction)) return junction;
    store<Junction | null>(link, junction.next);
    return null;
  }

  /** Copies a junction. */
  keep(junction: Junction, arrival: i32): void {
    junction.arrival = <u8>arrival;
    const bytes = <i32>(changetype<usize>(junction.landing(junction.landingCount)) - changetype<usize>(junction));
    if (<i32>(this.free - changetype<usize>(this.chains)) + bytes > this.capacity) this.makeRoom();
    const chain = this.chainOf(junction.origin, junction.arrival);
    junction.next = load<Junction | null>(chain);
    junction.checked = this.editCount;
    for (let at: usize = 0; at < <usize>bytes; at += sizeof<u64>()) {
      store<u64>(this.free + at, load<u64>(changetype<usize>(junction) + at));
    }
    store<usize>(chain, this.free);
    this.free += bytes;
    this.savings += <i32>junction.swept - junction.landingCount;
  }

  followEdit(x: i32, y: i32): void {
    if (this.editCount === u32.MAX_VALUE) this.clear();
    this.edited.set((y >> TILE_SHIFT) * this.columns + (x >> TILE_SHIFT), ++this.editCount);
  }

  clear(): void {
    const chainCount = <i32>(u32.MAX_VALUE >>> this.hashShift) + 1;
    this.chains.clear(chainCount);
    this.edited.clear(this.columns * this.rows);
    this.editCount = 0;
    this.savings = 0;
    this.free = this.chains.addressOf(chainCount);
  }

  @inline private chainOf(origin: u32, arrival: i32): usize {
    return this.chains.addressOf(((origin * FIBONACCI_MULTIPLIER) >>> this.hashShift) ^ arrival);
  }

  private recheck(junction: Junction): bool {
    const x = xOf(junction.origin);
    const y = yOf(junction.origin);
    const left = max(x - junction.west - STOP_RADIUS, 0) >> TILE_SHIFT;
    const top = max(y - junction.north - STOP_RADIUS, 0) >> TILE_SHIFT;
    const right = min((x + junction.east + STOP_RADIUS) >> TILE_SHIFT, this.columns - 1);
    const bottom = min((y + junction.south + STOP_RADIUS) >> TILE_SHIFT, this.rows - 1);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (this.edited.get(row * this.columns + column) > junction.checked) return false;
      }
    }
    junction.checked = this.editCount;
    return true;
  }

  /** Junctions are cheap to find again, so a table that is full starts afresh, larger if it may be. */
  private makeRoom(): void {
    if (this.savings < 0) this.searchesToRest = RESTING_SEARCHES;
    if (this.isAwake && this.capacity < this.mostBytes) this.resize(min(this.capacity * GROWTH, this.mostBytes));
    else this.clear();
  }

  private resize(capacity: i32): void {
    const block = allocate(capacity, changetype<usize>(this));
    release(changetype<usize>(this.chains));
    this.chains = changetype<Slab<usize>>(block);
    this.capacity = capacity;
    this.hashShift = clz(capacity / BYTES_PER_CHAIN) + 1;
    this.clear();
  }
}
