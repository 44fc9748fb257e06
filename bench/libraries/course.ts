// The ways to time a library on the queries of one workload.
import type { Answer, Contender } from "../contenders/contender.js";
import { judge, optimalCosts, type Verdict } from "../harness/judge.js";
import type { MovementRule } from "../harness/terrain.js";
import { perJob, type Timing, time, timeFresh } from "../harness/timing.js";
import type { Workload } from "../harness/workloads.js";

/** The mean time of a query, and a verdict on each path. */
export interface QueryTiming extends Timing {
  readonly verdicts: readonly Verdict[];
}

export class Course {
  readonly #workload: Workload;
  readonly #budgetSeconds: number;
  readonly #optimaByRule: Partial<Record<MovementRule, number[]>> = {};

  constructor(workload: Workload, budgetSeconds: number) {
    this.#workload = workload;
    this.#budgetSeconds = budgetSeconds;
  }

  /** Over and over on one loaded map. */
  repeated(contender: Contender, rule: MovementRule): QueryTiming {
    const { terrain, queries } = this.#workload;
    const search = contender.loaderFor(terrain, rule)();
    return this.#judge(
      time(() => queries.map(search), this.#budgetSeconds),
      rule,
    );
  }

  /** Once on each of many copies, which have answered only other queries. */
  unseen(contender: Contender, rule: MovementRule): QueryTiming | undefined {
    const { terrain, queries, warmUps } = this.#workload;
    const copy = contender.copierFor?.(terrain, rule);
    if (!copy) return undefined;
    const setUp = (): (() => Answer[]) => {
      const search = copy();
      for (const query of warmUps) search(query);
      return () => queries.map(search);
    };
    return this.#judge(timeFresh(setUp, this.#budgetSeconds), rule);
  }

  /** Each on a map of its own, with the loading timed too. */
  withLoading(contender: Contender, rule: MovementRule): QueryTiming {
    const { terrain, queries } = this.#workload;
    const load = contender.loaderFor(terrain, rule);
    return this.#judge(
      time(() => queries.map((query) => load()(query)), this.#budgetSeconds),
      rule,
    );
  }

  #judge(batch: Timing & { result: Answer[] }, rule: MovementRule): QueryTiming {
    const { terrain, queries } = this.#workload;
    this.#optimaByRule[rule] ??= optimalCosts(this.#workload, rule);
    const optima = this.#optimaByRule[rule];
    const verdicts = batch.result.map((answer, index) => judge(terrain, rule, queries[index], optima[index], answer()));
    return { ...perJob(batch, queries.length), verdicts };
  }
}
