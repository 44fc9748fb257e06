// Measures one way of answering a query, and sets several side by side.
import type { GeneratedMap } from "../../generate/index.js";
import type { FindPathOptions, Path } from "../../index.js";
import { formatShare, formatSpeedup, formatTable, formatTime } from "../io/report.js";
import { countTurns, WEIGHTS } from "./experiments.js";
import { type Timed, timedWarm } from "./timing.js";

/** The figures of one search. */
interface Trial {
  readonly name: string;
  readonly cost: number;
  readonly distance: number;
  readonly expanded: number;
  readonly turns: number;
  readonly milliseconds: number;
}

const LENGTH_DECIMALS = 2;

/** Times the search between a map's ends, which must be connected. */
export function runTrial(
  name: string,
  { grid, start, goal }: GeneratedMap,
  options: FindPathOptions,
  time: (search: () => Path | null) => Timed<Path | null> = timedWarm,
): Trial {
  const { result, milliseconds } = time(() => grid.findPath(start, goal, options));
  if (result === null) throw new Error(`${name} found no path between cells that are connected`);
  const { cost, distance, stats } = result;
  return { name, cost, distance, expanded: stats.expanded, turns: countTurns(result), milliseconds };
}

/** A trial of A* at each of the `WEIGHTS`. */
export function runWeightTrials(map: GeneratedMap): Trial[] {
  return WEIGHTS.map((weight) => runTrial(`astar, weight ${weight}`, map, { algorithm: "astar", weight }));
}

/** The share by which a trial costs more than an exact one. Equal paths can differ by rounding, but never below 0. */
export function excessOver(exact: Trial, trial: Trial): number {
  return trial.cost > exact.cost ? trial.cost / exact.cost - 1 : 0;
}

/** A table of trials, with excess and speed measured against the first, which must be exact. */
export function formatTrials(trials: readonly Trial[]): string {
  const [baseline] = trials;
  return formatTable([
    ["search", "cost", "excess", "length", "turns", "expanded", "time", "speed"],
    ...trials.map((trial) => [
      trial.name,
      trial.cost.toFixed(LENGTH_DECIMALS),
      formatShare(excessOver(baseline, trial)),
      trial.distance.toFixed(LENGTH_DECIMALS),
      String(trial.turns),
      String(trial.expanded),
      formatTime(trial.milliseconds),
      formatSpeedup(trial.milliseconds, baseline.milliseconds),
    ]),
  ]);
}
