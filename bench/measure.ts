// Runs the contenders on one workload: queries, loading and an unreachable goal.
import type { Contender } from "./contenders/contender.js";
import { judge, type Verdict } from "./judge.js";
import { type MovementRule, toGrid, wallIn } from "./terrain.js";
import { type Timing, time } from "./timing.js";
import type { Workload } from "./workloads.js";

export interface Measurement {
  readonly contender: Contender;
  readonly rule: MovementRule;
  readonly query: Timing;
  readonly load: Timing;
  readonly unreachable: Timing;
  readonly verdicts: readonly Verdict[];
}

export function optimalCosts({ terrain, queries }: Omit<Workload, "rule">, rule: MovementRule): number[] {
  const oracle = toGrid(terrain, rule, "reference");
  return queries.map(({ start, goal }) => oracle.findPath(start, goal)?.cost ?? Infinity);
}

export function measure(workload: Workload, contenders: readonly Contender[], budgetSeconds: number): Measurement[] {
  const { terrain, queries } = workload;
  const [sealedQuery] = queries;
  const sealed = wallIn(terrain, sealedQuery.goal);
  const optimaByRule: Partial<Record<MovementRule, number[]>> = {};

  return contenders.flatMap((contender) => {
    const rule = contender.ruleFor(workload);
    if (rule === null) return [];
    optimaByRule[rule] ??= optimalCosts(workload, rule);
    const optima = optimaByRule[rule];

    const search = contender.loaderFor(terrain, rule)();
    const batch = time(() => queries.map(search), budgetSeconds);
    const load = time(contender.loaderFor(sealed, rule), budgetSeconds);
    const unreachable = time(() => load.result(sealedQuery), budgetSeconds);

    const verdicts = batch.result.map((answer, index) => judge(terrain, rule, queries[index], optima[index], answer()));
    verdicts.push(judge(sealed, rule, sealedQuery, Infinity, unreachable.result()));
    const query = { ...batch, seconds: batch.seconds / queries.length };
    return [{ contender, rule, query, load, unreachable, verdicts }];
  });
}
