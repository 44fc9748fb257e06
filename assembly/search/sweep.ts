// Finds where the jumps from one cell land. A jump is a scan, or a sweep and then a scan:
//
//        . . . . o      o  a jump point: a wall ends beside it
//      / . . . . #      /  the sweep: diagonal, or vertical with four directions
//    / . . #            .  a scan from each cell of the sweep, 56 cells at a time
//
// A jump may be cut short at any cell, which is then queued like a jump point. That keeps a search near its goal.
import { Bitboard, READ_AHEAD } from "../grid/bitboard";
import {
  DIAGONALS,
  DIRECTION_COUNT,
  directionOf,
  EAST,
  HORIZONTALS,
  isDiagonal,
  NORTH,
  QUARTER_TURN,
  SOUTH,
  STRAIGHTS,
  signOf,
  stepX,
  stepY,
  turn,
  WEST,
} from "../grid/direction";
import { Junction, Landing } from "../grid/jump-table";
import { Passability } from "../grid/passability";
import { directionBetween, shifted, stepsBetween, strideOf, xOf, yOf } from "../grid/position";
import { Slab } from "../memory/slab";
import { DiagonalRule, NO_POSITION } from "../protocol";

/** A power of two. Long queries cut sweeps on rows this far apart, where other sweeps are cut too. */
export const LONGEST_SWEEP = 64;
const LONGEST_SCAN = 500;
/** From this span on, jumps are cut at fixed places, so that the table can hold them. */
export const LONG_SPAN = 24;
/** How far a short query's sweep goes: the farther off the goal is, the farther. */
const FEWEST_STEPS = 3;
const SPAN_PER_STEP = 4;
// Among the bits ahead in a lane.
const OWN_CELL: u64 = 0b01;
const NEXT_CELL: u64 = 0b10;

/** Each of the four sweeps can land twice at every step but its last, and each of the four scans once. */
const LATEST = memory.data(offsetof<Junction>() + DIRECTION_COUNT * LONGEST_SWEEP * offsetof<Landing>(), sizeof<u64>());
/** For each straight direction, how far the jumps have gone that way. */
const EXTENTS = memory.data(DIRECTION_COUNT * sizeof<i32>(), sizeof<v128>());

/** `steps` are legal, and `span` is the query's. The result holds until the next call. */
export function jumpFrom(passability: Passability, origin: u32, steps: u32, span: i32): Junction {
  const junction = changetype<Junction>(LATEST);
  const extents = changetype<Slab<i32>>(EXTENTS);
  const isLong = span >= LONG_SPAN;
  const reach = isLong ? LONGEST_SCAN : LONG_SPAN;
  const sweeps = passability.rule === DiagonalRule.Never ? STRAIGHTS & ~HORIZONTALS : DIAGONALS;
  v128.store(EXTENTS, i32x4.splat(0));
  v128.store(EXTENTS, i32x4.splat(0), sizeof<v128>());

  junction.swept = 0;
  let count = 0;
  for (let rest = steps & ~sweeps; rest !== 0; rest &= rest - 1) {
    const direction = <i32>ctz(rest);
    const lane = passability.lane(direction);
    const from = lane.bitOf(origin);
    const stops = lane.stops;
    const distance = inline.always(distanceToStop(stops, from, reach));
    extents.set(direction, distance);
    junction.landing(count).set(origin + distance * strideOf(direction), 0, distance, direction);
    count += i32(lane.open.has(from + distance));
  }
  for (let rest = steps & sweeps; rest !== 0; rest &= rest - 1) {
    const direction = <i32>ctz(rest);
    const toCut = LONGEST_SWEEP - ((yOf(origin) * stepY(direction)) & (LONGEST_SWEEP - 1));
    const lastStep = isLong ? toCut : FEWEST_STEPS + span / SPAN_PER_STEP;
    count = inline.always(sweep(passability, origin, direction, lastStep, reach, count));
  }
  junction.origin = origin;
  junction.landingCount = <u16>count;
  junction.east = <u16>extents.get(EAST);
  junction.south = <u16>extents.get(SOUTH);
  junction.west = <u16>extents.get(WEST);
  junction.north = <u16>extents.get(NORTH);
  return junction;
}

