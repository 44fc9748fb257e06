// The policy that crosses a block in one move. A node's arrival says which block of its parent it crossed.
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { stepX, stepY } from "../grid/direction";
import { Grid } from "../grid/grid";
import { positionOf, stepsBetween, strideOf, xOf, yOf } from "../grid/position";
import { Slab } from "../memory/slab";
import { NO_NODE } from "../queue/nodes";
import { Frontier } from "../search/frontier";
import { Trait } from "../search/policy";
import { currentBlock, MOST_PORTALS } from "./portals";
import { loadBlock, surveyedCost, surveyFrom } from "./survey";

// A border cell lies in several blocks. These flags pick the one to its left, and the one above it.
const LEFT_BLOCK = 1;
const UPPER_BLOCK = 2;
const NO_BLOCK = u32.MAX_VALUE;
/** Outweighs the rounding of a survey, so that no move costs less than the estimate falls by. */
const INFLATION = 1.0001;
const SOURCE = memory.data(sizeof<u32>(), sizeof<u32>());
const START_COSTS = memory.data(MOST_PORTALS * sizeof<f32>(), sizeof<f32>());
const GOAL_COSTS = memory.data(MOST_PORTALS * sizeof<f32>(), sizeof<f32>());

/** Call before a coarse search. The costs from the goal are near enough to those to it. */
export function surveyGoal(grid: Grid, goal: u32): void {
  surveyPortals(grid, goal, 0, GOAL_COSTS);
}

export function columnOf(position: u32, flags: i32): i32 {
  return (xOf(position) - i32((flags & LEFT_BLOCK) !== 0)) >> BLOCK_SHIFT;
}

export function rowOf(position: u32, flags: i32): i32 {
  return (yOf(position) - i32((flags & UPPER_BLOCK) !== 0)) >> BLOCK_SHIFT;
}

@unmanaged
export class Coarse {
  @inline get traits(): Trait {
    return Trait.Jumps;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    if (!frontier.passability.open.has(cell)) {
      stepOut(frontier, index, cell, position);
      return;
    }
    const sides = (isBorder(xOf(position)) ? LEFT_BLOCK : 0) | (isBorder(yOf(position)) ? UPPER_BLOCK : 0);
    const parent = frontier.nodes.at(index).parent;
    const isFirst = parent === NO_NODE || stepsBetween(position, frontier.root) <= 1;
    // The parent has offered every portal of the block that it crossed, and no more dearly.
    const crossed = isFirst ? NO_BLOCK : blockOf(frontier.nodes.at(parent).position, arrival);
    for (let flags = 0; flags <= sides; flags++) {
      if ((flags & ~sides) === 0 && blockOf(position, flags) !== crossed)
        crossBlock(frontier, index, position, cost, flags);
    }
  }
}

function blockOf(position: u32, flags: i32): u32 {
  return positionOf(columnOf(position, flags), rowOf(position, flags));
}

function isBorder(coordinate: i32): bool {
  return coordinate > 0 && (coordinate & (BLOCK_PITCH - 1)) === 0;
}

/** A blocked start is in no block's survey, so its neighbours stand in for it. */
function stepOut(frontier: Frontier, index: i32, cell: i32, position: u32): void {
  const grid = frontier.grid;
  for (let rest = grid.passability.legalSteps(cell); rest !== 0; rest &= rest - 1) {
    const direction = <i32>ctz(rest);
    const step = frontier.metric.stepCost(grid.terrain, direction, grid.passability.neighbour(cell, direction));
    const flags = (stepX(direction) < 0 ? LEFT_BLOCK : 0) | (stepY(direction) < 0 ? UPPER_BLOCK : 0);
    reach(frontier, index, position + strideOf(direction), step, flags);
  }
}

function crossBlock(frontier: Frontier, index: i32, position: u32, cost: f64, flags: i32): void {
  const column = columnOf(position, flags);
  const row = rowOf(position, flags);
  const block = currentBlock(frontier.grid, column, row);
  const portals = block.portals;
  let from = 0;
  while (from < block.portalCount && portals.get(from) !== position) from++;

  const isPortal = from < block.portalCount;
  // A portal on a corner touches blocks that it is no portal of. Their own portals lead into them.
  if (!isPortal && stepsBetween(position, frontier.root) > 1) return;
  const crossings = isPortal ? block.costsFrom(from) : surveyPortals(frontier.grid, position, flags, START_COSTS);
  const units = frontier.metric.unitsPerCost * INFLATION;
  for (let to = 0; to < block.portalCount; to++) {
    inline.always(reach(frontier, index, portals.get(to), cost + ceil(crossings.get(to) * units), flags));
  }
  const goal = frontier.target;
  if (isPortal && column === columnOf(goal, 0) && row === rowOf(goal, 0)) {
    reach(frontier, index, goal, cost + ceil(changetype<Slab<f32>>(GOAL_COSTS).get(from) * units), flags);
  }
}

/** Writes the costs from a cell to the portals of one of its blocks. */
function surveyPortals(grid: Grid, position: u32, flags: i32, address: usize): Slab<f32> {
  const column = columnOf(position, flags);
  const row = rowOf(position, flags);
  const block = currentBlock(grid, column, row);
  const costs = changetype<Slab<f32>>(address);
  store<u32>(SOURCE, position);
  loadBlock(grid, column, row);
  surveyFrom(changetype<Slab<u32>>(SOURCE), 1);
  for (let to = 0; to < block.portalCount; to++) costs.set(to, surveyedCost(block.portals.get(to), 0));
  return costs;
}

function reach(frontier: Frontier, parent: i32, position: u32, cost: f64, flags: i32): void {
  if (cost < Infinity) frontier.offer<Coarse>(frontier.passability.cellOf(position), position, cost, flags, parent);
}
