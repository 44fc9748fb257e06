// The patrolled map as plain data, so that every strategy meets the same edits and the generator is never timed.
import type { Grid, Point } from "leapgrid";
import { patrols } from "leapgrid/generate";
import { MAX_TICKS, patrolsOnTerrain } from "../../dist/bindings/cli/measure/experiments.js";
import { type MovementRule, pointAt, type Query, readTerrain, type Terrain, toGrid } from "../harness/terrain.js";

export type Ground = "uniform" | "weighted";

export interface Edit extends Point {
  readonly blocked: boolean;
}

export interface PatrolScript extends Query {
  /** The walls and costs, without the patrols. */
  readonly terrain: Terrain;
  /** The patrols' cells before the first tick. */
  readonly placement: readonly Edit[];
  readonly ticks: readonly (readonly Edit[])[];
}

export const RULE: MovementRule = "both-open";

export function recordPatrols(ground: Ground): PatrolScript {
  const { grid, start, goal, tick } = ground === "weighted" ? patrolsOnTerrain() : patrols();
  const { width, height } = grid;
  const placement: Edit[] = [];
  const costs = readTerrain(grid).costs.map((cost, index) => {
    const { x, y } = pointAt(width, index);
    if (grid.getCost(x, y) === Infinity) return Infinity;
    if (cost === Infinity) placement.push({ x, y, blocked: true });
    return grid.getCost(x, y);
  });

  const edits: Edit[] = [];
  grid.onEdit(({ method, args }) => {
    if (method !== "setBlocked") return;
    const [x, y, blocked] = args;
    edits.push({ x, y, blocked });
  });
  const ticks = Array.from({ length: MAX_TICKS }, () => {
    tick();
    return edits.splice(0);
  });
  return { terrain: { width, height, costs }, start, goal, placement, ticks };
}

export function applyEdits(grid: Grid, edits: readonly Edit[]): void {
  for (const { x, y, blocked } of edits) grid.setBlocked(x, y, blocked);
}

/** A fresh grid as it stands before the first tick. */
export function stage(script: PatrolScript, engine: Grid["engine"]): Grid {
  const grid = toGrid(script.terrain, RULE, engine);
  applyEdits(grid, script.placement);
  return grid;
}
