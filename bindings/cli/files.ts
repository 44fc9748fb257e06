import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type MovingAiProblem, parseMovingAiMap, parseMovingAiScenario } from "../formats/index.js";
import { Grid, type GridOptions } from "../index.js";
import { MAGIC } from "../serialization/format.js";
import { describeError } from "./io.js";

/** The grid options that flags can set. */
export type GridFlags = Pick<GridOptions, "diagonal" | "diagonalCost" | "engine">;

/** A text picture holds no letters, so any of these words marks a Moving AI map, even one with a damaged header. */
const MOVING_AI_HEADER = /^\s*(type|height|width|map)\b/;

/** Reads a serialized grid, a Moving AI map or a text picture, told apart by their content. */
export function readMap(file: string, { diagonal, diagonalCost, engine }: GridFlags): Grid {
  const options = { diagonal, diagonalCost, engine };
  // Tried first on their own, so that a bad flag is not blamed on the file.
  new Grid(1, 1, options).dispose();
  return naming(file, () => {
    const bytes = readFileSync(file);
    if (bytes.toString("latin1", 0, MAGIC.length) === MAGIC) return openSerialized(bytes, options);
    const text = toText(bytes);
    return MOVING_AI_HEADER.test(text) ? parseMovingAiMap(text, options) : Grid.fromText(text, options);
  });
}

/** Reads a Moving AI scenario, and checks that it was made for a map of this grid's size. */
export function readScenario(file: string, { width, height }: Grid): MovingAiProblem[] {
  return naming(file, () => {
    const problems = parseMovingAiScenario(toText(readFileSync(file)));
    if (problems.length === 0) throw new Error("the scenario has no problems to verify");
    const misfit = problems.find((problem) => problem.width !== width || problem.height !== height);
    if (misfit) {
      throw new Error(`line ${misfit.line} is for a ${misfit.width}x${misfit.height} map, not ${width}x${height}`);
    }
    return problems;
  });
}

/** Creates or replaces a file. */
export function writeFile(file: string, content: string | Uint8Array): void {
  naming(file, () => writeFileSync(file, content));
}

/** Creates a folder and its parents, unless it exists. */
export function createFolder(folder: string): void {
  naming(folder, () => mkdirSync(folder, { recursive: true }));
}

function openSerialized(bytes: Uint8Array, flags: GridFlags): Grid {
  const saved = Grid.deserialize(bytes, { engine: flags.engine });
  const { diagonal = saved.diagonal, diagonalCost = saved.diagonalCost } = flags;
  if (diagonal === saved.diagonal && diagonalCost === saved.diagonalCost) return saved;
  const changed = saved.clone(flags);
  saved.dispose();
  return changed;
}

function toText(bytes: Uint8Array): string {
  // Unlike `readFileSync`'s own decoding, this drops a byte order mark.
  return new TextDecoder().decode(bytes);
}

function naming<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${file}: ${describeError(cause)}`, { cause });
  }
}
