// The checks that the debugging tools share.
import { wrongType } from "../checks/values.js";
import { Grid, Path } from "../index.js";

/** Throws unless `grid` is a grid. */
export function checkGrid(grid: Grid): void {
  if (!(grid instanceof Grid)) throw wrongType("grid", "a Grid", grid);
}

/** Throws unless `path` is absent, or a path that lies on `grid`. */
export function checkPath(grid: Grid, path: Path | null): void {
  if (path === null) return;
  if (!(path instanceof Path)) throw wrongType("path", "a Path or null", path);
  const stray = path.waypoints.find(({ x, y }) => !grid.contains(x, y));
  if (stray) throw new RangeError(`path must lie on the grid, but passes through ${stray.x},${stray.y}`);
}
