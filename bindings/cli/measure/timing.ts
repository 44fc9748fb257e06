/** What an action returned, and how long it took. */
export interface Timed<Result> {
  readonly result: Result;
  readonly milliseconds: number;
}

const MIN_RUNS = 3;
const MIN_TOTAL_MILLISECONDS = 200;
const MAX_RUNS = 2000;

/** Runs `action` once. */
export function timed<Result>(action: () => Result): Timed<Result> {
  const began = performance.now();
  const result = action();
  return { result, milliseconds: performance.now() - began };
}

/** Runs `action` repeatedly and returns the median run, which leaves out compilation and stray pauses. */
export function timedWarm<Result>(action: () => Result): Timed<Result> {
  const { result, milliseconds } = timed(action);
  const times = [milliseconds];
  let total = milliseconds;
  while (times.length < MIN_RUNS || (total < MIN_TOTAL_MILLISECONDS && times.length < MAX_RUNS)) {
    times.push(timed(action).milliseconds);
    total += times[times.length - 1];
  }
  return { result, milliseconds: median(times) };
}

/** The middle time, or the later of the middle two. */
export function median(times: readonly number[]): number {
  return [...times].sort((a, b) => a - b)[Math.floor(times.length / 2)];
}
