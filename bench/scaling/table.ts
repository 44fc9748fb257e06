// Times each small job on maps of growing size, and checks its answer against the reference engine's on a small one.
import type { Grid } from "leapgrid";
import { plain } from "leapgrid/generate";
import { isSameCost } from "../harness/judge.js";
import { formatRatio, formatTiming } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import { perJob, type Timing, time, timeOnce } from "../harness/timing.js";
import { furnish, JOBS, type Job, MIN_SIDE, QUERIES_PER_JOB } from "./jobs.js";

const SIDES = [64, 512, 2000, 8192];

interface Outcome {
  readonly first: Timing;
  readonly later: Timing;
  readonly answers: readonly number[];
}

function createMap(side: number, engine: Grid["engine"]): Grid {
  const { grid } = plain({ width: side, height: side, engine });
  const corner = -Math.floor(side / 2);
  const centred = grid.clone({ origin: { x: corner, y: corner } });
  grid.dispose();
  furnish(centred);
  return centred;
}

function measure({ setUp, run }: Job, map: Grid, seconds: number): Outcome {
  const grid = map.clone();
  setUp?.(grid);
  const first = timeOnce(() => run(grid));
  const later = time(() => run(grid), seconds);
  grid.dispose();
  // The caption says that a first run is single, so it needs no mark.
  return {
    first: { ...first, isSingleRun: false },
    later: perJob(later, QUERIES_PER_JOB),
    answers: [first.result, later.result],
  };
}

function measureSide(side: number, seconds: number): (Outcome | undefined)[] {
  const map = createMap(side, "wasm");
  const outcomes = JOBS.map((job) => (side > (job.largestSide ?? Infinity) ? undefined : measure(job, map, seconds)));
  map.dispose();
  return outcomes;
}

function toRow(job: Job, outcomes: readonly (Outcome | undefined)[]): Row {
  const oracle = createMap(MIN_SIDE, "reference");
  job.setUp?.(oracle);
  const expected = job.run(oracle);
  const measured = outcomes.filter((outcome) => outcome !== undefined);
  const isRight = measured.every(({ answers }) => answers.every((answer) => isSameCost(answer, expected)));
  const times = outcomes.map((outcome) =>
    outcome ? `${formatTiming(outcome.later)} (${formatTiming(outcome.first)})` : "",
  );
  const growth =
    measured.length > 1 ? formatRatio(measured[measured.length - 1].later.seconds, measured[0].later.seconds) : "";
  return { cells: [job.name, ...times, growth, isRight ? "right" : "wrong"], isRight };
}

export function scalingTable({ sizes = SIDES, seconds }: Settings): Table {
  const sides = sizes.filter((side) => side >= MIN_SIDE);
  const measureAll = (): Row[] => {
    const bySide = sides.map((side) => measureSide(side, seconds));
    return JOBS.map((job, index) =>
      toRow(
        job,
        bySide.map((outcomes) => outcomes[index]),
      ),
    );
  };
  return {
    title: "Scaling",
    caption: "One edit and one short query, in µs. In brackets, a single run of the first two on a new grid.",
    columns: [
      ...textColumns("Map", "Before each query"),
      ...numberColumns(...sides.map((side) => `${side}²`), "Last / first size"),
      ...textColumns("Answer"),
    ],
    sections: sides.length > 0 ? [{ name: "plain", measure: measureAll }] : [],
  };
}
