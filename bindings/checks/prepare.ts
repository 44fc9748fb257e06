// Checks the options of `prepare`, and picks the size of the data.
import type { PrepareOptions } from "../model/types.js";
import { checkOptionNames, wrongType, wrongValue } from "./values.js";

const OPTION_NAMES = ["maxBytes", "onProgress"];

/** The sizes of a cell's record, the best first. */
export const RECORD_SIZES: readonly number[] = [32, 16];

export function toPreparation(
  options: PrepareOptions,
  cellCount: number,
): { bytesPerCell: number; onProgress: (done: number) => void } {
  checkOptionNames(options, OPTION_NAMES);
  const { maxBytes = Infinity, onProgress = (): void => {} } = options;
  if (typeof onProgress !== "function") throw wrongType("onProgress", "a function", onProgress);
  const bytesPerCell = RECORD_SIZES.find((size) => typeof maxBytes === "number" && size * cellCount <= maxBytes);
  if (bytesPerCell === undefined) {
    throw wrongValue("maxBytes", `at least ${Math.min(...RECORD_SIZES) * cellCount} for this grid`, maxBytes);
  }
  return { bytesPerCell, onProgress };
}
