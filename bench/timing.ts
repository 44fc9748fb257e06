import Benchmark from "benchmark";
import { timed } from "../dist/bindings/cli/timing.js";

const MILLISECONDS_PER_SECOND = 1000;
/** A first run this long has already warmed the compiler, and sampling it would take minutes in all. */
const SINGLE_RUN_SECONDS = 0.15;
const MIN_SAMPLES = 3;
const SAMPLE_SECONDS = 0.01;

export interface Timing {
  readonly seconds: number;
  readonly isSingleRun: boolean;
}

/** For work that cannot be repeated, such as a first query. */
export function timeOnce<Result>(task: () => Result): Timing & { result: Result } {
  const { result, milliseconds } = timed(task);
  return { result, seconds: milliseconds / MILLISECONDS_PER_SECOND, isSingleRun: true };
}

/** Times `task` for about `budgetSeconds`, and hands back what its first run returned. */
export function time<Result>(task: () => Result, budgetSeconds: number): Timing & { result: Result } {
  const first = timeOnce(task);
  if (first.seconds > Math.max(SINGLE_RUN_SECONDS, budgetSeconds)) return first;

  // Benchmark.js recompiles a function from its source text when it can; a bound one is simply called.
  const options = { minSamples: MIN_SAMPLES, minTime: SAMPLE_SECONDS, maxTime: budgetSeconds };
  const benchmark = new Benchmark(task.bind(null), options).run();
  if (benchmark.error) throw benchmark.error;
  return { result: first.result, seconds: median(benchmark.stats.sample), isSingleRun: false };
}

/** The same for a task that must be awaited. */
export async function timeAsync(task: () => unknown, budgetSeconds: number): Promise<Timing> {
  const samples: number[] = [];
  let spent = 0;
  while (samples.length < MIN_SAMPLES || spent < budgetSeconds) {
    const began = performance.now();
    await task();
    const seconds = (performance.now() - began) / MILLISECONDS_PER_SECOND;
    samples.push(seconds);
    spent += seconds;
  }
  return { seconds: median(samples), isSingleRun: false };
}

export function median(times: readonly number[]): number {
  return [...times].sort((a, b) => a - b)[Math.floor(times.length / 2)];
}
