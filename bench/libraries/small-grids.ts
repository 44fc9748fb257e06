// Building a small grid and finding one path on it, where fixed costs decide.
import { leapgridEveryCell } from "../contenders/leapgrid.js";
import { PEERS } from "../contenders/peers.js";
import { areOptimal } from "../harness/judge.js";
import { formatRatio, formatTiming, formatVerdicts } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import { toGrid } from "../harness/terrain.js";
import { generatedWorkloads, MAZE, NOISY, OPEN, WEIGHTED, type Workload } from "../harness/workloads.js";
import { Course } from "./course.js";

const SIDE = 32;
const SHORT_STEPS = 6;

/** The same queries, each cut off after its first few steps. */
function shorten(workload: Workload): Workload {
  const grid = toGrid(workload.terrain, workload.rule, "reference");
  const queries = workload.queries.map(({ start, goal }) => ({
    start,
    goal: grid.findPath(start, goal)?.points[SHORT_STEPS] ?? goal,
  }));
  return { ...workload, queries };
}

function compare(label: string, workload: Workload, seconds: number): Row {
  const course = new Course(workload, seconds);
  const ours = course.withLoading(leapgridEveryCell, workload.rule);
  const theirs = PEERS.map((peer) => {
    const rule = peer.ruleFor(workload);
    return rule && course.withLoading(peer, rule);
  });
  const fastest = Math.min(...theirs.map((timing) => timing?.seconds ?? Infinity));
  const times = [ours, ...theirs].map((timing) => (timing ? formatTiming(timing) : ""));
  return {
    cells: [label, ...times, formatRatio(fastest, ours.seconds), formatVerdicts(ours.verdicts)],
    isRight: areOptimal(ours.verdicts),
  };
}

export function smallGridsTable({ queries, seconds }: Settings): Table {
  return {
    title: "Small grids",
    caption:
      "Building a grid and finding one path, in µs. Speed-up is over the fastest peer: below 1×, that peer wins.",
    columns: [
      ...textColumns("Map", "Path"),
      ...numberColumns("leapgrid", ...PEERS.map(({ name }) => name), "Speed-up"),
      ...textColumns("leapgrid's paths"),
    ],
    sections: generatedWorkloads([OPEN, NOISY, MAZE, WEIGHTED], [SIDE]).map(({ name, create }) => ({
      name,
      measure() {
        const workload = create(queries);
        return [
          compare("scattered ends", workload, seconds),
          compare(`${SHORT_STEPS} steps`, shorten(workload), seconds),
        ];
      },
    })),
  };
}
