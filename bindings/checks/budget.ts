// Checks how much work one step of a search may do.
import type { StepOptions } from "../model/types.js";
import { checkLimit, checkOptionNames, wrongValue } from "./values.js";

const OPTION_NAMES = ["milliseconds", "expansions"];
const DEFAULT_MILLISECONDS = 2;

/** A step ends at whichever limit it meets first. */
export interface Budget {
  readonly milliseconds: number;
  readonly expansions: number;
}

export function toBudget(options: StepOptions): Budget {
  checkOptionNames(options, OPTION_NAMES);
  const { expansions = Infinity } = options;
  const { milliseconds = options.expansions === undefined ? DEFAULT_MILLISECONDS : Infinity } = options;
  checkLimit("milliseconds", milliseconds);
  if (!(expansions === Infinity || (Number.isInteger(expansions) && expansions >= 1))) {
    throw wrongValue("expansions", "an integer of at least 1", expansions);
  }
  return { milliseconds, expansions };
}
