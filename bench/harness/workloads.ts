// The maps and queries to time: generated, or read from a folder of Moving AI files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Point } from "leapgrid";
import { parseMovingAiMap, parseMovingAiScenario } from "leapgrid/formats";
import { type GeneratedMap, maze, plain, terrain } from "leapgrid/generate";
import { type MovementRule, pointAt, type Query, readTerrain, type Terrain } from "./terrain.js";

export interface Workload {
  readonly terrain: Terrain;
  readonly rule: MovementRule;
  readonly queries: readonly Query[];
  /** As many other queries, to put a grid to use without showing it `queries`. */
  readonly warmUps: readonly Query[];
}

/** Named before it is made, so that a filter skips the work. */
export interface WorkloadSource {
  readonly name: string;
  create(queryCount: number): Workload;
}

const SEED = 1;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const NOISE = { density: 0.25, obstacleSize: 1 };

interface Family {
  readonly label: string;
  readonly rule: MovementRule;
  generate(options: { width: number; height: number; seed: number; diagonal: MovementRule }): GeneratedMap;
}

export const OPEN: Family = {
  label: "open",
  generate: (options) => plain({ ...options, density: 0 }),
  rule: "both-open",
};
export const NOISY: Family = {
  label: "noisy",
  generate: (options) => plain({ ...options, ...NOISE }),
  rule: "both-open",
};
export const PLAIN: Family = { label: "plain", generate: plain, rule: "both-open" };
export const MAZE: Family = { label: "maze", generate: maze, rule: "both-open" };
export const WEIGHTED: Family = { label: "weighted terrain", generate: terrain, rule: "both-open" };

export function inFourDirections(family: Family): Family {
  return { ...family, label: `${family.label} 4-direction`, rule: "never" };
}

/** Multiples of an irrational number spread evenly over a list without a random generator. */
function scatter<Item>(items: readonly Item[], turn: number, stride: number): Item {
  return items[Math.floor(((turn * stride) % 1) * items.length)];
}

function generatedWorkload({ generate, rule }: Family, side: number, queryCount: number): Workload {
  const { grid, start, goal } = generate({ width: side, height: side, seed: SEED, diagonal: rule });
  const cells: Point[] = Array.from({ length: side * side }, (_, index) => pointAt(side, index));
  const reachable = cells.filter((cell) => grid.connected(start, cell));
  const scattered = Array.from({ length: 2 * queryCount - 1 }, (_, index) => ({
    start: scatter(reachable, index + 1, GOLDEN_RATIO),
    goal: scatter(reachable, index + 1, Math.SQRT2),
  }));
  const warmUps = scattered.splice(queryCount - 1);
  return { terrain: readTerrain(grid), rule, queries: [{ start, goal }, ...scattered], warmUps };
}

function movingAiWorkload(mapFile: string, queryCount: number): Workload {
  const rows = parseMovingAiScenario(readFileSync(`${mapFile}.scen`, "utf8"));
  const count = Math.min(queryCount, rows.length);
  // Rows usually run from short to long. Take one from each equal slice, longest first.
  const pick = (share: number): Query[] =>
    Array.from({ length: count }, (_, slice) => rows[Math.floor(((slice + share) * rows.length) / count)]).reverse();
  const grid = parseMovingAiMap(readFileSync(mapFile, "utf8"));
  return { terrain: readTerrain(grid), rule: "both-open", queries: pick(0.5), warmUps: pick(0) };
}

export function generatedWorkloads(families: readonly Family[], sides: readonly number[]): WorkloadSource[] {
  return sides.flatMap((side) =>
    families.map((family) => ({
      name: `${family.label} ${side}x${side}`,
      create: (queryCount: number) => generatedWorkload(family, side, queryCount),
    })),
  );
}

export function movingAiWorkloads(folder: string): WorkloadSource[] {
  const files = readdirSync(folder).sort();
  return files
    .filter((file) => file.endsWith(".map") && files.includes(`${file}.scen`))
    .map((name) => ({ name, create: (queryCount: number) => movingAiWorkload(join(folder, name), queryCount) }));
}
