// Positions: a cell's x and y packed into one word, for records and results.
import { COORDINATE_BITS, COORDINATE_MASK } from "../protocol";

export function positionOf(x: i32, y: i32): u32 {
  return (y << COORDINATE_BITS) | x;
}

export function xOf(position: u32): i32 {
  return position & COORDINATE_MASK;
}

export function yOf(position: u32): i32 {
  return position >>> COORDINATE_BITS;
}
