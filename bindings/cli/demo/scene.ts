import type { GeneratedMap } from "../../generate/index.js";
import type { FindPathOptions, Grid, Path } from "../../index.js";

/** What the demo shows for one map. */
export interface Scene {
  /** The lines of figures. */
  readonly figures: string;
  /** What the picture shows. */
  readonly caption: string;
  readonly grid: Grid;
  readonly path: Path | null;
}

/** The grid and the traced path of a scene's picture. */
export function traceSearch(
  { grid, start, goal }: GeneratedMap,
  options: FindPathOptions,
): Pick<Scene, "grid" | "path"> {
  return { grid, path: grid.findPath(start, goal, { ...options, trace: true }) };
}
