import type { Point } from "leapgrid";
import type { MovementRule, Query, Terrain } from "../harness/terrain.js";
import type { Workload } from "../harness/workloads.js";

/** Converts a library's own result to points from start to goal. It is called outside the timer. */
export type Answer = () => readonly Point[] | null;

export type Search = (query: Query) => Answer;

export interface Contender {
  readonly name: string;
  /** The supported rule nearest to the workload's, or `null` if the library cannot search this map. */
  ruleFor(workload: Workload): MovementRule | null;
  /** Converts the map to the library's input, untimed. The function it returns is timed as loading. */
  loaderFor(terrain: Terrain, rule: MovementRule): () => Search;
  /** For a library that learns from its searches. Each call of the result gives a map that has seen none. */
  copierFor?(terrain: Terrain, rule: MovementRule): () => Search;
}
