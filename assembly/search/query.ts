import { Grid } from "../grid/grid";
import { Connection } from "../grid/regions";
import { Algorithm, Heuristic, MAX_COST_TOLERANCE } from "../protocol";

/** A greater weight changes next to nothing, and would drown the costs in the keys. */
const MAX_WEIGHT = 1e6;

/** What is asked. The caller has refused options that do not suit the grid. */
@unmanaged
export class Query {
  grid: Grid;
  start: u32;
  goal: u32;
  algorithm: Algorithm;
  heuristic: Heuristic;
  weight: f64;
  /** With the tolerance added. */
  maxCost: f64;

  @inline aim(grid: Grid, start: u32, goal: u32): void {
    this.grid = grid;
    this.start = start;
    this.goal = goal;
  }

  @inline configure(algorithm: Algorithm, heuristic: Heuristic, weight: f64, maxCost: f64): void {
    this.algorithm = algorithm;
    this.heuristic = heuristic;
    this.weight = min(weight, MAX_WEIGHT);
    this.maxCost = maxCost * (1 + MAX_COST_TOLERANCE);
  }

  get isExact(): bool {
    return this.weight === 1 && this.algorithm !== Algorithm.Hierarchical;
  }

  /** What the regions know of the two ends. */
  get connection(): Connection {
    if (this.start === this.goal) return Connection.Certain;
    const passability = this.grid.passability;
    const goal = passability.cellOf(this.goal);
    if (!passability.open.has(goal)) return Connection.None;
    return this.grid.regions.connection(passability.cellOf(this.start), goal);
  }
}
