// Prepared data: each cell's distance to a few landmarks on the bare terrain. Two cells are at least as far apart as
// their distances to any landmark differ, which is a far sharper estimate than their coordinates give.
//
// A cell's record is 8 or 16 lanes of 16 bits. Lane 0 is its cost when it was prepared, and the rest are distances,
// all in whole quanta, rounded down step by step so that the estimate is consistent. It stays so while no cell is
// cheaper than its lane 0 says: obstacles, new walls and dearer cells only lengthen paths.
//
// Steps are paid on entry, yet one distance serves both ways. A step is measured as if half of each cell were
// crossed, and the estimate adds back half of the goal's cost less half of the cell's.
import { allocate, create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { Passability } from "./passability";
import { positionOf, xOf, yOf } from "./position";
import { Terrain } from "./terrain";

export const WALL_QUANTA = 0xffff;
/** So that a cost which is a whole number of quanta is not rounded to the one below. */
const ROUNDING_SLACK = 1 + 1e-9;
/** Outweighs the search's own rounding of steps on weighted terrain. Elsewhere it would only spoil ties. */
const SAFETY = 1 - 2e-6;
/** So that a whole number of units is not rounded to the one below. */
const UNIT_SLACK = 1 / 1024.0;

@unmanaged
export class Landmarks {
  /** The cost of one quantum. */
  quantum: f64;
  records: usize;
  recordBytes: i32;
  width: i32;
  /** How many cells are cheaper than when they were prepared. The data is set aside until none is. */
  cheaperCount: i32;

  static create(passability: Passability, recordBytes: i32, owner: usize): Landmarks {
    const landmarks = create<Landmarks>(owner);
    landmarks.recordBytes = recordBytes;
    landmarks.width = passability.width;
    landmarks.records = allocate(
      <u64>(passability.width * passability.height) * recordBytes,
      changetype<usize>(landmarks),
    );
    return landmarks;
  }

  @inline lanesAt(position: u32): Slab<u16> {
    return changetype<Slab<u16>>(this.records + <usize>(yOf(position) * this.width + xOf(position)) * this.recordBytes);
  }

  @inline quantaOf(cost: f64): i32 {
    if (cost === Infinity) return WALL_QUANTA;
    return <i32>min((<f64>(<f32>cost) / this.quantum) * ROUNDING_SLACK, WALL_QUANTA - 1);
  }

  /**
   * Whether the landmark that best bounds the way between two cells lies beyond `target`, not behind `root`. All ways
   * to a landmark converge, so a search towards one strays less than a search away from one.
   */
  liesBeyond(root: u32, target: u32): bool {
    let beyond = i16x8.splat(0);
    let behind = i16x8.splat(0);
    for (let offset: usize = 0; offset < <usize>this.recordBytes; offset += sizeof<v128>()) {
      const atRoot = v128.load(this.lanesAt(root).addressOf(0) + offset);
      const atTarget = v128.load(this.lanesAt(target).addressOf(0) + offset);
      beyond = i16x8.max_u(beyond, i16x8.sub_sat_u(atRoot, atTarget));
      behind = i16x8.max_u(behind, i16x8.sub_sat_u(atTarget, atRoot));
    }
    return largestLane(beyond) >= largestLane(behind);
  }

  countCheaper(passability: Passability, terrain: Terrain, left: i32, top: i32, width: i32, height: i32): i32 {
    let count = 0;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const quanta = this.quantaOf(terrain.exactCost(passability.cellAt(x, y)));
        count += i32(quanta < <i32>this.lanesAt(positionOf(x, y)).get(0));
      }
    }
    return count;
  }
}

/** What one search needs of the landmarks, kept at hand. Each lane spans the distances of all its goals. */
@unmanaged
export class Bearings {
  private lowFirst: v128;
  private lowLast: v128;
  private highFirst: v128;
  private highLast: v128;
  private unitsPerHalfQuantum: f64;
  private records: usize;
  private recordBytes: usize;
  private width: i32;
  private goalQuanta: i32;
  /** -1 if steps are followed in reverse, and paid on leaving. */
  private sign: i32;
  isInUse: bool;

  /** Call `addGoal` next. */
  begin(landmarks: Landmarks, unitsPerCost: f64, isUniform: bool, isBackward: bool): void {
    this.sign = isBackward ? -1 : 1;
    this.records = landmarks.records;
    this.recordBytes = landmarks.recordBytes;
    this.width = landmarks.width;
    this.lowFirst = i16x8.splat(-1);
    this.lowLast = i16x8.splat(-1);
    this.highFirst = i16x8.splat(0);
    this.highLast = i16x8.splat(0);
    this.unitsPerHalfQuantum = (landmarks.quantum * unitsPerCost * (isUniform ? 1 : SAFETY)) / 2;
  }

  addGoal(goal: u32): void {
    const first = v128.load(this.recordAt(goal));
    const last = v128.load(this.recordAt(goal) + this.recordBytes - sizeof<v128>());
    this.lowFirst = i16x8.min_u(this.lowFirst, first);
    this.lowLast = i16x8.min_u(this.lowLast, last);
    this.highFirst = i16x8.max_u(this.highFirst, first);
    this.highLast = i16x8.max_u(this.highLast, last);
    this.goalQuanta = i16x8.extract_lane_u(this.lowFirst, 0);
  }

  @inline private recordAt(position: u32): usize {
    return this.records + <usize>(yOf(position) * this.width + xOf(position)) * this.recordBytes;
  }

  @inline estimate(position: u32): f64 {
    const record = this.recordAt(position);
    const first = v128.load(record);
    let gaps = i16x8.replace_lane(this.gapsOutside(first, this.lowFirst, this.highFirst), 0, 0);
    if (this.recordBytes > sizeof<v128>()) {
      gaps = i16x8.max_u(gaps, this.gapsOutside(v128.load(record, sizeof<v128>()), this.lowLast, this.highLast));
    }
    const halves = 2 * largestLane(gaps) + this.sign * (this.goalQuanta - <i32>i16x8.extract_lane_u(first, 0));
    return floor(halves * this.unitsPerHalfQuantum + UNIT_SLACK);
  }

  @inline private gapsOutside(lanes: v128, low: v128, high: v128): v128 {
    return v128.or(i16x8.sub_sat_u(lanes, high), i16x8.sub_sat_u(low, lanes));
  }
}

function largestLane(lanes: v128): i32 {
  const ofTwo = i16x8.max_u(lanes, v128.shuffle<u64>(lanes, lanes, 1, 0));
  const ofFour = i16x8.max_u(ofTwo, i64x2.shr_u(ofTwo, 32));
  return i16x8.extract_lane_u(i16x8.max_u(ofFour, i32x4.shr_u(ofFour, 16)), 0);
}
