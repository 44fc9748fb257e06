// leapgrid beside its peers, on maps that are already loaded.
import type { Contender } from "../contenders/contender.js";
import {
  leapgrid,
  leapgridEveryCell,
  leapgridPrepared,
  leapgridReference,
  leapgridWith,
  type NamedAlgorithm,
} from "../contenders/leapgrid.js";
import { PEERS } from "../contenders/peers.js";
import { areOptimal } from "../harness/judge.js";
import { formatRatio, formatTiming, formatVerdicts } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import {
  generatedWorkloads,
  inFourDirections,
  MAZE,
  movingAiWorkloads,
  PLAIN,
  WEIGHTED,
} from "../harness/workloads.js";
import { type MapResult, type Measurement, measure } from "./measure.js";

const SIDES = [64, 512];
const FAMILIES = [PLAIN, MAZE, inFourDirections(PLAIN), inFourDirections(MAZE), WEIGHTED];

interface Comparison {
  readonly contenders: readonly Contender[];
  /** Moving AI files, to use instead of generated maps. */
  readonly folder?: string;
  onMeasured(result: MapResult): void;
}

export function allContenders(algorithms: readonly NamedAlgorithm[]): Contender[] {
  return [leapgrid, leapgridEveryCell, leapgridPrepared, ...algorithms.map(leapgridWith), leapgridReference, ...PEERS];
}

function toRows(measurements: readonly Measurement[]): Row[] {
  const querySeconds = measurements.map(({ unseen, repeated }) => (unseen ?? repeated).seconds);
  return measurements.map(({ contender, rule, unseen, repeated, load, unreachable, verdicts }, index) => ({
    cells: [
      contender.name,
      rule,
      unseen ? formatTiming(unseen) : "",
      formatTiming(repeated),
      formatRatio(querySeconds[index], querySeconds[0]),
      formatTiming(load),
      formatTiming(unreachable),
      formatVerdicts(verdicts),
    ],
    isRight: PEERS.includes(contender) || areOptimal(verdicts),
  }));
}

export function librariesTable(
  { sizes = SIDES, queries, seconds }: Settings,
  { contenders, folder, onMeasured }: Comparison,
): Table {
  const sources = folder ? movingAiWorkloads(folder) : generatedWorkloads(FAMILIES, sizes);
  return {
    title: "Libraries",
    caption: `Times in µs. A query's is the mean of ${queries}. Relative uses the unseen time where there is one.`,
    columns: [
      ...textColumns("Map", "Library", "Diagonal"),
      ...numberColumns("Unseen query", "Repeated query", "Relative", "Load", "No path"),
      ...textColumns("Paths"),
    ],
    sections: sources.map(({ name, create }) => ({
      name,
      measure() {
        const workload = create(queries);
        const measurements = measure(workload, contenders, seconds);
        onMeasured({ name, workload, measurements });
        return toRows(measurements);
      },
    })),
  };
}
