// What the tests of the public API share.
import { type EngineName, Grid, type GridOptions, type Point } from "../../bindings/index.js";

export const ENGINES: readonly EngineName[] = ["wasm", "reference"];

export function at(x: number, y: number): Point {
  return { x, y };
}

/** Lets a test pass what the types forbid, as a JavaScript caller can. */
export function untyped(value: unknown): never {
  return value as never;
}

/** A grid from a picture whose rows are split by "/". */
export function draw(picture: string, options: GridOptions<string>): Grid {
  return Grid.fromText(picture.replaceAll("/", "\n"), options);
}

function mapCells<Result>(grid: Grid, read: (x: number, y: number) => Result): Result[][] {
  const { width, height, origin } = grid;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => read(origin.x + x, origin.y + y)),
  );
}

export function costsOf(grid: Grid): number[][] {
  return mapCells(grid, (x, y) => grid.getCost(x, y));
}

export function blockedOf(grid: Grid): boolean[][] {
  return mapCells(grid, (x, y) => grid.isBlocked(x, y));
}
