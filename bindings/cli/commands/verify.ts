import type { MovingAiProblem } from "../../formats/index.js";
import type { FindPathOptions, Grid, Path, Point } from "../../index.js";
import { type GridFlags, openMap, readScenario } from "../io/files.js";
import { forEachWithProgress } from "../io/progress.js";
import { formatCost, formatPoint, formatTime } from "../io/report.js";
import { ExitCode, type Io } from "../io/streams.js";
import { timed } from "../measure/timing.js";
import { prepareWithProgress } from "./prepare.js";
import { findFlaw } from "./walk.js";

/** The flags of `leapgrid verify`. */
export interface VerifyFlags extends Omit<GridFlags, "diagonal" | "diagonalCost">, Pick<FindPathOptions, "algorithm"> {
  readonly prepare?: boolean;
  readonly json?: boolean;
}

interface Mismatch {
  readonly line: number;
  readonly start: Point;
  readonly goal: Point;
  readonly expected: number;
  readonly actual: number;
  readonly reason: string;
}

interface Verdict {
  readonly total: number;
  readonly matched: number;
  readonly milliseconds: number;
  readonly mismatches: readonly Mismatch[];
}

const MAX_LISTED_MISMATCHES = 10;

/** Solves every problem of a scenario, and compares the results with the published lengths. */
export function verify(mapFile: string, scenarioFile: string, flags: VerifyFlags, io: Io): ExitCode {
  const grid = openMap(mapFile, flags);
  if (grid.diagonal !== "both-open" || grid.diagonalCost !== Math.SQRT2) {
    throw new Error(
      `${mapFile}: scenarios assume diagonal both-open at cost √2, but this grid was saved with other moves`,
    );
  }
  if (grid.getLinks().length > 0) throw new Error(`${mapFile}: scenarios assume no links, but this grid has some`);
  const problems = readScenario(scenarioFile, grid);
  if (flags.prepare) prepareWithProgress(grid, io.stderr);
  const mismatches: Mismatch[] = [];
  let milliseconds = 0;
  forEachWithProgress(problems, io.stderr, (problem) => {
    const search = timed(() => grid.findPath(problem.start, problem.goal, { algorithm: flags.algorithm }));
    milliseconds += search.milliseconds;
    const mismatch = findMismatch(grid, problem, search.result);
    if (mismatch !== null) mismatches.push(mismatch);
  });
  const verdict = { total: problems.length, matched: problems.length - mismatches.length, milliseconds, mismatches };
  io.stdout.write(`${flags.json ? JSON.stringify(verdict) : describe(verdict)}\n`);
  return mismatches.length === 0 ? ExitCode.Ok : ExitCode.Failed;
}

function findMismatch(grid: Grid, problem: MovingAiProblem, path: Path | null): Mismatch | null {
  const { line, start, goal, cost: expected, tolerance } = problem;
  const actual = path?.cost ?? Infinity;
  const agrees = actual === expected || Math.abs(actual - expected) <= tolerance;
  const reason = agrees
    ? path && findFlaw(grid, path, start, goal)
    : `expected ${formatCost(expected)}, found ${formatCost(actual)}`;
  return reason === null ? null : { line, start, goal, expected, actual, reason };
}

function describe({ total, matched, milliseconds, mismatches }: Verdict): string {
  const lines = mismatches
    .slice(0, MAX_LISTED_MISMATCHES)
    .map(({ line, start, goal, reason }) => `line ${line}: ${formatPoint(start)} to ${formatPoint(goal)}: ${reason}`);
  if (mismatches.length > lines.length) lines.push(`and ${mismatches.length - lines.length} more: --json lists all`);
  return [...lines, `${matched} of ${total} problems match (${formatTime(milliseconds)} searching)`].join("\n");
}