/** Where the one jump from `origin` to `goal` turns from its sweep to its scan, or `NO_POSITION` if it is blocked. */
export function cornerOfJump(passability: Passability, origin: u32, goal: u32, longestSweep: i32): u32 {
  const dx = xOf(goal) - xOf(origin);
  const dy = yOf(goal) - yOf(origin);
  const isUpright = passability.rule === DiagonalRule.Never;
  const direction = directionOf(isUpright ? 0 : signOf(dx), signOf(dy));
  const swept = isUpright ? abs(dy) : min(abs(dx), abs(dy));
  if (swept > longestSweep) return NO_POSITION;

  const corner = shifted(origin, direction, swept);
  const scanned = stepsBetween(corner, goal);
  const lane = passability.lane(directionBetween(corner, goal));
  for (let seen = 0; seen < scanned; seen += READ_AHEAD) {
    const openCount = <i32>ctz(~lane.open.ahead(lane.bitOf(corner) + 1 + seen));
    if (openCount < min(scanned - seen, READ_AHEAD)) return NO_POSITION;
  }
  const stride = passability.neighbour(0, direction);
  for (let steps = 0, cell = passability.cellOf(origin); steps < swept; steps++, cell += stride) {
    if ((passability.legalSteps(cell) & (1 << direction)) === 0) return NO_POSITION;
  }
  return corner;
}

/** Adds to `earlierCount` landings, and returns how many there then are. */
function sweep(
  passability: Passability,
  origin: u32,
  direction: i32,
  lastStep: i32,
  reach: i32,
  earlierCount: i32,
): i32 {
  const junction = changetype<Junction>(LATEST);
  const dx = stepX(direction);
  const dy = stepY(direction);
  const slant = i32(isDiagonal(direction));
  const left = turn(direction, slant - QUARTER_TURN);
  const right = turn(direction, QUARTER_TURN - slant);
  const leftLane = passability.lane(left);
  const rightLane = passability.lane(right);
  const halts = leftLane.halts;
  const leftOpen = leftLane.open;
  const leftStops = leftLane.stops;
  const leftStep = leftLane.offset(dx, dy);
  const rightOpen = rightLane.open;
  const rightStops = rightLane.stops;
  const rightStep = rightLane.offset(dx, dy);
  const rule = passability.rule;
  const cutsCorners = rule === DiagonalRule.OneOpen || rule === DiagonalRule.Always;
  const neededAhead: u64 = rule === DiagonalRule.BothOpen ? NEXT_CELL : 0;
  const stride = strideOf(direction);
  const leftStride = strideOf(left);
  const rightStride = strideOf(right);

  let leftBit = leftLane.bitOf(origin);
  let rightBit = rightLane.bitOf(origin);
  let position = origin;
  let leftReach = 0;
  let rightReach = 0;
  let count = earlierCount;
  let steps = 0;
  for (let isLast = false; !isLast; ) {
    leftBit += leftStep;
    rightBit += rightStep;
    position += stride;
    const leftCells = leftOpen.ahead(leftBit);
    const rightCells = rightOpen.ahead(rightBit);
    if ((leftCells & OWN_CELL) === 0) break;
    isLast = (~(leftCells & rightCells) & neededAhead) !== 0;
    let isJumpPoint = ++steps === lastStep;
    if (cutsCorners) {
      const onward = passability.moves.canonical(passability.window(passability.cellOf(position)), direction);
      isLast = (onward & (1 << direction)) === 0;
      if ((onward & ~((1 << left) | (1 << direction) | (1 << right))) !== 0) isJumpPoint = true;
    }
    if (isJumpPoint || (halts.exists && halts.has(leftBit))) {
      junction.landing(count++).set(position, steps, 0, direction);
      break;
    }
    // A landing is written either way and counted only if it is open, because that is too hard to predict.
    const leftDistance = inline.always(distanceToStop(leftStops, leftBit, reach));
    junction.landing(count).set(position + leftDistance * leftStride, steps, leftDistance, left);
    count += i32(inline.always(isOpenAt(leftOpen, leftBit, leftCells, leftDistance)));
    leftReach = larger(leftReach, leftDistance);
    const rightDistance = inline.always(distanceToStop(rightStops, rightBit, reach));
    junction.landing(count).set(position + rightDistance * rightStride, steps, rightDistance, right);
    count += i32(inline.always(isOpenAt(rightOpen, rightBit, rightCells, rightDistance)));
    rightReach = larger(rightReach, rightDistance);
  }
  extend(left, leftReach + slant * steps);
  extend(right, rightReach + slant * steps);
  extend(direction, steps);
  junction.swept += <u8>steps;
  return count;
}

/** It may stop short of the next stop once it is past `reach`. */
function distanceToStop(stops: Bitboard, from: i32, reach: i32): i32 {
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

function extend(direction: i32, distance: i32): void {
  const extents = changetype<Slab<i32>>(EXTENTS);
  extents.set(direction, larger(extents.get(direction), distance));
}

/** `max`, which some hosts would compile to a branch. */
function larger(one: i32, other: i32): i32 {
  return one - ((one - other) & -i32(one < other));
}
