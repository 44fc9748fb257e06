// The cost of each cell. Searches read it rounded to an f32; what the rounding took off is kept apart, so that a
// cost comes back as it was set. Neither array exists until a cell needs it: a grid of walls and ones is a bitboard.
import { create } from "../memory/allocator";
import { LANES, Slab } from "../memory/slab";
import { Bitboard, BYTE_BITS, FULL_WINDOW } from "./bitboard";
import { CostRange, DEFAULT_COST_BITS } from "./cost-range";

const NOT_PLAIN = -1;
const MANTISSA_BITS = 23;
const DEFAULT_EXPONENT = <i32>(DEFAULT_COST_BITS >> MANTISSA_BITS);

@unmanaged
export class Terrain {
  /** The cells that are not walls. */
  ground: Bitboard;
  /** Cost codes: 0 for cost 1 and for walls. */
  private codes: Slab<u32>;
  /** The bits of the exact cost, less those of the rounded one. */
  private residues: Slab<i32>;
  private range: CostRange | null;
  private cellCount: i32;
  private groundCount: i32;
  /** How many codes are not 0. */
  private customCount: i32;
  /** Of the binary exponents of all costs. */
  private exponentSum: i32;

  /** All walls. */
  static create(cellCount: i32, owner: usize): Terrain {
    const terrain = create<Terrain>(owner);
    terrain.cellCount = cellCount;
    terrain.ground = Bitboard.create(cellCount, changetype<usize>(terrain));
    return terrain;
  }

  get cheapest(): f64 {
    const range = this.range;
    if (range === null || range.isEmpty) return 1;
    return this.hasDefaultCells ? min<f32>(range.lowestCost, 1) : range.lowestCost;
  }

  /** Whether all cells but walls have one rounded cost. */
  get isUniform(): bool {
    const range = this.range;
    if (range === null || range.isEmpty) return true;
    return !this.hasDefaultCells && range.lowestCost === range.highestCost;
  }

  /** Whether rounded costs are known to be the exact ones. */
  get isRoundingFree(): bool {
    return !this.residues.exists;
  }

  get hasOnlyOnes(): bool {
    return this.customCount === 0 && this.isRoundingFree;
  }

  /** Near the geometric mean of the costs, which a few extreme cells do not move. */
  get typicalCost(): f64 {
    const meanExponent = this.exponentSum / max(this.groundCount, 1);
    return reinterpret<f32>((meanExponent + DEFAULT_EXPONENT) << MANTISSA_BITS);
  }

  private get hasDefaultCells(): bool {
    return this.groundCount > this.customCount;
  }

  /** Only for terrain that is not uniform. */
  @inline roundedCost(cell: i32): f64 {
    return reinterpret<f32>(this.codes.get(cell) ^ DEFAULT_COST_BITS);
  }

  /** Whether the 3 × 3 cells round a cell have one cost, taking walls as 1. Only for terrain that is not uniform. */
  @inline isEvenAround(cell: i32, stride: i32): bool {
    const sides = v128.and(this.likeRow(cell, -stride), this.likeRow(cell, stride));
    return i32x4.all_true(i32x4.replace_lane(v128.and(sides, this.likeRow(cell, 0)), <u8>(LANES - 1), 1));
  }

  /** The window of the cells that cost the same as this one, on the same terms. */
  @inline likeCells(cell: i32, stride: i32): u32 {
    const upperRows = i16x8.narrow_i32x4_s(this.likeRow(cell, -stride), this.likeRow(cell, 0));
    const below = this.likeRow(cell, stride);
    // One byte from each of the first three lanes of each row.
    const cells = i8x16.shuffle(upperRows, below, 0, 2, 4, 8, 10, 12, 16, 20, 24, 0, 0, 0, 0, 0, 0, 0);
    return i8x16.bitmask(cells) & FULL_WINDOW;
  }

  @inline private likeRow(cell: i32, offset: i32): v128 {
    const own = v128.load_splat<u32>(this.codes.addressOf(cell));
    return i32x4.eq(own, v128.load(this.codes.addressOf(cell - 1 + offset)));
  }

  @inline exactCost(cell: i32): f64 {
    if (!this.ground.has(cell)) return Infinity;
    const rounded = this.codes.exists ? this.roundedCost(cell) : 1;
    return this.residues.exists ? reinterpret<f64>(reinterpret<i64>(rounded) + this.residues.get(cell)) : rounded;
  }

  reserveFor(cost: f64): void {
    if (codeOf(cost) !== 0) this.ensureCodes();
    if (residueOf(cost) !== 0) this.ensureResidues();
  }

  /** Makes room for any cost that another terrain has room for. */
  reserveLike(other: Terrain): void {
    if (other.codes.exists) this.ensureCodes();
    if (other.residues.exists) this.ensureResidues();
  }

