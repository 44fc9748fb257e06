// A map as units of each size see it. The layer for a size is an ordinary grid of positions, made when it is first
// asked for, so every search works on it unchanged. A position is four overlapping positions of a smaller size:
//
//   +---+-+---+     size 5 from size 3
//   |   | |   |
//   +---+-+---+     The overlap leaves no step inside the footprint that is not inside one of the four.
//   +---+-+---+
//   |   | |   |
//   +---+-+---+
import { create, release } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { MAX_UNIT_SIZE } from "../protocol";
import { BYTE_BITS } from "./bitboard";
import { EAST, HALF_TURN, SOUTH } from "./direction";
import { Grid } from "./grid";
import { xOf, yOf } from "./position";

@unmanaged
export class Layers {
  /** The layer for size 1, which holds the cells. Edit it only through this class. */
  base: Grid;
  /** Bit `size - 1` for each larger size that has a layer. */
  private sizes: u64;
  private bySize: Slab<Grid>;

  @inline of(size: i32): Grid {
    return size === 1 ? this.base : this.wide(size);
  }

  fill(left: i32, top: i32, width: i32, height: i32, cost: f64): void {
    this.base.terrain.reserveFor(cost);
    for (let rest = this.sizes; rest !== 0; rest &= rest - 1) this.first(rest).terrain.reserveLike(this.base.terrain);
    if (this.base.fill(left, top, width, height, cost)) this.deriveAll(left, top, width, height);
  }

  setObstacle(x: i32, y: i32, isPresent: bool): void {
    this.base.setObstacle(x, y, isPresent);
    for (let rest = this.sizes; rest !== 0; rest &= rest - 1) {
      const size = sizeOf(rest);
      for (let top = max(y - size + 1, 0); top <= y; top++) {
        for (let left = max(x - size + 1, 0); left <= x; left++) {
          if (this.fits(size, left, top)) this.first(rest).setObstacle(left, top, this.hasObstacle(size, left, top));
        }
      }
    }
  }

  setBarred(from: u32, direction: i32, isBarred: bool): void {
    if (this.base.setBarred(from, direction, isBarred)) this.deriveAll(xOf(from), yOf(from), 1, 1);
  }

  setLink(from: u32, to: u32, cost: f64): void {
    if (cost === this.base.links.outgoing.costBetween(from, to)) return;
    this.base.passability.reserveHalts();
    for (let rest = this.sizes; rest !== 0; rest &= rest - 1) this.first(rest).passability.reserveHalts();
    this.base.links.set(from, to, cost);
    this.base.followLink(from, to);
    for (let rest = this.sizes; rest !== 0; rest &= rest - 1) this.first(rest).followLink(from, to);
  }

  @inline private first(sizes: u64): Grid {
    return this.bySize.get(sizeOf(sizes));
  }

  private wide(size: i32): Grid {
    const bit = (<u64>1) << (size - 1);
    if ((this.sizes & bit) !== 0) return this.bySize.get(size);
    const self = changetype<usize>(this);
    const base = this.base;
    if (innerSizeOf(size) > 1) this.wide(innerSizeOf(size));
    if (!this.bySize.exists) this.bySize = Slab.create<Grid>(MAX_UNIT_SIZE + 1, self);
    // A try that ran out of memory left half a layer.
    release(changetype<usize>(this.bySize.get(size)));
    this.bySize.set(size, changetype<Grid>(0));
    const layer = create<Grid>(self);
    this.bySize.set(size, layer);
    layer.initializeOver(base);
    if (base.terrain.hasOnlyOnes && base.passability.barrierCount === 0) this.deriveByBytes(size);
    else this.derive(size, 0, 0, base.passability.width, base.passability.height);
    this.sizes |= bit;
    return layer;
  }

  /** Smallest first, so that each layer reads a current one. */
  private deriveAll(left: i32, top: i32, width: i32, height: i32): void {
    for (let rest = this.sizes; rest !== 0; rest &= rest - 1) {
      const size = sizeOf(rest);
      const x = max(left - size + 1, 0);
      const y = max(top - size + 1, 0);
      this.derive(size, x, y, left + width - x, top + height - y);
    }
  }

