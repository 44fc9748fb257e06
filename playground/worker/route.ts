// Runs one search, and times it.
import type { FindPathOptions, Grid, Path, PathStats } from "leapgrid";
import type { Ends } from "../scene/geometry.js";
import type { SearchSettings } from "../scene/settings.js";

/** A browser's clock is coarse, so a quick search is timed in batches of this length. */
const BATCH_MS = 2;
/** Batches go on for this long in all. A slower search is timed by its one run. */
const TIMING_MS = 20;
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
    return {
      kind: "route",
      ...path.stats,
      waypoints: Int32Array.from(path.waypoints, ({ x, y }) => y * grid.width + x),
      cost: path.cost,
      turns: Math.max(path.waypoints.length - END_COUNT, 0),
      milliseconds: firstRun < TIMING_MS ? bestTime(() => search(grid, query)) : firstRun,
      isReplayable: path.stats.expanded <= MAX_REPLAY_STEPS,
      isPrepared: grid.prepared,
      isSetAside: query.prepare && !grid.prepared && grid.engine === "wasm",
    };
  } catch (error) {
    if (error instanceof RangeError) return { kind: "refusal", reason: error.message };
    throw error;
  }
}

/** The time of one run in the quickest batch, which leaves out compilation and stray pauses. */
function bestTime(action: () => void): number {
  let best = Infinity;
  const deadline = performance.now() + TIMING_MS;
  do {
    const began = performance.now();
    let runs = 0;
    for (; runs === 0 || performance.now() - began < BATCH_MS; runs++) action();
    best = Math.min(best, (performance.now() - began) / runs);
  } while (performance.now() < deadline);
  return best;
}
