import Benchmark from "benchmark";
import { median, timed } from "../../dist/bindings/cli/measure/timing.js";

export const MILLISECONDS_PER_SECOND = 1000;
/** A first run this long has already warmed the compiler, and sampling it would take minutes in all. */
const SINGLE_RUN_SECONDS = 0.15;
const MIN_SAMPLES = 3;
const SAMPLE_SECONDS = 0.01;

export interface Timing {
  readonly seconds: number;
  readonly isSingleRun: boolean;
}

function isTooSlowToSample({ seconds }: Timing, budgetSeconds: number): boolean {
  return seconds > Math.max(SINGLE_RUN_SECONDS, budgetSeconds);
}

/** For work that cannot be repeated, such as a first query. */
export function timeOnce<Result>(task: () => Result): Timing & { result: Result } {
  const { result, milliseconds } = timed(task);
  return { result, seconds: milliseconds / MILLISECONDS_PER_SECOND, isSingleRun: true };
}

/** Times `task` for about `budgetSeconds`, and hands back what its first run returned. */
export function time<Result>(task: () => Result, budgetSeconds: number): Timing & { result: Result } {
  const first = timeOnce(task);
  if (isTooSlowToSample(first, budgetSeconds)) return first;

  // Benchmark.js recompiles a function from its source text when it can; a bound one is simply called.
  const options = { minSamples: MIN_SAMPLES, minTime: Math.min(SAMPLE_SECONDS, budgetSeconds), maxTime: budgetSeconds };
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

/** For a task that runs once: `setUp` makes a new one for each sample, untimed but within the budget. */
export function timeFresh<Result>(setUp: () => () => Result, budgetSeconds: number): Timing & { result: Result } {
  const deadline = performance.now() + budgetSeconds * MILLISECONDS_PER_SECOND;
  const first = timeOnce(setUp());
  if (isTooSlowToSample(first, budgetSeconds)) return first;

  const samples = [first.seconds];
  while (samples.length < MIN_SAMPLES || performance.now() < deadline) samples.push(timeOnce(setUp()).seconds);
  return { result: first.result, seconds: median(samples), isSingleRun: false };
}

/** The mean time of one of the `count` jobs that were timed together. */
export function perJob({ seconds, isSingleRun }: Timing, count: number): Timing {
  return { seconds: seconds / count, isSingleRun };
}
