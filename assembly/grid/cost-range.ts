// The cheapest and dearest of the cells whose cost is not the default, kept current in O(log n) per edit.
// It is a tree of fan-out 64 over the cost codes, stored level by level, leaves first.
import { create } from "../memory/allocator";
import { LANES, Slab } from "../memory/slab";

const FAN_OUT_SHIFT = 6;
const FAN_OUT = 1 << FAN_OUT_SHIFT;

/** A cost code is the bits of the cost as an f32, XOR those of 1. So untouched memory reads as cost 1. */
export const DEFAULT_COST_BITS: u32 = 0x3f800000;

@unmanaged
export class CostRange {
  private codes: Slab<u32>;
  private leafCount: i32;
  private root: i32;
  /** Positive floats order as their bits do. The lowest is held inverted, so that 0 means "none" in both. */
  private highest: Slab<u32>;
  private invertedLowest: Slab<u32>;

  /** `cellCount` is a multiple of 64. */
  static create(codes: Slab<u32>, cellCount: i32, owner: usize): CostRange {
    const range = create<CostRange>(owner);
    range.codes = codes;
    range.leafCount = cellCount >> FAN_OUT_SHIFT;
    for (let count = range.leafCount; count > 1; count = parentCount(count)) range.root += parentCount(count) * FAN_OUT;
    range.highest = Slab.create<u32>(range.root + 1, changetype<usize>(range));
    range.invertedLowest = Slab.create<u32>(range.root + 1, changetype<usize>(range));
    return range;
  }

  get isEmpty(): bool {
    return this.highest.get(this.root) === 0;
  }

  get lowestCost(): f32 {
    return reinterpret<f32>(~this.invertedLowest.get(this.root));
  }

  get highestCost(): f32 {
    return reinterpret<f32>(this.highest.get(this.root));
  }

  /** Takes in changes to the codes of the cells from `firstCell` to `lastCell`. */
  refresh(firstCell: i32, lastCell: i32): void {
    let first = firstCell >> FAN_OUT_SHIFT;
    let last = lastCell >> FAN_OUT_SHIFT;
    let hasChanged = false;
    for (let leaf = first; leaf <= last; leaf++) if (this.refreshLeaf(leaf)) hasChanged = true;

    for (let level = 0, count = this.leafCount; hasChanged && count > 1; count = parentCount(count)) {
      const parentLevel = level + parentCount(count) * FAN_OUT;
      first >>= FAN_OUT_SHIFT;
      last >>= FAN_OUT_SHIFT;
      hasChanged = false;
      for (let parent = first; parent <= last; parent++) {
        if (this.refreshBranch(parentLevel + parent, level + parent * FAN_OUT)) hasChanged = true;
      }
      level = parentLevel;
    }
  }

  private refreshLeaf(leaf: i32): bool {
    let highest = i32x4.splat(0);
    let invertedLowest = i32x4.splat(0);
    for (let i = 0; i < FAN_OUT; i += LANES) {
      const codes = v128.load(this.codes.addressOf(leaf * FAN_OUT + i));
      const isDefault = i32x4.eq(codes, i32x4.splat(0));
      const bits = v128.xor(codes, i32x4.splat(DEFAULT_COST_BITS));
      highest = i32x4.max_u(highest, v128.andnot(bits, isDefault));
      invertedLowest = i32x4.max_u(invertedLowest, v128.andnot(v128.not(bits), isDefault));
    }
    return this.update(leaf, highest, invertedLowest);
  }

  private refreshBranch(branch: i32, firstChild: i32): bool {
    let highest = i32x4.splat(0);
    let invertedLowest = i32x4.splat(0);
    for (let child = firstChild; child < firstChild + FAN_OUT; child += LANES) {
      highest = i32x4.max_u(highest, v128.load(this.highest.addressOf(child)));
      invertedLowest = i32x4.max_u(invertedLowest, v128.load(this.invertedLowest.addressOf(child)));
    }
    return this.update(branch, highest, invertedLowest);
  }

  /** Returns whether the node changed. */
  private update(node: i32, highestLanes: v128, invertedLowestLanes: v128): bool {
    const highest = largestLane(highestLanes);
    const invertedLowest = largestLane(invertedLowestLanes);
    if (highest === this.highest.get(node) && invertedLowest === this.invertedLowest.get(node)) return false;
    this.highest.set(node, highest);
    this.invertedLowest.set(node, invertedLowest);
    return true;
  }
}

function parentCount(count: i32): i32 {
  return (count + FAN_OUT - 1) >> FAN_OUT_SHIFT;
}

function largestLane(lanes: v128): u32 {
  const pairs = i32x4.max_u(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return max<u32>(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}
