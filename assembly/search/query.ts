import { Grid } from "../grid/grid";
import { Landmarks } from "../grid/landmarks";
import { xOf, yOf } from "../grid/position";
import { Connection } from "../grid/regions";
import { Slab } from "../memory/slab";
import { Algorithm, Heuristic, MAX_COST_TOLERANCE, QueryWord, WORDS_PER_DOUBLE } from "../protocol";

/** A greater weight changes next to nothing, and would drown the costs in the keys. */
const MAX_WEIGHT = 1e6;
/** Farther than any two cells are apart. */
const MAX_RANGE = 1e5;

/**
 * What is asked, as the host writes it: the fields are in the order of `QueryWord`. Further goals follow it in memory,
 * and then the avoided cells. The caller has refused options that do not suit the grid.
 */
@unmanaged
export class Query {
  private askedWeight: f64;
  private askedMaxCost: f64;
  private within: f64;
  turnCost: f64;
  algorithm: Algorithm;
  heuristic: Heuristic;
  size: i32;
  heading: i32;
  wantsNearest: i32;
  wantsSmoothing: i32;
  wantsTrace: i32;
  avoidCount: i32;
  goalCount: i32;
  /** The layer for the unit's size, which the core fills in. */
  grid: Grid;
  start: u32;
  /** The first goal. */
  goal: u32;

  /** Makes a zeroed record a plain, exact query. */
  askDirect(grid: Grid, start: u32, goal: u32, maxCost: f64): void {
    this.askedWeight = 1;
    this.askedMaxCost = maxCost;
    this.goalCount = 1;
    this.grid = grid;
    this.start = start;
    this.goal = goal;
  }

  /** Makes a copy of a query one for exactly the goals that follow it. */
  redirect(goalCount: i32): void {
    this.within = 0;
    this.goalCount = goalCount;
    this.avoidCount = 0;
  }

  @inline get goals(): Slab<u32> {
    if (offsetof<Query>("goal") !== QueryWord.Goals * sizeof<u32>()) ERROR("The fields differ from QueryWord");
    return changetype<Slab<u32>>(changetype<usize>(this) + QueryWord.Goals * sizeof<u32>());
  }

  @inline get avoided(): Slab<u32> {
    return changetype<Slab<u32>>(this.goals.addressOf(this.goalCount));
  }

  /** The one after it in a batch. */
  get next(): Query {
    return changetype<Query>(
      this.avoided.addressOf(
        this.avoidCount + ((QueryWord.Goals + this.goalCount + this.avoidCount) % WORDS_PER_DOUBLE),
      ),
    );
  }

  @inline get weight(): f64 {
    return min(this.askedWeight, MAX_WEIGHT);
  }

  /** With the tolerance added. */
  @inline get maxCost(): f64 {
    return this.askedMaxCost * (1 + MAX_COST_TOLERANCE);
  }

  /** The greatest squared distance from a goal that counts as arrival. */
  get squaredRange(): f64 {
    const within = min(this.within, MAX_RANGE);
    const squared = floor(within * within);
    if (sqrt(squared + 1) <= within) return squared + 1;
    return sqrt(squared) <= within ? squared : squared - 1;
  }

  get isExact(): bool {
    return this.askedWeight === 1 && this.algorithm !== Algorithm.Hierarchical;
  }

  /** Whether it asks for steps to one cell, at the cells' costs alone. */
  @inline get isDirect(): bool {
    return this.goalCount === 1 && this.within < 1 && this.turnCost === 0 && !this.grid.hasLinks;
  }

  /** Whether the cells alone decide it, so that the leanest policies can serve it. */
  @inline get isPlain(): bool {
    return this.isDirect && this.grid.passability.barrierCount === 0;
  }

  /** The prepared data, if it is in use and no algorithm or heuristic was named. */
  get landmarks(): Landmarks | null {
    const isChoiceOpen = this.algorithm === Algorithm.Auto && this.heuristic === Heuristic.Tightest;
    return isChoiceOpen && this.grid.isPrepared ? this.grid.base.landmarks : null;
  }

  /** For a plain query. No step in reverse leads to a blocked start. */
  isBetterReversed(landmarks: Landmarks): bool {
    const passability = this.grid.passability;
    return !landmarks.liesBeyond(this.start, this.goal) && passability.open.has(passability.cellOf(this.start));
  }

  /** From a position to the nearest goal. */
  squaredDistanceFrom(position: u32): f64 {
    let nearest: f64 = Infinity;
    for (let i = 0; i < this.goalCount; i++) {
      const dx = <f64>(xOf(this.goals.get(i)) - xOf(position));
      const dy = <f64>(yOf(this.goals.get(i)) - yOf(position));
      nearest = min(nearest, dx * dx + dy * dy);
    }
    return nearest;
  }

  /** What the regions know of the two ends of a direct query. */
  get connection(): Connection {
    if (this.start === this.goal) return Connection.Certain;
    const passability = this.grid.passability;
    const goal = passability.cellOf(this.goal);
    if (!passability.open.has(goal)) return Connection.None;
    return this.grid.regions.connection(passability.cellOf(this.start), goal);
  }
}
