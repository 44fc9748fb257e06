import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type MovingAiProblem, parseMovingAiScenario, type ReadMapOptions, readMap } from "../../formats/index.js";
import { Grid } from "../../index.js";
import { describeError } from "./streams.js";

/** The options of a map that flags can set. */
export type GridFlags = Omit<ReadMapOptions, "origin" | "occupancyCost" | "readFile">;

/** Reads a map file of any format, with the tilesets or the image that it names. */
export function openMap(file: string, flags: GridFlags): Grid {
  const { diagonal, diagonalCost, engine, cost, layer, property, costProperty, unknown, robotRadius, threshold } =
    flags;
  const gridOptions = { diagonal, diagonalCost, engine };
  // Tried first on their own, so that a bad flag is not blamed on the file.
  new Grid(1, 1, gridOptions).dispose();
  const readFile = (path: string): Uint8Array => readLinkedFile(resolve(dirname(file), path));
  const options = { ...gridOptions, cost, layer, property, costProperty, unknown, robotRadius, threshold, readFile };
  return naming(file, () => readMap(file, readFileSync(file), options));
}

/** Reads a Moving AI scenario, and checks that it was made for a map of this grid's size. */
export function readScenario(file: string, { width, height }: Grid): MovingAiProblem[] {
  return naming(file, () => {
    const problems = parseMovingAiScenario(readFileSync(file, "utf8"));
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

function readLinkedFile(file: string): Uint8Array {
  return naming(file, () => {
    // The map chose this path, and a device or a pipe would never end.
    if (!statSync(file).isFile()) throw new Error("not a regular file");
    return readFileSync(file);
  });
}

function naming<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${file}: ${describeError(cause)}`, { cause });
  }
}
