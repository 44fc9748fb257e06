// The eight steps, clockwise from east. Even ones are straight, and a set of directions is a byte.
//
//   5 6 7
//   4 . 0
//   3 2 1
import { NO_HEADING } from "../protocol";

export const EAST = 0;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 6;
export const DIRECTION_COUNT = 8;
/** How a search arrives at its root. */
export const NO_DIRECTION = NO_HEADING;

export const STRAIGHTS: u32 = 0b01010101;
export const DIAGONALS: u32 = 0b10101010;
export const HORIZONTALS: u32 = (1 << EAST) | (1 << WEST);

/** Turns, in eighths of a circle. */
export const QUARTER_TURN = 2;
export const HALF_TURN = 4;

const STEP_X = memory.data<i8>([1, 1, 0, -1, -1, -1, 0, 1]);
const STEP_Y = memory.data<i8>([0, 1, 1, 1, 0, -1, -1, -1]);

const DIRECTION_BY_STEP = memory.data<u8>([5, 6, 7, 4, <u8>NO_DIRECTION, 0, 3, 2, 1]);
const STEPS_PER_AXIS = 3;

/** `dx` and `dy` are -1, 0 or 1. */
export function directionOf(dx: i32, dy: i32): i32 {
  return load<u8>((dy + 1) * STEPS_PER_AXIS + dx + 1, DIRECTION_BY_STEP);
}

export function stepX(direction: i32): i32 {
  return load<i8>(direction, STEP_X);
}

export function stepY(direction: i32): i32 {
  return load<i8>(direction, STEP_Y);
}

export function isDiagonal(direction: i32): bool {
  return (direction & 1) !== 0;
}

/** Clockwise by some eighths of a circle, or the other way if they are negative. */
export function turn(direction: i32, eighths: i32): i32 {
  return (direction + eighths) & (DIRECTION_COUNT - 1);
}

/** Turns every direction of a set. */
export function turnAll(directions: u32, eighths: i32): u32 {
  const shifted = directions << turn(0, eighths);
  return (shifted | (shifted >> DIRECTION_COUNT)) & (STRAIGHTS | DIAGONALS);
}

export function signOf(value: i32): i32 {
  return i32(value > 0) - i32(value < 0);
}
