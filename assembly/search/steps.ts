// The policies that move one cell at a time.
import { NO_DIRECTION } from "../grid/direction";
import { strideOf } from "../grid/position";
import { NO_NODE } from "../queue/nodes";
import { Frontier } from "./frontier";
import { Policy, Trait } from "./policy";

/** Pruning relies on exact ties, so it ends well before sums start to round. */
const EXACT_COST_LIMIT: f64 = <f64>((<u64>1) << 50);

/** The steps to the open cells of `window`. It skips those that the cell before makes as cheaply. */
function prunedSteps(frontier: Frontier, window: u32, cell: i32, cost: f64, arrival: i32): u32 {
  const passability = frontier.passability;
  const moves = passability.moves;
  if (!frontier.isExact || cost >= EXACT_COST_LIMIT) return moves.legal(window);
  // The usual case is a branch, so that the processor can go on before the costs have come from memory.
  if (frontier.metric.isUniform || frontier.terrain.isEvenAround(cell, passability.stride)) {
    return moves.canonical(window, arrival);
  }
  return moves.canonicalAmong(window, frontier.terrain.likeCells(cell, passability.stride), arrival);
}

export function offerSteps<P extends Policy<Frontier>>(
  frontier: Frontier,
  steps: u32,
  cell: i32,
  position: u32,
  cost: f64,
  parent: i32,
): void {
  for (let rest = steps; rest !== 0; rest &= rest - 1) {
    const direction = <i32>ctz(rest);
    const next = frontier.passability.neighbour(cell, direction);
    // A step that is followed in reverse enters the cell that the search leaves.
    const step = frontier.metric.stepCost(frontier.terrain, direction, select<i32>(cell, next, frontier.isBackward));
    frontier.offer<P>(next, position + strideOf(direction), cost + step, direction, parent);
  }
}

/** Offers the open cells that are one link away. They arrive from no direction, and keep the heading. */
export function offerLinks<P extends Policy<Frontier>>(
  frontier: Frontier,
  position: u32,
  heading: i32,
  cost: f64,
  parent: i32,
): void {
  const links = frontier.isBackward ? frontier.grid.links.incoming : frontier.grid.links.outgoing;
  for (let link = links.firstAt(position); links.isAt(link, position); link++) {
    const end = links.farEnd(link);
    const cell = frontier.passability.cellOf(end);
    if (!frontier.passability.open.has(cell)) continue;
    const through = cost + frontier.metric.unitsOf(links.cost(link));
    frontier.offerRarely<P>(frontier.stateOf<P>(cell, heading), end, through, NO_DIRECTION, parent);
  }
}

/** Steps over the cells of `window`, which barriers and links do not concern. */
function offerPlainSteps<P extends Policy<Frontier>>(
  frontier: Frontier,
  window: u32,
  cell: i32,
  position: u32,
  cost: f64,
  arrival: i32,
): void {
  const steps = inline.always(prunedSteps(frontier, window, cell, cost, arrival));
  inline.always(offerSteps<P>(frontier, steps, cell, position, cost, NO_NODE));
}

/** Steps and links, with all that barriers and halts change. */
export function offerMoves<P extends Policy<Frontier>>(
  frontier: Frontier,
  cell: i32,
  position: u32,
  cost: f64,
  arrival: i32,
  parent: i32,
): void {
  const passability = frontier.passability;
  let steps: u32;
  if (passability.isHalt(cell)) {
    offerLinks<P>(frontier, position, NO_DIRECTION, cost, parent);
    steps = passability.allowedSteps(cell, frontier.isBackward);
  } else {
    const window = passability.window(cell);
    steps = inline.always(prunedSteps(frontier, window, cell, cost, arrival));
  }
  inline.always(offerSteps<P>(frontier, steps, cell, position, cost, parent));
}

/** A*, or Dijkstra's algorithm if the metric has no estimate. */
@unmanaged
export class BestFirst {
  @inline get traits(): Trait {
    return Trait.None;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const window = frontier.passability.window(cell);
    inline.always(offerPlainSteps<BestFirst>(frontier, window, cell, position, cost, arrival));
  }
}

/** A* for any goals, barriers and links. A node's parent is the position that it came from. */
@unmanaged
export class AimedBestFirst {
  @inline get traits(): Trait {
    return Trait.Aimed;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    inline.always(offerMoves<AimedBestFirst>(frontier, cell, position, cost, arrival, position));
  }
}

/** All steps cost the same, so each bucket is one layer of cells. */
@unmanaged
export class BreadthFirst {
  @inline get traits(): Trait {
    return Trait.Unsorted | Trait.Aimed;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    const steps = frontier.passability.allowedSteps(cell, false);
    inline.always(offerSteps<BreadthFirst>(frontier, steps, cell, position, cost, NO_NODE));
  }
}

/** A* that knows the distances to the goal on the bare terrain. */
@unmanaged
export class Guided {
  @inline get traits(): Trait {
    return Trait.Guided;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const window = frontier.passability.window(cell);
    inline.always(offerPlainSteps<Guided>(frontier, window, cell, position, cost, arrival));
  }
}

/** Floods the bare terrain, and writes each cell's distance to the guide. */
@unmanaged
export class Charting {
  @inline get traits(): Trait {
    return Trait.Unsorted;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    frontier.guide.record(position, cost);
    const window = frontier.terrain.ground.window(cell, frontier.passability.stride);
    inline.always(offerPlainSteps<Charting>(frontier, window, cell, position, cost, arrival));
  }
}

/** A* that takes all cells outside the fence for walls. */
@unmanaged
export class Fenced {
  @inline get traits(): Trait {
    return Trait.None;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.passability;
    const window = passability.window(cell) & frontier.fence.window(cell, passability.stride);
    inline.always(offerPlainSteps<Fenced>(frontier, window, cell, position, cost, arrival));
  }
}
