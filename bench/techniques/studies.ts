// The maps of the techniques table, in the order that they are printed.
import { studyPatrols } from "./patrols.js";
import { studyMaze, studyMixed, studySmoothing, studyUniformHierarchy, studyWeights } from "./still-maps.js";
import type { Trial } from "./trial.js";

export interface Study {
  readonly name: string;
  /** The first trial is A*, which the others are set against. */
  run(budgetSeconds: number): Trial[];
}

export const STUDIES: readonly Study[] = [
  { name: "plain 800x800", run: studySmoothing },
  { name: "maze 500x500", run: (budgetSeconds) => studyMaze("both-open", budgetSeconds) },
  { name: "maze 4-direction 500x500", run: (budgetSeconds) => studyMaze("never", budgetSeconds) },
  { name: "terrain 600x600", run: studyWeights },
  { name: "patrols 400x400", run: () => studyPatrols("uniform") },
  { name: "patrols weighted 400x400", run: () => studyPatrols("weighted") },
  { name: "mixed 2000x2000", run: studyMixed },
  { name: "mixed uniform 2000x2000", run: studyUniformHierarchy },
];
