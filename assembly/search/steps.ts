// The policies that move one cell at a time.
import { NO_DIRECTION } from "../grid/direction";
import { shifted } from "../grid/position";
import { NO_NODE } from "../queue/nodes";
import { Frontier } from "./frontier";
import { Kind, Policy } from "./policy";

/** Pruning relies on exact ties, so it ends well before sums start to round. */
const EXACT_COST_LIMIT: f64 = <f64>((<u64>1) << 50);

/** Offers the open neighbours in `window`. On even ground it skips those that the cell before reaches as cheaply. */
export function offerSteps<P extends Policy<Frontier>>(
  frontier: Frontier,
  window: u32,
  cell: i32,
  position: u32,
  cost: f64,
  arrival: i32,
): void {
  const passability = frontier.passability;
  const terrain = frontier.terrain;
  const metric = frontier.metric;
  const isEven = metric.isUniform || terrain.isEvenAround(cell, passability.stride);
  const mayPrune = isEven && frontier.isExact && cost < EXACT_COST_LIMIT;
  for (
    let rest = passability.moves.canonical(window, mayPrune ? arrival : NO_DIRECTION);
    rest !== 0;
    rest &= rest - 1
  ) {
    const direction = <i32>ctz(rest);
    const next = passability.neighbour(cell, direction);
    // A step that is followed in reverse enters the cell that the search leaves.
    const step = metric.stepCost(terrain, direction, select<i32>(cell, next, frontier.isBackward));
    frontier.offer<P>(next, shifted(position, direction, 1), cost + step, direction, NO_NODE);
  }
}

@unmanaged
export class BreadthFirst {
  @inline get kind(): Kind {
    return Kind.BreadthFirst;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    const window = frontier.passability.window(cell);
    inline.always(offerSteps<BreadthFirst>(frontier, window, cell, position, cost, NO_DIRECTION));
  }
}

/** A*, or Dijkstra's algorithm if the metric has no estimate. */
@unmanaged
export class BestFirst {
  @inline get kind(): Kind {
    return Kind.Stepping;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const window = frontier.passability.window(cell);
    inline.always(offerSteps<BestFirst>(frontier, window, cell, position, cost, arrival));
  }
}

/** A* that knows the distances to the goal on the bare terrain. */
@unmanaged
export class Guided {
  @inline get kind(): Kind {
    return Kind.Guided;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const window = frontier.passability.window(cell);
    inline.always(offerSteps<Guided>(frontier, window, cell, position, cost, arrival));
  }
}

/** Floods the bare terrain, and writes each cell's distance to the guide. */
@unmanaged
export class Charting {
  @inline get kind(): Kind {
    return Kind.Stepping;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    frontier.guide.record(position, cost);
    const window = frontier.terrain.ground.window(cell, frontier.passability.stride);
    inline.always(offerSteps<Charting>(frontier, window, cell, position, cost, arrival));
  }
}

/** A* that takes all cells outside the fence for walls. */
@unmanaged
export class Fenced {
  @inline get kind(): Kind {
    return Kind.Stepping;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.passability;
    const window = passability.window(cell) & frontier.fence.window(cell, passability.stride);
    inline.always(offerSteps<Fenced>(frontier, window, cell, position, cost, arrival));
  }
}
