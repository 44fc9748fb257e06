// The policies that move one cell at a time: A*, Dijkstra and breadth-first search.
import { isDiagonal, NO_DIRECTION } from "../grid/direction";
import { shifted } from "../grid/position";
import { NO_NODE } from "../queue/nodes";
import { Frontier } from "./frontier";
import { Policy } from "./policy";

/** Pruning relies on exact ties, so it ends well before sums start to round. */
const EXACT_COST_LIMIT: f64 = <f64>((<u64>1) << 50);

@unmanaged
export class Steps {
  /** Offers the neighbours in a set of directions. With a `factor` of 0, each step costs what the cell it enters does. */
  @inline static offer<P extends Policy>(
    frontier: Frontier,
    directions: u32,
    cell: i32,
    position: u32,
    cost: f64,
    factor: f64,
  ): void {
    const grid = frontier.grid;
    const metric = frontier.metric;
    for (let rest = directions; rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const next = grid.passability.neighbour(cell, direction);
      const length = select<f64>(metric.diagonal, metric.straight, isDiagonal(direction));
      const step = nearest(length * (factor !== 0 ? factor : grid.terrain.roundedCost(next) * metric.perCost));
      frontier.offer<P>(next, shifted(position, direction, 1), cost + step, direction, NO_NODE);
    }
  }
}

@unmanaged
export class BreadthFirst {
  @inline get isBreadthFirst(): bool {
    return true;
  }
  @inline get isJumping(): bool {
    return false;
  }
  @inline get isTwoWay(): bool {
    return false;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    Steps.offer<BreadthFirst>(frontier, frontier.grid.passability.legalSteps(cell), cell, position, cost, 1);
  }
}

/** A*, or Dijkstra's algorithm if the metric has no estimate. On even ground it skips steps that only tie. */
@unmanaged
export class BestFirst {
  @inline get isBreadthFirst(): bool {
    return false;
  }
  @inline get isJumping(): bool {
    return false;
  }
  @inline get isTwoWay(): bool {
    return false;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.grid.passability;
    const terrain = frontier.grid.terrain;
    const isUniform = frontier.metric.isUniform;
    const isEven = isUniform || terrain.isEvenAround(cell, passability.stride);
    const mayPrune = isEven && frontier.isExact && cost < EXACT_COST_LIMIT;
    const directions = passability.moves.canonical(passability.window(cell), mayPrune ? arrival : NO_DIRECTION);
    Steps.offer<BestFirst>(frontier, directions, cell, position, cost, isUniform ? 1 : 0);
  }
}
