// A record for each cell, in square tiles that exist only once they are written to.
import { allocate, create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { Passability } from "./passability";
import { xOf, yOf } from "./position";

const TILE_SHIFT = 5;
const TILE_MASK = (1 << TILE_SHIFT) - 1;
const CELLS_PER_TILE = 1 << (2 * TILE_SHIFT);
const INFINITY_BITS: u64 = 0x7ff0000000000000;

/** A distance as it is stored in a record, where zeroed memory must read as Infinity. */
export function packDistance(distance: f64): u64 {
  return reinterpret<u64>(distance) ^ INFINITY_BITS;
}

export function unpackDistance(packed: u64): f64 {
  return reinterpret<f64>(packed ^ INFINITY_BITS);
}

@unmanaged
export class Tiles<T> {
  bytes: usize;
  private columns: i32;
  private directory: Slab<usize>;
  private blank: T;

  static create<T>(passability: Passability, owner: usize): Tiles<T> {
    const tiles = create<Tiles<T>>(owner);
    const self = changetype<usize>(tiles);
    tiles.columns = (passability.width >> TILE_SHIFT) + 1;
    tiles.directory = Slab.create<usize>(tiles.columns * ((passability.height >> TILE_SHIFT) + 1), self);
    tiles.blank = create<T>(self);
    return tiles;
  }

  /** A zeroed record, not to be written to, if the cell's tile does not exist. */
  @inline read(position: u32): T {
    const tile = this.directory.get(this.tileIndex(position));
    return tile === 0 ? this.blank : this.recordIn(tile, position);
  }

  @inline write(position: u32): T {
    const index = this.tileIndex(position);
    if (this.directory.get(index) === 0) this.addTile(index);
    return this.recordIn(this.directory.get(index), position);
  }

  @inline private tileIndex(position: u32): i32 {
    return (yOf(position) >> TILE_SHIFT) * this.columns + (xOf(position) >> TILE_SHIFT);
  }

  @inline private recordIn(tile: usize, position: u32): T {
    const place = ((yOf(position) & TILE_MASK) << TILE_SHIFT) | (position & TILE_MASK);
    return changetype<T>(tile + <usize>place * offsetof<T>());
  }

  private addTile(index: i32): void {
    this.directory.set(index, allocate(CELLS_PER_TILE * offsetof<T>(), changetype<usize>(this)));
    this.bytes += CELLS_PER_TILE * offsetof<T>();
  }
}
