// Whether "auto" keeps up with the best algorithm that could have been named, and whether preparing pays.

import type { Contender } from "../contenders/contender.js";
import { leapgrid, leapgridPrepared, leapgridWith, NAMED_ALGORITHMS } from "../contenders/leapgrid.js";
import { areOptimal } from "../harness/judge.js";
import { formatRatio, formatTiming, formatVerdicts } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import {
  generatedWorkloads,
  inFourDirections,
  MAZE,
  NOISY,
  OPEN,
  PLAIN,
  WEIGHTED,
  type Workload,
} from "../harness/workloads.js";
import { Course, type QueryTiming } from "./course.js";

const SIDES = [64, 512];
/** Which search wins varies from query to query, and no slow peer is waited for here. */
const QUERIES_MULTIPLE = 16;
const FAMILIES = [OPEN, PLAIN, NOISY, MAZE, WEIGHTED].flatMap((family) => [family, inFourDirections(family)]);

function compare(workload: Workload, seconds: number): Row {
  const course = new Course(workload, seconds);
  const timeUnseen = (contender: Contender): QueryTiming => course.unseen(contender, workload.rule) as QueryTiming;
  const [auto, prepared] = [leapgrid, leapgridPrepared].map(timeUnseen);
  const named = NAMED_ALGORITHMS.flatMap((algorithm) => {
    const contender = leapgridWith(algorithm);
    return contender.ruleFor(workload) ? [{ algorithm, ...timeUnseen(contender) }] : [];
  });
  const [best] = named.sort((a, b) => a.seconds - b.seconds);
  const verdicts = [auto, prepared, ...named].flatMap((timing) => timing.verdicts);
  return {
    cells: [
      formatTiming(auto),
      `${best.algorithm} ${formatTiming(best)}`,
      formatRatio(auto.seconds, best.seconds),
      formatTiming(prepared),
      formatRatio(prepared.seconds, auto.seconds),
      formatVerdicts(verdicts),
    ],
    isRight: areOptimal(verdicts),
  };
}

export function defaultsTable({ sizes = SIDES, queries, seconds }: Settings): Table {
  return {
    title: "Defaults",
    caption:
      `The mean of ${QUERIES_MULTIPLE * queries} unseen queries, in µs: ` +
      '`"auto"` beside the fastest named exact algorithm, and after `prepare()`.',
    columns: [
      ...textColumns("Map"),
      ...numberColumns("auto", "Fastest named", "auto / named", "Prepared", "Prepared / auto"),
      ...textColumns("Paths"),
    ],
    sections: generatedWorkloads(FAMILIES, sizes).map(({ name, create }) => ({
      name,
      measure: () => [compare(create(QUERIES_MULTIPLE * queries), seconds)],
    })),
  };
}
