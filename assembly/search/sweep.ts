// Finds where the jumps in one direction land. A jump is a sweep and then a scan:
//
//        . . . . o      o  a jump point: a wall ends beside it
//      / . . . . #      /  the sweep: diagonal, or vertical with four directions
//    / . . #            .  a scan from each cell of the sweep, 56 cells at a time
//
// A jump may be cut short at any cell, which is then queued like a jump point. That keeps a search near its goal.
import { Bitboard, READ_AHEAD } from "../grid/bitboard";
import { stepX, stepY } from "../grid/direction";
import { Landing, Sweep, scanOf } from "../grid/jump-table";
import { Passability } from "../grid/passability";
import { shifted } from "../grid/position";
import { DiagonalRule } from "../protocol";

/** A power of two. Long queries cut sweeps on rows this far apart, where other sweeps are cut too. */
export const LONGEST_SWEEP = 64;
// Among the bits ahead in a lane.
const OWN_CELL: u64 = 0b01;
const NEXT_CELL: u64 = 0b10;

const LATEST = memory.data(offsetof<Sweep>() + (2 * LONGEST_SWEEP + 1) * offsetof<Landing>(), sizeof<u64>());

/** The first step is known to be legal. The result holds until the next call. */
export function sweepFrom(passability: Passability, origin: u32, direction: i32, lastStep: i32, reach: i32): Sweep {
  const sweep = changetype<Sweep>(LATEST);
  const dx = stepX(direction);
  const dy = stepY(direction);
  const left = scanOf(direction, -1);
  const right = scanOf(direction, 1);
  const leftLane = passability.lane(left);
  const rightLane = passability.lane(right);
  const leftOpen = leftLane.open;
  const leftStops = leftLane.stops;
  const halts = leftLane.halts;
  const leftStep = leftLane.offset(dx, dy);
  const rightOpen = rightLane.open;
  const rightStops = rightLane.stops;
  const rightStep = rightLane.offset(dx, dy);
  const rule = passability.rule;
  const cutsCorners = rule === DiagonalRule.OneOpen || rule === DiagonalRule.Always;
  const neededAhead: u64 = rule === DiagonalRule.BothOpen ? NEXT_CELL : 0;

  let leftBit = leftLane.bitOf(origin);
  let rightBit = rightLane.bitOf(origin);
  let leftReach = 0;
  let rightReach = 0;
  let count = 0;
  let steps = 0;
  for (let isLast = false; !isLast; ) {
    leftBit += leftStep;
    rightBit += rightStep;
    const leftCells = leftOpen.ahead(leftBit);
    const rightCells = rightOpen.ahead(rightBit);
    if ((leftCells & OWN_CELL) === 0) break;
    isLast = (~(leftCells & rightCells) & neededAhead) !== 0;
    let isJumpPoint = ++steps === lastStep;
    if (cutsCorners) {
      const window = passability.window(passability.cellOf(shifted(origin, direction, steps)));
      const onward = passability.moves.canonical(window, direction);
      isLast = (onward & (1 << direction)) === 0;
      if ((onward & ~((1 << left) | (1 << direction) | (1 << right))) !== 0) isJumpPoint = true;
    }
    if (isJumpPoint || (halts.exists && halts.has(leftBit))) {
      inline.always(note(sweep.landing(count++), origin, direction, steps, direction, 0));
      break;
    }
    const leftDistance = inline.always(distanceToStop(leftStops, leftBit, reach));
    leftReach = max(leftReach, leftDistance);
    if (inline.always(isOpenAt(leftOpen, leftBit, leftCells, leftDistance))) {
      inline.always(note(sweep.landing(count++), origin, direction, steps, left, leftDistance));
    }
    const rightDistance = inline.always(distanceToStop(rightStops, rightBit, reach));
    rightReach = max(rightReach, rightDistance);
    if (inline.always(isOpenAt(rightOpen, rightBit, rightCells, rightDistance))) {
      inline.always(note(sweep.landing(count++), origin, direction, steps, right, rightDistance));
    }
  }
  sweep.origin = origin;
  sweep.direction = <u8>direction;
  sweep.length = <u8>steps;
  sweep.landingCount = <u16>count;
  sweep.leftReach = <u16>leftReach;
  sweep.rightReach = <u16>rightReach;
  return sweep;
}

/** It may stop short of the next stop once it is past `reach`. */
export function distanceToStop(stops: Bitboard, from: i32, reach: i32): i32 {
  let distance = 0;
  let ahead = stops.ahead(from) & ~OWN_CELL;
  while (ahead === 0) {
    distance += READ_AHEAD;
    if (distance > reach) return distance;
    ahead = stops.ahead(from + distance);
  }
  return distance + <i32>ctz(ahead);
}

/** `cells` is `open` from `from` on. */
function isOpenAt(open: Bitboard, from: i32, cells: u64, distance: i32): bool {
  return distance < READ_AHEAD ? ((cells >> distance) & 1) !== 0 : open.has(from + distance);
}

function note(landing: Landing, origin: u32, direction: i32, swept: i32, arrival: i32, scanned: i32): void {
  landing.position = shifted(shifted(origin, direction, swept), arrival, scanned);
  landing.scanned = <u16>scanned;
  landing.swept = <u8>swept;
  landing.arrival = <u8>arrival;
}
