// Positions: a cell's x and y packed into one word, for records and results.
import { COORDINATE_BITS, COORDINATE_MASK } from "../protocol";
import { directionOf, signOf } from "./direction";

const ROW = 1 << COORDINATE_BITS;
const STRIDES = memory.data<i32>([1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, -ROW + 1, 0]);

export function positionOf(x: i32, y: i32): u32 {
  return (y << COORDINATE_BITS) | x;
}

export function xOf(position: u32): i32 {
  return position & COORDINATE_MASK;
}

export function yOf(position: u32): i32 {
  return position >>> COORDINATE_BITS;
}

/** The position some steps away in one direction. It must lie inside the grid. */
export function shifted(position: u32, direction: i32, steps: i32): u32 {
  return position + steps * strideOf(direction);
}

/** What one step adds to a position. */
export function strideOf(direction: i32): u32 {
  return load<u32>(direction * sizeof<u32>(), STRIDES);
}

/** Of the first step from one position towards another, or `NO_DIRECTION` if they are the same. */
export function directionBetween(from: u32, to: u32): i32 {
  return directionOf(signOf(xOf(to) - xOf(from)), signOf(yOf(to) - yOf(from)));
}

/** The fewest steps between two positions, if diagonal ones count. */
export function stepsBetween(from: u32, to: u32): i32 {
  return max(abs(xOf(to) - xOf(from)), abs(yOf(to) - yOf(from)));
}
