// The maps of the techniques table, in the order that they are printed.
import { formatRatio, formatTiming, formatVerdicts, percentage } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import { studyPatrols } from "./patrols.js";
import { studyMaze, studyMixed, studySmoothing, studyUniformHierarchy, studyWeights } from "./still-maps.js";
import { keepsPromise, type Trial } from "./trial.js";

interface Study {
  readonly name: string;
  /** The first trial is A*, which the others are set against. */
  run(budgetSeconds: number): Trial[];
}

const STUDIES: readonly Study[] = [
  { name: "plain 800x800", run: studySmoothing },
  { name: "maze 500x500", run: (budgetSeconds) => studyMaze("both-open", budgetSeconds) },
  { name: "maze 4-direction 500x500", run: (budgetSeconds) => studyMaze("never", budgetSeconds) },
  { name: "terrain 600x600", run: studyWeights },
  { name: "patrols 400x400", run: () => studyPatrols("uniform") },
  { name: "patrols weighted 400x400", run: () => studyPatrols("weighted") },
  { name: "mixed 2000x2000", run: studyMixed },
  { name: "mixed uniform 2000x2000", run: studyUniformHierarchy },
];

function toRows(trials: readonly Trial[]): Row[] {
  return trials.map((trial) => {
    const { name, timing, verdicts, note = "" } = trial;
    const meanExcess = verdicts.reduce((sum, { excess = 0 }) => sum + excess, 0) / verdicts.length;
    const speedUp = formatRatio(trials[0].timing.seconds, timing.seconds);
    return {
      cells: [name, formatTiming(timing), speedUp, percentage.format(meanExcess), formatVerdicts(verdicts), note],
      isRight: keepsPromise(trial),
    };
  });
}

export function techniquesTable({ seconds }: Settings): Table {
  return {
    title: "Techniques",
    caption: "One repeated query, or the mean tick among patrols. Speed-up is over leapgrid's own A*.",
    columns: [
      ...textColumns("Map", "Technique"),
      ...numberColumns("Time (µs)", "Speed-up", "Mean excess"),
      ...textColumns("Paths", "Notes"),
    ],
    sections: STUDIES.map(({ name, run }) => ({ name, measure: () => toRows(run(seconds)) })),
  };
}
