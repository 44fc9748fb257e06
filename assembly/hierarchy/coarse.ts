// The policy that crosses a block in one move. A node's arrival says which block of its parent it crossed.
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { stepX, stepY } from "../grid/direction";
import { shifted, xOf, yOf } from "../grid/position";
import { Slab } from "../memory/slab";
import { Frontier } from "../search/frontier";
import { Kind } from "../search/policy";
import { currentBlock } from "./portals";
import { loadBlock, surveyedCost, surveyFrom } from "./survey";

// A border cell lies in several blocks. These flags pick the one to its left, and the one above it.
const LEFT_BLOCK = 1;
const UPPER_BLOCK = 2;
/** Outweighs the rounding of a survey, so that no move costs less than the estimate falls by. */
const INFLATION = 1.0001;
const SOURCE = memory.data(sizeof<u32>(), sizeof<u32>());

export function columnOf(position: u32, flags: i32): i32 {
  return (xOf(position) - i32((flags & LEFT_BLOCK) !== 0)) >> BLOCK_SHIFT;
}

export function rowOf(position: u32, flags: i32): i32 {
  return (yOf(position) - i32((flags & UPPER_BLOCK) !== 0)) >> BLOCK_SHIFT;
}

@unmanaged
export class Coarse {
  @inline get kind(): Kind {
    return Kind.Jumping;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    if (!frontier.grid.passability.open.has(cell)) {
      stepOut(frontier, index, cell, position);
      return;
    }
    const sides = (isBorder(xOf(position)) ? LEFT_BLOCK : 0) | (isBorder(yOf(position)) ? UPPER_BLOCK : 0);
    for (let flags = 0; flags <= sides; flags++) {
      if ((flags & ~sides) === 0) crossBlock(frontier, index, position, cost, flags);
    }
  }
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
    reach(frontier, index, shifted(position, direction, 1), step, flags);
  }
}

function crossBlock(frontier: Frontier, index: i32, position: u32, cost: f64, flags: i32): void {
  const column = columnOf(position, flags);
  const row = rowOf(position, flags);
  const block = currentBlock(frontier.grid, column, row);
  const portals = block.portals;
  const goal = frontier.target;
  const holdsGoal = column === columnOf(goal, 0) && row === rowOf(goal, 0);
  let from = 0;
  while (from < block.portalCount && portals.get(from) !== position) from++;

  const isStored = from < block.portalCount && !holdsGoal;
  if (!isStored) {
    store<u32>(SOURCE, position);
    loadBlock(frontier.grid, column, row);
    surveyFrom(changetype<Slab<u32>>(SOURCE), 1);
  }
  const units = frontier.metric.unitsPerCost * INFLATION;
  for (let to = 0; to < block.portalCount; to++) {
    const crossing = isStored ? block.costsFrom(from).get(to) : surveyedCost(portals.get(to), 0);
    inline.always(reach(frontier, index, portals.get(to), cost + ceil(crossing * units), flags));
  }
  if (holdsGoal) reach(frontier, index, goal, cost + ceil(surveyedCost(goal, 0) * units), flags);
}

function reach(frontier: Frontier, parent: i32, position: u32, cost: f64, flags: i32): void {
  if (cost < Infinity)
    frontier.offer<Coarse>(frontier.grid.passability.cellOf(position), position, cost, flags, parent);
}
