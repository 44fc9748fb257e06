// How a search measures steps and estimates distances. Costs are whole numbers of units, held in doubles: sums are
// exact up to 2^53, so ties are real ties, and beyond that they round but never overflow.
import { isDiagonal } from "../grid/direction";
import { Grid } from "../grid/grid";
import { xOf, yOf } from "../grid/position";
import { Terrain } from "../grid/terrain";
import { DiagonalRule, Heuristic, MAX_COST_TOLERANCE } from "../protocol";

/** A straight step onto the cheapest cell. */
const STRAIGHT_UNITS = 1 << 22;
/** Pruning needs a diagonal to be longer than one straight step and shorter than two, if only by this. */
const DIAGONAL_MARGIN = 2;
/** Of a double, those that a 32-bit float has too. */
const LEADING_BITS: i64 = -1 << 29;
/** Keeps the rounding of a square root from making the Euclidean estimate inconsistent. */
const EUCLIDEAN_SAFETY = 1 - 1e-9;

function diagonalUnitsOf(grid: Grid): f64 {
  const units = nearest(grid.diagonalCost * STRAIGHT_UNITS);
  return min<f64>(max<f64>(units, STRAIGHT_UNITS + DIAGONAL_MARGIN), 2 * STRAIGHT_UNITS - DIAGONAL_MARGIN);
}

/** In straight steps, as searches round it. */
export function diagonalLengthOf(grid: Grid): f64 {
  return diagonalUnitsOf(grid) / STRAIGHT_UNITS;
}

@unmanaged
export class Metric {
  straight: f64;
  diagonal: f64;
  /** What a change of direction costs. */
  turn: f64;
  isUniform: bool;
  /** Turns a cell's cost into multiples of the cheapest. */
  perCost: f64;
  /** The estimate is `perLong` × the longer side + `perShort` × the shorter, unless `perRadius` is set. */
  private perLong: f64;
  private perShort: f64;
  private perRadius: f64;

  /** With no estimate, as Dijkstra's algorithm has it. */
  adapt(grid: Grid): void {
    this.straight = STRAIGHT_UNITS;
    this.diagonal = diagonalUnitsOf(grid);
    this.isUniform = grid.terrain.isUniform;
    this.perCost = 1 / grid.terrain.cheapest;
    this.perLong = 0;
    this.perShort = 0;
    this.perRadius = 0;
  }

  /** The caller has refused any heuristic that overestimates. */
  estimateBy(heuristic: Heuristic, rule: DiagonalRule): void {
    const acrossCorner = rule === DiagonalRule.Never ? 2 * this.straight : this.diagonal;
    if (heuristic === Heuristic.Euclidean) {
      this.perRadius = min(this.straight, acrossCorner / Math.SQRT2) * EUCLIDEAN_SAFETY;
      return;
    }
    this.perLong = this.straight;
    if (heuristic === Heuristic.Octile) this.perShort = this.diagonal - this.straight;
    else if (heuristic !== Heuristic.Chebyshev) this.perShort = acrossCorner - this.straight;
  }

  @inline lengthOf(direction: i32): f64 {
    return select<f64>(this.diagonal, this.straight, isDiagonal(direction));
  }

  /** What a step onto a cell costs. */
  @inline stepCost(terrain: Terrain, direction: i32, entered: i32): f64 {
    const length = this.lengthOf(direction);
    return this.isUniform ? length : nearest(length * (terrain.roundedCost(entered) * this.perCost));
  }

  @inline get unitsPerCost(): f64 {
    return STRAIGHT_UNITS * this.perCost;
  }

  /** Of a link or a turn, which may be less than one unit. With so few bits, its sums are seldom rounded. */
  @inline unitsOf(cost: f64): f64 {
    return reinterpret<f64>(reinterpret<i64>(cost * this.unitsPerCost) & LEADING_BITS);
  }

  /** Searches round each step, so they look a little past a limit. The route's true cost decides. */
  limitOf(maxCost: f64): f64 {
    return maxCost * (1 + MAX_COST_TOLERANCE) * this.unitsPerCost + 1;
  }

  @inline estimate(from: u32, to: u32): f64 {
    return this.estimateOver(abs<f64>(xOf(from) - xOf(to)), abs<f64>(yOf(from) - yOf(to)));
  }

  /** In doubles, whose `min` and `max` need no branch. */
  @inline estimateOver(dx: f64, dy: f64): f64 {
    const long = max(dx, dy);
    const short = min(dx, dy);
    if (this.perRadius !== 0) return floor(this.perRadius * sqrt(long * long + short * short));
    return this.perLong * long + this.perShort * short;
  }
}
