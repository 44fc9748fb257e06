// Lays routes out by column, because `postMessage` is slow for each object and quick for each number.
import { isObject, wrongType } from "../checks/values.js";
import type { Position, Route } from "../model/engine.js";
import type { Point } from "../model/types.js";

/** What `Path.pack` returns. Its layout is not part of the public API. */
export interface PackedPaths {
  /** How many waypoints each path has: 0 for `null`. */
  readonly lengths: Int32Array;
  /** The waypoints of all the paths, end to end. */
  readonly waypoints: Int32Array;
  /** The origin of each path's grid, leaving out each `null`. */
  readonly origins: readonly Point[];
  /** Everything else about the paths, leaving out each `null`. */
  readonly columns: readonly Column[];
}

/** One field of every route. */
type Column = readonly [name: string, values: readonly unknown[]];

export function packRoutes<Path>(
  paths: readonly (Path | null)[],
  open: (path: Path, index: number) => { route: Route; origin: Point },
): PackedPaths {
  if (!Array.isArray(paths)) throw wrongType("paths", "an array", paths);
  const lengths = new Int32Array(paths.length);
  const routes: Route[] = [];
  const origins: Point[] = [];
  paths.forEach((path, i) => {
    if (path === null) return;
    const { route, origin } = open(path, i);
    lengths[i] = route.waypoints.length;
    routes.push(route);
    origins.push(origin);
  });
  const waypoints = new Int32Array(lengths.reduce((sum, length) => sum + length, 0));
  let end = 0;
  for (const route of routes) {
    for (const position of route.waypoints) waypoints[end++] = position;
  }
  const names = Object.keys(routes[0] ?? {}).filter((name) => name !== "waypoints") as (keyof Route)[];
  const columns = names.map((name): Column => [name, routes.map((route) => route[name])]);
  return { lengths, waypoints, origins, columns };
}

export function unpackRoutes<Path>(
  packed: PackedPaths,
  toPath: (route: Route, origin: Point) => Path,
): (Path | null)[] {
  if (!isObject(packed) || !ArrayBuffer.isView(packed.lengths)) {
    throw wrongType("packed", "what Path.pack returned, or a structured clone of it", packed);
  }
  let row = 0;
  let next = 0;
  return Array.from(packed.lengths, (length) => {
    if (length === 0) return null;
    const waypoints = new Array<Position>(length);
    for (let i = 0; i < length; i++) waypoints[i] = packed.waypoints[next++];
    const route: Record<string, unknown> = { waypoints };
    for (const [name, values] of packed.columns) route[name] = values[row];
    return toPath(route as unknown as Route, packed.origins[row++]);
  });
}
