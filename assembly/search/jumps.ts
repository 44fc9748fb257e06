// Jump point search on bitboards. A jump is a sweep and then a scan, and only its end is queued:
//
//        . . . . o      o  a jump point: a wall ends beside it
//      / . . . . #      /  the sweep: diagonal, or vertical with four directions
//    / . . #            .  a scan from each cell of the sweep, 56 cells at a time
//
// A jump may be cut short at any cell, which is then queued like a jump point. That keeps a search near its goal.
import { Bitboard, READ_AHEAD } from "../grid/bitboard";
import { isDiagonal, QUARTER_TURN, stepX, stepY, turn } from "../grid/direction";
import { shifted, xOf, yOf } from "../grid/position";
import { DiagonalRule } from "../protocol";
import { Frontier } from "./frontier";
import { Kind } from "./policy";

/** How far a sweep goes if it does not close on the goal: the farther off the goal is, the farther, within these. */
const FEWEST_STRAYING_STEPS = 3;
const MOST_STRAYING_STEPS = 48;
const SPAN_PER_STRAYING_STEP = 4;
/** How much farther a scan may go than the goal is from the start. */
const SCAN_OVERSHOOT = 32;
const NO_JUMP = 0;
// Among the bits ahead in a lane.
const OWN_CELL: u64 = 0b01;
const NEXT_CELL: u64 = 0b10;

@unmanaged
export class Jumping {
  @inline get kind(): Kind {
    return Kind.Jumping;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const passability = frontier.passability;
    const hasDiagonals = passability.rule !== DiagonalRule.Never;
    for (let rest = passability.moves.canonical(passability.window(cell), arrival); rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      if (hasDiagonals ? isDiagonal(direction) : stepX(direction) === 0) {
        this.sweep(frontier, index, position, cost, direction);
      } else {
        const lane = passability.lane(direction);
        const from = lane.bitOf(position);
        const stop = this.distanceToStop(frontier, lane.stops, from);
        const toGoal = lane.bitOf(frontier.target) - from;
        const distance = <u32>toGoal < <u32>stop ? toGoal : stop;
        if (lane.open.has(from + distance)) land(frontier, index, position, cost, direction, distance);
      }
    }
  }

  /** The first step is known to be legal. A sweep ends in line with the goal, so its scans need not look for it. */
  @inline private sweep(frontier: Frontier, parent: i32, origin: u32, originCost: f64, direction: i32): void {
    const passability = frontier.passability;
    const dx = stepX(direction);
    const dy = stepY(direction);
    const spread = isDiagonal(direction) ? 1 : QUARTER_TURN;
    const left = turn(direction, -spread);
    const right = turn(direction, spread);
    const leftLane = passability.lane(left);
    const rightLane = passability.lane(right);
    const leftOpen = leftLane.open;
    const leftStops = leftLane.stops;
    const leftStep = leftLane.offset(dx, dy);
    const rightOpen = rightLane.open;
    const rightStops = rightLane.stops;
    const rightStep = rightLane.offset(dx, dy);
    const closingRows = (yOf(frontier.target) - yOf(origin)) * dy;
    const closingSteps = dx === 0 ? closingRows : min(closingRows, (xOf(frontier.target) - xOf(origin)) * dx);
    const strayingSteps = min(FEWEST_STRAYING_STEPS + frontier.span / SPAN_PER_STRAYING_STEP, MOST_STRAYING_STEPS);
    const lastStep = closingSteps > 0 ? closingSteps : strayingSteps;
    const rule = passability.rule;
    const cutsCorners = rule === DiagonalRule.OneOpen || rule === DiagonalRule.Always;
    const neededAhead: u64 = rule === DiagonalRule.BothOpen ? NEXT_CELL : 0;

    let leftBit = leftLane.bitOf(origin);
    let rightBit = rightLane.bitOf(origin);
    for (let steps = 1; ; steps++) {
      leftBit += leftStep;
      rightBit += rightStep;
      const leftCells = leftOpen.ahead(leftBit);
      const rightCells = rightOpen.ahead(rightBit);
      if ((leftCells & OWN_CELL) === 0) return;
      let isLast = (~(leftCells & rightCells) & neededAhead) !== 0;
      let isJumpPoint = steps === lastStep;
      if (cutsCorners) {
        const window = passability.window(passability.cellOf(shifted(origin, direction, steps)));
        const onward = passability.moves.canonical(window, direction);
        isLast = (onward & (1 << direction)) === 0;
        if ((onward & ~((1 << left) | (1 << direction) | (1 << right))) !== 0) isJumpPoint = true;
      }
      if (isJumpPoint) {
        land(frontier, parent, origin, originCost, direction, steps);
        return;
      }
      const leftDistance = this.scan(frontier, leftOpen, leftStops, leftBit, leftCells);
      if (leftDistance !== NO_JUMP) branch(frontier, parent, origin, originCost, direction, steps, left, leftDistance);
      const rightDistance = this.scan(frontier, rightOpen, rightStops, rightBit, rightCells);
      if (rightDistance !== NO_JUMP)
        branch(frontier, parent, origin, originCost, direction, steps, right, rightDistance);
      if (isLast) return;
    }
  }

  /** How far the next cell to queue is, or `NO_JUMP` if a wall comes first. `cells` is `open` from there on. */
  @inline private scan(frontier: Frontier, open: Bitboard, stops: Bitboard, from: i32, cells: u64): i32 {
    const near = stops.ahead(from) & ~OWN_CELL;
    if (near !== 0) return (near & -near & cells) === 0 ? NO_JUMP : <i32>ctz(near);
    const distance = this.distanceToStop(frontier, stops, from);
    return open.has(from + distance) ? distance : NO_JUMP;
  }

  @inline private distanceToStop(frontier: Frontier, stops: Bitboard, from: i32): i32 {
    let distance = 1;
    let ahead = stops.ahead(from + distance);
    while (ahead === 0) {
      distance += READ_AHEAD;
      if (distance > frontier.span + SCAN_OVERSHOOT) return distance;
      ahead = stops.ahead(from + distance);
    }
    return distance + <i32>ctz(ahead);
  }
}

/** Queues the end of a scan that set out some steps along a sweep. */
function branch(
  frontier: Frontier,
  parent: i32,
  origin: u32,
  cost: f64,
  sweep: i32,
  swept: i32,
  scan: i32,
  scanned: i32,
): void {
  land(frontier, parent, shifted(origin, sweep, swept), cost + swept * frontier.metric.lengthOf(sweep), scan, scanned);
}

/** Queues the cell some steps from `from`. */
function land(frontier: Frontier, parent: i32, from: u32, cost: f64, direction: i32, steps: i32): void {
  const position = shifted(from, direction, steps);
  const stepCost = frontier.metric.lengthOf(direction);
  const cell = frontier.passability.cellOf(position);
  frontier.offer<Jumping>(cell, position, cost + steps * stepCost, direction, parent);
}
