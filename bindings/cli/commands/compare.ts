import type { GeneratedMap } from "../../generate/index.js";
import type { AlgorithmName, Point } from "../../index.js";
import { ALGORITHMS } from "../../model/names.js";
import { type GridFlags, openMap } from "../io/files.js";
import { formatPoint } from "../io/report.js";
import { ExitCode, type Io } from "../io/streams.js";
import { chooseEnds } from "../measure/ends.js";
import { excessOver, formatTrials, runTrial, runWeightTrials } from "../measure/trial.js";

/** The flags of `leapgrid compare`. */
export interface CompareFlags extends Omit<GridFlags, "engine"> {
  readonly from?: Point;
  readonly to?: Point;
  readonly json?: boolean;
}

const BASELINE: AlgorithmName = "dijkstra";

/** Runs each algorithm that suits a map on one query, and prints their figures side by side. */
export function compare(mapFile: string, flags: CompareFlags, io: Io): ExitCode {
  const grid = openMap(mapFile, flags);
  const ends = chooseEnds(grid, flags.from, flags.to);
  const journey = `from ${formatPoint(ends.start)} to ${formatPoint(ends.goal)}`;
  if (!grid.connected(ends.start, ends.goal)) {
    io.stdout.write(`${flags.json ? JSON.stringify({ found: false, ...ends }) : `no path ${journey}`}\n`);
    return ExitCode.Failed;
  }

  const map = { grid, ...ends };
  const rivals = (Object.keys(ALGORITHMS) as AlgorithmName[]).filter((algorithm) => algorithm !== BASELINE);
  const skipped = rivals.filter((algorithm) => isRefused(algorithm, map));
  const algorithms = [BASELINE, ...rivals.filter((algorithm) => !skipped.includes(algorithm))];
  const trials = [...algorithms.map((algorithm) => runTrial(algorithm, map, { algorithm })), ...runWeightTrials(map)];
  if (flags.json) {
    const results = trials.map((trial) => ({ ...trial, excess: excessOver(trials[0], trial) }));
    io.stdout.write(`${JSON.stringify({ found: true, ...ends, results, skipped })}\n`);
  } else {
    io.stdout.write(`${grid.width}x${grid.height}, ${journey}\n\n${formatTrials(trials)}`);
    if (skipped.length > 0) io.stdout.write(`\nNot for this map: ${skipped.join(", ")}\n`);
  }
  return ExitCode.Ok;
}

/** The library alone knows what suits a grid, so it is asked with a query that needs no search. */
function isRefused(algorithm: AlgorithmName, { grid, start }: GeneratedMap): boolean {
  try {
    grid.findPath(start, start, { algorithm });
    return false;
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}
