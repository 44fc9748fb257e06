// Runs one search, and times it.
import type { FindPathOptions, Grid, Path, PathStats } from "leapgrid";
import type { Ends } from "../scene/geometry.js";
import type { SearchSettings } from "../scene/settings.js";
import { refineTime } from "./timing.js";

/** A trace takes an object for each cell, and more of them than this would exhaust a phone. */
const MAX_REPLAY_STEPS = 2 ** 22;
/** The start and the goal: every other waypoint is a turn. */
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
    // The hierarchy builds its blocks on first use, which is not the cost of a search.
    if (query.algorithm === "hierarchical") search(grid, query);
    const began = performance.now();
    const path = search(grid, query);
    const firstRun = performance.now() - began;
    if (path === null) return { kind: "none" };
    const kindOfSearch = [path.stats.algorithm, query.weight > 1, query.smooth, grid.prepared].join();
    return {
      kind: "route",
      ...path.stats,
      waypoints: Int32Array.from(path.waypoints, ({ x, y }) => y * grid.width + x),
      cost: path.cost,
      turns: Math.max(path.waypoints.length - END_COUNT, 0),
      milliseconds: refineTime(() => search(grid, query), firstRun, kindOfSearch),
      isReplayable: path.stats.expanded <= MAX_REPLAY_STEPS,
      isPrepared: grid.prepared,
      isSetAside: query.prepare && !grid.prepared && grid.engine === "wasm",
    };
  } catch (error) {
    if (error instanceof RangeError) return { kind: "refusal", reason: error.message };
    throw error;
  }
}
