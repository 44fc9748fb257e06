// Edits that last for one query: avoided cells, and goals at which jumps must stop. They are real edits, so the
// searches and the regions need no word of them, and they are undone before the query returns.
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { LANES, Slab } from "../memory/slab";
import { BitSet } from "./bit-set";
import { Grid } from "./grid";
import { Junction } from "./jump-table";
import { positionOf, xOf, yOf } from "./position";

/** Holding more cells against each junction would take as long as scanning it anew. */
const MOST_LISTED = 128;

@unmanaged
export class Overlay {
  hasHalts: bool;
  private grid: Grid;
  /** A position, and below it one bit: whether its region was sound before it closed. */
  private closed: List<u64>;
  private halts: List<u32>;
  /** Of both lists. */
  private count: i32;
  /** The first positions of both, and after them only positions that are listed or were. */
  private listed: Slab<u32>;

  static create(owner: usize): Overlay {
    const overlay = create<Overlay>(owner);
    overlay.closed = create<List<u64>>(owner);
    overlay.halts = create<List<u32>>(owner);
    overlay.listed = Slab.create<u32>(MOST_LISTED + LANES, owner);
    return overlay;
  }

  /** Whether a junction differs, or may differ, from what it is without the overlay. */
  @inline disturbs(junction: Junction): bool {
    const count = this.count;
    return count > 0 && (count > MOST_LISTED || junction.dependsOnAny(this.listed, count));
  }

  /** Closes the positions from which a unit would cover a cell, unless it covers that cell from `start`. */
  avoid(grid: Grid, cells: Slab<u32>, count: i32, size: i32, start: u32): void {
    this.grid = grid;
    for (let i = 0; i < count; i++) {
      const x = xOf(cells.get(i));
      const y = yOf(cells.get(i));
      if (<u32>(x - xOf(start)) < <u32>size && <u32>(y - yOf(start)) < <u32>size) continue;
      for (let top = max(y - size + 1, 0); top <= y; top++) {
        for (let left = max(x - size + 1, 0); left <= x; left++) this.close(left, top);
      }
    }
  }

  /** Stops jumps where they enter a set of cells. */
  haltAtEdgeOf(grid: Grid, cells: BitSet): void {
    const passability = grid.passability;
    const stride = passability.stride;
    passability.reserveHalts();
    this.grid = grid;
    this.hasHalts = true;
    for (let i = 0; i < cells.chunks.length; i++) {
      const first = cells.chunks.get(i);
      const members = cells.members;
      const columns = members.ahead(first - 1 - stride) & members.ahead(first - 1) & members.ahead(first - 1 + stride);
      const inner = <u32>(columns & (columns >> 1) & (columns >> 2));
      const free = <u32>(passability.open.word(first) & ~passability.halts.word(first));
      for (let edge = cells.chunkAt(first) & ~inner & free; edge !== 0; edge &= edge - 1) {
        const position = passability.positionAt(first + ctz(edge));
        this.list(position);
        this.halts.push(position);
        passability.setHalt(position, true);
      }
    }
  }

  liftHalts(): void {
    const halts = this.halts;
    while (halts.length > 0) this.grid.passability.setHalt(halts.pop(), false);
    this.hasHalts = false;
    this.count = this.closed.length;
  }

  /** Last first, so that each cell opens on the grid that it closed on, and its region is as sound as it was. */
  @inline lift(): void {
    if (this.hasHalts) this.liftHalts();
    while (this.closed.length > 0) this.reopen(this.closed.pop());
    this.count = 0;
  }

  private list(position: u32): void {
    const count = this.count++;
    if (count < MOST_LISTED) v128.store(this.listed.addressOf(count), i32x4.splat(position));
  }

  private close(x: i32, y: i32): void {
    const grid = this.grid;
    const cell = grid.passability.cellAt(x, y);
    if (!grid.passability.open.has(cell)) return;
    const isSound = !grid.regions.isDoubtful(grid.regions.regionOf(cell));
    this.list(positionOf(x, y));
    this.closed.push(((<u64>positionOf(x, y)) << 1) | u64(isSound));
    grid.toggle(x, y, false);
  }

  private reopen(entry: u64): void {
    const grid = this.grid;
    const position = <u32>(entry >> 1);
    grid.toggle(xOf(position), yOf(position), true);
    if ((entry & 1) !== 0) grid.regions.trust(grid.passability.cellOf(position));
  }
}