  private derive(size: i32, left: i32, top: i32, width: i32, height: i32): void {
    const layer = this.bySize.get(size);
    for (let y = top; y < top + height; y++) {
      const rowStart = layer.passability.cellAt(0, y);
      let runStart = left;
      let runCost = this.costAt(size, left, y);
      for (let x = left; x < left + width; x++) {
        layer.obstacles.put(rowStart + x, this.fits(size, x, y) && this.hasObstacle(size, x, y));
        const nextCost = x + 1 < left + width ? this.costAt(size, x + 1, y) : NaN;
        if (nextCost === runCost) continue;
        layer.terrain.fillRow(rowStart + runStart, x + 1 - runStart, runCost);
        runStart = x + 1;
        runCost = nextCost;
      }
    }
    layer.followTerrain(left, top, width, height);
  }

  /** For a new layer without costs. A position that does not fit has a wall of the margin in one of its corners. */
  private deriveByBytes(size: i32): void {
    const layer = this.bySize.get(size);
    const inner = this.innerOf(size);
    const passability = layer.passability;
    const right = size - innerSizeOf(size);
    const down = right * passability.stride;
    const end = passability.cellAt(0, passability.height - size + 1);
    for (let first = passability.origin; first < end; first += BYTE_BITS) {
      const ground = inner.terrain.ground.ahead(first) & inner.terrain.ground.ahead(first + down);
      const obstacles = inner.obstacles.ahead(first) | inner.obstacles.ahead(first + down);
      layer.terrain.loadGround(first, <u8>(ground & (ground >> right)));
      store<u8>(layer.obstacles.addressOf(first), obstacles | (obstacles >> right));
    }
    layer.rebuild();
  }

  @inline private fits(size: i32, x: i32, y: i32): bool {
    return x + size <= this.base.passability.width && y + size <= this.base.passability.height;
  }

  private costAt(size: i32, x: i32, y: i32): f64 {
    if (!this.fits(size, x, y)) return Infinity;
    const inner = this.innerOf(size);
    const cell = inner.passability.cellAt(x, y);
    const right = size - innerSizeOf(size);
    const down = right * inner.passability.stride;
    if (inner.passability.barrierCount > 0 && straddlesBarrier(inner, cell)) return Infinity;
    const terrain = inner.terrain;
    const upper = max(terrain.exactCost(cell), terrain.exactCost(cell + right));
    return max(upper, max(terrain.exactCost(cell + down), terrain.exactCost(cell + down + right)));
  }

  @inline private hasObstacle(size: i32, x: i32, y: i32): bool {
    const inner = this.innerOf(size);
    const cell = inner.passability.cellAt(x, y);
    const right = size - innerSizeOf(size);
    const rows = inner.obstacles.ahead(cell) | inner.obstacles.ahead(cell + right * inner.passability.stride);
    return ((rows | (rows >> right)) & 1) !== 0;
  }

  @inline private innerOf(size: i32): Grid {
    const innerSize = innerSizeOf(size);
    return innerSize === 1 ? this.base : this.bySize.get(innerSize);
  }
}

function sizeOf(sizes: u64): i32 {
  return <i32>ctz(sizes) + 1;
}

function innerSizeOf(size: i32): i32 {
  return min((size >> 1) + 1, size - 1);
}

/** Whether a step is barred among the 2 × 2 cells from `cell`. Only the base has barriers. */
function straddlesBarrier(base: Grid, cell: i32): bool {
  const below = base.passability.neighbour(cell, SOUTH);
  return (
    isWalled(base, cell, EAST) ||
    isWalled(base, cell, SOUTH) ||
    isWalled(base, below, EAST) ||
    isWalled(base, cell + 1, SOUTH)
  );
}

function isWalled(base: Grid, cell: i32, direction: i32): bool {
  const passability = base.passability;
  return (
    passability.isBarred(cell, direction) ||
    passability.isBarred(passability.neighbour(cell, direction), direction + HALF_TURN)
  );
}
