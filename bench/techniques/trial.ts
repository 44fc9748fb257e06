// One row of the techniques table, and what counts as a pass.
import type { Verdict } from "../harness/judge.js";
import type { Timing } from "../harness/timing.js";

export interface Trial {
  readonly name: string;
  readonly timing: Timing;
  readonly verdicts: readonly Verdict[];
  /** How far above the optimum the technique may be, as a fraction. */
  readonly allowedExcess: number;
  readonly note?: string;
}

export function keepsPromise({ verdicts, allowedExcess }: Trial): boolean {
  return verdicts.every(({ kind, excess = 0 }) => kind !== "wrong" && kind !== "illegal" && excess <= allowedExcess);
}
