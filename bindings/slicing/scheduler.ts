// Steps every `findPathAsync` of this thread in turn, within one time budget between returns to the event loop.

import type { CancelSignal } from "../model/types.js";
import type { Path } from "../results/path.js";
import type { Search } from "./search.js";

const SLICE_MILLISECONDS = 4;

interface Job {
  readonly search: Search;
  readonly signal: CancelSignal | undefined;
  resolve(path: Path | null): void;
  reject(reason: unknown): void;
}

/** In the order of their next turns. */
const jobs = /* @__PURE__ */ new Set<Job>();
/** When the present slice ends. It lasts until the event loop has turned, so that awaiting in a loop yields too. */
let deadline: number | undefined;
let isWorkQueued = false;

/** The path of `search`, which is stepped in the background. */
export function schedule(search: Search, signal: CancelSignal | undefined): Promise<Path | null> {
  return new Promise((resolve, reject) => {
    jobs.add({ search, signal, resolve, reject });
    if (isWorkQueued) return;
    isWorkQueued = true;
    queueMicrotask(() => {
      isWorkQueued = false;
      work();
    });
  });
}

function work(): void {
  // Signals are polled, because Node warns of a leak once a signal has more than ten listeners.
  for (const job of jobs) if (job.signal?.aborted) fail(job, job.signal.reason);
  if (jobs.size === 0) return;
  deadline ??= beginSlice();
  // A job that is put back is visited again.
  for (const job of jobs) {
    const milliseconds = deadline - performance.now();
    if (milliseconds <= 0) return;
    takeTurn(job, milliseconds);
  }
}

function beginSlice(): number {
  // Unlike a timer, a message is neither delayed by 4 ms nor throttled in a background tab.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    deadline = undefined;
    work();
  };
  port2.postMessage(null);
  return performance.now() + SLICE_MILLISECONDS;
}

function takeTurn(job: Job, milliseconds: number): void {
  jobs.delete(job);
  try {
    if (job.search.step({ milliseconds })) job.resolve(job.search.path ?? null);
    else jobs.add(job);
  } catch (failure) {
    fail(job, failure);
  }
}

function fail(job: Job, reason: unknown): void {
  jobs.delete(job);
  job.search.cancel();
  job.reject(reason);
}
