// A map in a form that belongs to no library, so that each converts from the same source.
import { Grid, type Point } from "leapgrid";

export type MovementRule = "both-open" | "always" | "never";

export interface Terrain {
  readonly width: number;
  readonly height: number;
  /** Row-major, `Infinity` for a wall. */
  readonly costs: Float64Array;
}

export interface Query {
  readonly start: Point;
  readonly goal: Point;
}

export function pointAt(width: number, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function readTerrain(grid: Grid): Terrain {
  const { width, height } = grid;
  const costs = Float64Array.from({ length: width * height }, (_, index) => {
    const { x, y } = pointAt(width, index);
    return grid.isBlocked(x, y) ? Infinity : grid.getCost(x, y);
  });
  return { width, height, costs };
}

export function toGrid({ width, height, costs }: Terrain, diagonal: MovementRule, engine: Grid["engine"]): Grid {
  return Grid.fromArray(costs, width, height, { cost: (value) => value, diagonal, engine });
}

export function costAt({ width, height, costs }: Terrain, x: number, y: number): number {
  return x >= 0 && x < width && y >= 0 && y < height ? costs[y * width + x] : Infinity;
}

export function isWeighted({ costs }: Terrain): boolean {
  return costs.some((cost) => cost !== 1 && cost !== Infinity);
}

export function wallFlags({ costs }: Terrain): Uint8Array {
  return Uint8Array.from(costs, (cost) => Number(cost === Infinity));
}

export function toMatrix(rows: number, columns: number, valueAt: (row: number, column: number) => number): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => valueAt(row, column)));
}

/** A copy with walls all round `centre`. The cell itself stays open, so no library can refuse it at a glance. */
export function wallIn(terrain: Terrain, centre: Point): Terrain {
  const costs = terrain.costs.map((cost, index) => {
    const { x, y } = pointAt(terrain.width, index);
    return Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) === 1 ? Infinity : cost;
  });
  return { ...terrain, costs };
}
