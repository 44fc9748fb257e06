// What has been drawn on a map. The page and the worker each replay it, and so agree on every cell.
import type { Point, Rect } from "leapgrid";
import type { Size } from "./geometry.js";

/** The cost that each paint gives a cell. */
export const PAINTS = { wall: Infinity, grass: 4, mud: 8, erase: 1 };
export type Paint = keyof typeof PAINTS;

export const MAX_BRUSH_SIZE = 40;

/** A square brush, dragged in straight lines through `points`. */
export interface Stroke {
  readonly paint: Paint;
  readonly size: number;
  readonly points: Point[];
}

export function isPaint(name: string): name is Paint {
  return Object.hasOwn(PAINTS, name);
}

/** The cells under a brush that is held on `cell`. */
export function brushAt({ x, y }: Point, size: number): Rect {
  const reach = Math.floor((size - 1) / 2);
  return { x: x - reach, y: y - reach, width: size, height: size };
}

/** The cells of the map that a stroke covers, as rectangles one row high. */
export function* spansOf({ points, size }: Stroke, map: Size): Generator<Rect> {
  for (const [index, to] of points.entries()) {
    for (const [y, { left, right }] of sweep(points[index - 1] ?? to, to, size)) {
      const x = Math.max(left, 0);
      const width = Math.min(right, map.width) - x;
      if (y >= 0 && y < map.height && width > 0) yield { x, y, width, height: 1 };
    }
  }
}

/** For each row, the columns that the brush passes over. `right` is the first that it does not. */
function sweep(from: Point, to: Point, size: number): Map<number, { left: number; right: number }> {
  const rows = new Map<number, { left: number; right: number }>();
  for (const cell of cellsBetween(from, to)) {
    const { x, y: top } = brushAt(cell, size);
    for (let y = top; y < top + size; y++) {
      const { left, right } = rows.get(y) ?? { left: x, right: x };
      rows.set(y, { left: Math.min(left, x), right: Math.max(right, x + size) });
    }
  }
  return rows;
}

/** A line without diagonal steps, so that no movement rule lets a path slip through a thin wall. */
function* cellsBetween(from: Point, to: Point): Generator<Point> {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const steps = Math.abs(across) + Math.abs(down);
  yield from;
  for (let step = 1; step <= steps; step++) {
    const stepsAcross = Math.round((step * Math.abs(across)) / steps);
    yield { x: from.x + Math.sign(across) * stepsAcross, y: from.y + Math.sign(down) * (step - stepsAcross) };
  }
}
