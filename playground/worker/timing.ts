// Times a search fairly, in little enough time that the route still follows the pointer.

/** A browser's clock is coarse, so a quick search is timed in batches of this length. */
const BATCH_MS = 2;
const TIMING_MS = 20;
/** Code is slow until the browser has optimised it, so each kind of search is first timed for longer. */
const FIRST_TIMING_MS = 200;

const warmKinds = new Set<string>();

/** Repeats a search whose first run was quick, and gives the time of one run in the quickest batch. */
export function refineTime(search: () => void, firstRun: number, kind: string): number {
  const deadline = performance.now() + (warmKinds.has(kind) ? TIMING_MS : FIRST_TIMING_MS);
  warmKinds.add(kind);
  // A run shorter than a batch may have been timed as 0.
  let best = firstRun < BATCH_MS ? timeBatch(search) : firstRun;
  while (performance.now() + best < deadline) best = Math.min(best, timeBatch(search));
  return best;
}

function timeBatch(search: () => void): number {
  const began = performance.now();
  let runs = 0;
  for (; runs === 0 || performance.now() - began < BATCH_MS; runs++) search();
  return (performance.now() - began) / runs;
}
