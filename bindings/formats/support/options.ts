import { OPTION_NAMES, toSettings } from "../../checks/settings.js";
import { checkOptionNames } from "../../checks/values.js";
import type { GridOptions } from "../../index.js";

/** Checks the grid's options before any reading, and that the others are among a reader's `own`. */
export function checkReaderOptions(options: GridOptions<never>, own: readonly string[]): void {
  checkOptionNames(options, [...own, ...OPTION_NAMES]);
  toSettings(gridOptionsOf(options));
}

/** The grid's options alone. */
export function gridOptionsOf<Value>(options: GridOptions<Value>): GridOptions<Value> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => OPTION_NAMES.includes(name)));
}
