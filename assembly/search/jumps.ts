// Jump point search on bitboards. A jump is a sweep and then a scan, and only its end is queued:
//
//        . . . . o      o  a jump point: a wall ends beside it
//      / . . . . #      /  the sweep: diagonal, or vertical with four directions
//    / . . #            .  a scan from each cell of the sweep, 56 cells at a time
//
// A jump may be cut short at any cell, which is then queued like a jump point. That keeps a search near its goal.
import { READ_AHEAD } from "../grid/bitboard";
import { isDiagonal, QUARTER_TURN, stepX, stepY, turn } from "../grid/direction";
import { Lane } from "../grid/lane";
import { shifted, xOf, yOf } from "../grid/position";
import { DiagonalRule } from "../protocol";
import { Frontier } from "./frontier";
import { Kind } from "./policy";

/** How far a sweep goes on once it no longer closes on the goal. */
const SWEEP_OVERSHOOT = 16;
/** How much farther a scan may go than the goal is from the start. */
const SCAN_OVERSHOOT = 32;
const NO_JUMP = 0;

@unmanaged
export class Jumping {
  @inline get kind(): Kind {
    return Kind.Jumping;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.grid.passability;
    const hasDiagonals = passability.rule !== DiagonalRule.Never;
    for (let rest = passability.moves.canonical(passability.window(cell), arrival); rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      if (hasDiagonals ? isDiagonal(direction) : stepX(direction) === 0) {
        this.sweep(frontier, index, cell, position, cost, direction);
      } else {
        const lane = passability.lane(direction);
        const distance = this.scan(frontier, lane, lane.bitOf(position), lane.bitOf(frontier.target));
        if (distance !== NO_JUMP) land(frontier, index, position, cost, direction, distance);
      }
    }
  }

  /** The first step is known to be legal. */
  @inline private sweep(
    frontier: Frontier,
    parent: i32,
    from: i32,
    origin: u32,
    originCost: f64,
    direction: i32,
  ): void {
    const passability = frontier.grid.passability;
    const dx = stepX(direction);
    const dy = stepY(direction);
    const spread = isDiagonal(direction) ? 1 : QUARTER_TURN;
    const left = turn(direction, -spread);
    const right = turn(direction, spread);
    const natural: u32 = (1 << left) | (1 << direction) | (1 << right);
    const leftLane = passability.lane(left);
    const rightLane = passability.lane(right);
    const leftGoal = leftLane.bitOf(frontier.target);
    const rightGoal = rightLane.bitOf(frontier.target);
    const cellStep = passability.offset(dx, dy);
    const leftStep = leftLane.offset(dx, dy);
    const rightStep = rightLane.offset(dx, dy);
    const stepCost = frontier.metric.lengthOf(direction);
    const closingRows = (yOf(frontier.target) - yOf(origin)) * dy;
    const closingSteps = dx === 0 ? closingRows : min(closingRows, (xOf(frontier.target) - xOf(origin)) * dx);
    const lastStep = max(closingSteps, 0) + SWEEP_OVERSHOOT;

    let cell = from;
    let leftBit = leftLane.bitOf(origin);
    let rightBit = rightLane.bitOf(origin);
    for (let steps = 1; ; steps++) {
      cell += cellStep;
      leftBit += leftStep;
      rightBit += rightStep;
      const onward = passability.moves.canonical(passability.window(cell), direction);
      if ((onward & ~natural) !== 0 || leftBit === leftGoal || steps === lastStep) {
        land(frontier, parent, origin, originCost, direction, steps);
        return;
      }
      const leftDistance = this.scan(frontier, leftLane, leftBit, leftGoal);
      if (leftDistance !== NO_JUMP) {
        land(frontier, parent, shifted(origin, direction, steps), originCost + steps * stepCost, left, leftDistance);
      }
      const rightDistance = this.scan(frontier, rightLane, rightBit, rightGoal);
      if (rightDistance !== NO_JUMP) {
        land(frontier, parent, shifted(origin, direction, steps), originCost + steps * stepCost, right, rightDistance);
      }
      if ((onward & (1 << direction)) === 0) return;
    }
  }

  /** How far along a lane the next cell to queue is, or `NO_JUMP` if a wall comes first. */
  @inline private scan(frontier: Frontier, lane: Lane, from: i32, goal: i32): i32 {
    let distance = 1;
    let stops = lane.stops.ahead(from + distance);
    while (stops === 0) {
      distance += READ_AHEAD;
      stops = distance > frontier.span + SCAN_OVERSHOOT ? 1 : lane.stops.ahead(from + distance);
    }
    distance += <i32>ctz(stops);
    if (<u32>(goal - from) <= <u32>distance) return goal - from;
    return lane.open.has(from + distance) ? distance : NO_JUMP;
  }
}

/** Queues the cell some steps from `from`. */
function land(frontier: Frontier, parent: i32, from: u32, cost: f64, direction: i32, steps: i32): void {
  const position = shifted(from, direction, steps);
  const stepCost = frontier.metric.lengthOf(direction);
  const cell = frontier.grid.passability.cellOf(position);
  frontier.offer<Jumping>(cell, position, cost + steps * stepCost, direction, parent);
}
