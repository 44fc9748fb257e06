// Runs one search, and times it.
import type { FindPathOptions, Grid, Path, PathStats } from "leapgrid";
import type { Ends } from "../model/geometry.js";
import type { SearchSettings } from "../model/settings.js";
import { timed } from "./timing.js";

/** A trace takes an object for each cell, and more of them than this would exhaust a phone. */
const MAX_REPLAY_STEPS = 2 ** 22;
/** A leg's first and last cell: every other waypoint is a turn. */
const END_COUNT = 2;

export type Query = Ends & SearchSettings;

export interface Route extends PathStats {
  readonly kind: "route";
  /** Row-major indices. */
  readonly waypoints: Int32Array;
  readonly cost: number;
  readonly turns: number;
  readonly milliseconds: number;
  readonly isReplayable: boolean;
  readonly isPrepared: boolean;
  /** An edit has made the prepared data useless. The reference engine never had any. */
  readonly isSetAside: boolean;
}

export type Outcome = Route | { readonly kind: "none" } | { readonly kind: "refusal"; readonly reason: string };

export function search(grid: Grid, query: Query, more?: FindPathOptions): Path | null {
  const { start, goal, prepare: _, ...options } = query;
  return grid.findPath(start, goal, { ...options, ...more });
}

export function findRoute(grid: Grid, query: Query): Outcome {
  try {
    // What the hierarchy and a large unit build on first use is not the cost of a search.
    if (query.algorithm === "hierarchical") search(grid, query);
    else if (query.size > 1) grid.connected(query.start, query.goal, { size: query.size });
    const kindOf = (found: Path | null): string =>
      [found?.stats.algorithm, query.weight > 1, query.smooth, grid.prepared].join();
    const { result: path, milliseconds } = timed(() => search(grid, query), kindOf);
    if (path === null) return { kind: "none" };
    return {
      kind: "route",
      ...path.stats,
      waypoints: Int32Array.from(path.waypoints, ({ x, y }) => y * grid.width + x),
      cost: path.cost,
      turns: path.legs.reduce((turns, leg) => turns + Math.max(leg.length - END_COUNT, 0), 0),
      milliseconds,
      isReplayable: path.stats.expanded <= MAX_REPLAY_STEPS,
      isPrepared: grid.prepared,
      isSetAside: query.prepare && !grid.prepared && grid.engine === "wasm",
    };
  } catch (error) {
    if (error instanceof RangeError) return { kind: "refusal", reason: error.message };
    throw error;
  }
}
