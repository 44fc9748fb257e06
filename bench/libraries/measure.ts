// Runs the contenders on one workload: queries, loading and an unreachable goal.
import type { Contender } from "../contenders/contender.js";
import { judge, type Verdict } from "../harness/judge.js";
import { type MovementRule, wallIn } from "../harness/terrain.js";
import { type Timing, time } from "../harness/timing.js";
import type { Workload } from "../harness/workloads.js";
import { Course } from "./course.js";

export interface Measurement {
  readonly contender: Contender;
  readonly rule: MovementRule;
  readonly repeated: Timing;
  /** Only for a library that learns from its searches. */
  readonly unseen?: Timing;
  readonly load: Timing;
  readonly unreachable: Timing;
  readonly verdicts: readonly Verdict[];
}

export interface MapResult {
  readonly name: string;
  readonly workload: Workload;
  readonly measurements: readonly Measurement[];
}

export function measure(workload: Workload, contenders: readonly Contender[], budgetSeconds: number): Measurement[] {
  const course = new Course(workload, budgetSeconds);
  const [sealedQuery] = workload.queries;
  const sealed = wallIn(workload.terrain, sealedQuery.goal);

  return contenders.flatMap((contender) => {
    const rule = contender.ruleFor(workload);
    if (rule === null) return [];
    const repeated = course.repeated(contender, rule);
    const unseen = course.unseen(contender, rule);
    // Only the times are kept: the peers' loaded maps would slow every later garbage collection.
    const { result: search, ...load } = time(contender.loaderFor(sealed, rule), budgetSeconds);
    const { result: answer, ...unreachable } = time(() => search(sealedQuery), budgetSeconds);
    const sealedVerdict = judge(sealed, rule, sealedQuery, Infinity, answer());
    const verdicts = [...repeated.verdicts, ...(unseen?.verdicts ?? []), sealedVerdict];
    return [{ contender, rule, repeated, unseen, load, unreachable, verdicts }];
  });
}