  /** Gives one cost to `count` cells in a row. Room for it must have been reserved. */
  fillRow(first: i32, count: i32, cost: f64): void {
    const isGround = cost !== Infinity;
    const code = codeOf(cost);
    const residue = residueOf(cost);

    let hasNewCodes = false;
    for (let cell = first; cell < first + count; cell++) {
      this.groundCount += i32(isGround) - i32(this.ground.has(cell));
      this.ground.put(cell, isGround);
      if (this.residues.exists) this.residues.set(cell, residue);
      const oldCode = this.codes.exists ? this.codes.get(cell) : 0;
      if (code === oldCode) continue;
      this.codes.set(cell, code);
      this.customCount += i32(code !== 0) - i32(oldCode !== 0);
      this.exponentSum += exponentOf(code) - exponentOf(oldCode);
      hasNewCodes = true;
    }
    if (hasNewCodes) this.refreshRange(first, count);
  }

  /** Sets a row that is still all walls. `first` and `count` are multiples of 8. */
  loadRow(first: i32, count: i32, costs: Slab<f64>): void {
    const oldCustomCount = this.customCount;
    for (let x = 0; x < count; x += BYTE_BITS) {
      let ground = plainGroundAt(costs.addressOf(x));
      if (ground === NOT_PLAIN) {
        const low = this.loadFour(first + x, costs.addressOf(x));
        ground = low | (this.loadFour(first + x + LANES, costs.addressOf(x + LANES)) << LANES);
      }
      this.loadGround(first + x, <u8>ground);
    }
    if (this.customCount > oldCustomCount) this.refreshRange(first, count);
  }

  /** Makes ground of some of eight cells that are still walls. */
  @inline loadGround(first: i32, cells: u8): void {
    store<u8>(this.ground.addressOf(first), cells);
    this.groundCount += popcnt<i32>(cells);
  }

  /** Returns which of the four cells are ground. */
  @inline private loadFour(cell: i32, source: usize): i32 {
    const left = v128.load(source);
    const right = v128.load(source, sizeof<v128>());
    const roundedLeft = f32x4.demote_f64x2_zero(left);
    const roundedRight = f32x4.demote_f64x2_zero(right);
    const rounded = v128.shuffle<u64>(roundedLeft, roundedRight, 0, 2);
    const isGround = f32x4.ne(rounded, f32x4.splat(Infinity));

    const codes = v128.and(v128.xor(rounded, i32x4.splat(DEFAULT_COST_BITS)), isGround);
    if (v128.any_true(codes)) {
      if (!this.codes.exists) this.ensureCodes();
      v128.store(this.codes.addressOf(cell), codes);
      this.customCount -= sumOfLanes(i32x4.ne(codes, i32x4.splat(0)));
      const exponents = i32x4.sub(i32x4.shr_u(rounded, MANTISSA_BITS), i32x4.splat(DEFAULT_EXPONENT));
      this.exponentSum += sumOfLanes(v128.and(exponents, isGround));
    }

    const leftResidues = i64x2.sub(left, f64x2.promote_low_f32x4(roundedLeft));
    const rightResidues = i64x2.sub(right, f64x2.promote_low_f32x4(roundedRight));
    const residues = v128.shuffle<u32>(leftResidues, rightResidues, 0, 2, 4, 6);
    if (v128.any_true(residues)) {
      if (!this.residues.exists) this.ensureResidues();
      v128.store(this.residues.addressOf(cell), residues);
    }
    return i32x4.bitmask(isGround);
  }

  private refreshRange(first: i32, count: i32): void {
    const range = this.range;
    if (range !== null) range.refresh(first, first + count - 1);
  }

  private ensureCodes(): void {
    const self = changetype<usize>(this);
    if (!this.codes.exists) this.codes = Slab.create<u32>(this.cellCount, self);
    if (this.range === null) this.range = CostRange.create(this.codes, this.cellCount, self);
  }

  private ensureResidues(): void {
    if (!this.residues.exists) this.residues = Slab.create<i32>(this.cellCount, changetype<usize>(this));
  }
}

/** Which of eight costs are 1, if all the others are walls. */
function plainGroundAt(source: usize): i32 {
  const ones = inline.always(equalsOfEight(source, 1));
  const walls = inline.always(equalsOfEight(source, Infinity));
  return i16x8.all_true(v128.or(ones, walls)) ? i16x8.bitmask(ones) : NOT_PLAIN;
}

function equalsOfEight(source: usize, cost: f64): v128 {
  const low = inline.always(equalsOfFour(source, cost));
  return i16x8.narrow_i32x4_s(low, inline.always(equalsOfFour(source + LANES * sizeof<f64>(), cost)));
}

function equalsOfFour(source: usize, cost: f64): v128 {
  const costs = f64x2.splat(cost);
  return i16x8.narrow_i32x4_s(f64x2.eq(v128.load(source), costs), f64x2.eq(v128.load(source, sizeof<v128>()), costs));
}

function codeOf(cost: f64): u32 {
  return cost === Infinity ? 0 : reinterpret<u32>(<f32>cost) ^ DEFAULT_COST_BITS;
}

function residueOf(cost: f64): i32 {
  return <i32>(reinterpret<i64>(cost) - reinterpret<i64>(<f64>(<f32>cost)));
}

function exponentOf(code: u32): i32 {
  return <i32>((code ^ DEFAULT_COST_BITS) >> MANTISSA_BITS);
}

function sumOfLanes(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}
