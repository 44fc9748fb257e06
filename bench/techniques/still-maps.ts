// The techniques that answer one query on a map that does not change.
import type { FindPathOptions } from "leapgrid";
import { type GeneratedMap, maze, mixed, plain, terrain } from "leapgrid/generate";
import { countTurns, HIERARCHICAL, WEIGHTS, warmUpHierarchy } from "../../dist/bindings/cli/measure/experiments.js";
import { judgePath, optimalCosts } from "../harness/judge.js";
import { figure, formatTiming } from "../harness/report.js";
import { type MovementRule, readTerrain } from "../harness/terrain.js";
import { time, timeOnce } from "../harness/timing.js";
import type { Trial } from "./trial.js";

type SearchTrial = Trial & { readonly turns: number };
type Runner = (name: string, options: FindPathOptions, timer?: typeof time) => SearchTrial;

function runnerFor(map: GeneratedMap, budgetSeconds: number, rule: MovementRule = "both-open"): Runner {
  const ground = readTerrain(map.grid);
  const [optimum] = optimalCosts({ terrain: ground, queries: [map] }, rule);
  return (name, options, timer = time) => {
    const { result, ...timing } = timer(() => {
      const path = map.grid.findPath(map.start, map.goal, options);
      // Waypoints are built on first use, so reading them belongs inside the timer.
      return { path, turns: path ? countTurns(path) : 0 };
    }, budgetSeconds);
    const allowedExcess = options.algorithm === "hierarchical" ? Infinity : (options.weight ?? 1) - 1;
    const verdicts = [judgePath(ground, rule, map, optimum, result.path)];
    return { name, timing, verdicts, allowedExcess, turns: result.turns };
  };
}

function runNamed(run: Runner, algorithms: readonly NonNullable<FindPathOptions["algorithm"]>[]): Trial[] {
  return algorithms.map((algorithm) => run(algorithm, { algorithm }));
}

function runHierarchy(run: Runner): Trial[] {
  warmUpHierarchy();
  return [run("hierarchical, first use", HIERARCHICAL, timeOnce), run("hierarchical, afterwards", HIERARCHICAL)];
}

export function studySmoothing(budgetSeconds: number): Trial[] {
  const run = runnerFor(plain(), budgetSeconds);
  return (["astar", "auto"] as const).flatMap((algorithm) => {
    const jagged = run(algorithm, { algorithm });
    const smooth = run(`${algorithm}, smooth`, { algorithm, smooth: true });
    const added = formatTiming({ ...smooth.timing, seconds: smooth.timing.seconds - jagged.timing.seconds });
    return [
      { ...jagged, note: `${jagged.turns} turns` },
      { ...smooth, note: `${smooth.turns} turns; adds ${added} µs` },
    ];
  });
}

export function studyMaze(diagonal: MovementRule, budgetSeconds: number): Trial[] {
  return runNamed(runnerFor(maze({ diagonal }), budgetSeconds, diagonal), ["astar", "jps"]);
}

export function studyWeights(budgetSeconds: number): Trial[] {
  const run = runnerFor(terrain(), budgetSeconds);
  return [1, ...WEIGHTS].map((weight) => run(`astar, weight ${weight}`, { algorithm: "astar", weight }));
}

export function studyMixed(budgetSeconds: number): Trial[] {
  const run = runnerFor(mixed(), budgetSeconds);
  return [...runNamed(run, ["astar", "bidirectional"]), ...runHierarchy(run)];
}

/** On uniform ground the hierarchy's real rival is `"auto"`, which is exact. */
export function studyUniformHierarchy(budgetSeconds: number): Trial[] {
  const run = runnerFor(mixed({ mix: { 1: 1 } }), budgetSeconds);
  const [astar, auto] = runNamed(run, ["astar", "auto"]);
  const hierarchy = runHierarchy(run).map((trial) => ({
    ...trial,
    note: `${figure.format(auto.timing.seconds / trial.timing.seconds)}× as fast as auto`,
  }));
  return [astar, auto, ...hierarchy];
}
