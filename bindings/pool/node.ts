// `leapgrid/pool` on `worker_threads`. It takes its types from index.ts.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Grid } from "../index.js";
import { openPool, type Pool, type PoolOptions } from "./pool.js";
import { Thread } from "./thread.js";
import { WORKER_SOURCE } from "./worker-source.generated.js";

const PRELUDE = 'const self = require("node:worker_threads").parentPort;\n';

/** Starts workers that each hold a copy of `grid` and follow its edits. Resolves once all are ready. */
export function createPool(grid: Grid, options: PoolOptions = {}): Promise<Pool> {
  return openPool(grid, options, availableParallelism(), startThread);
}

function startThread(): Promise<Thread> {
  return Thread.start((onMessage, onDeath) => {
    // Source, unlike a file, survives any bundler. Inherited flags such as --input-type would change its meaning.
    const worker = new Worker(PRELUDE + WORKER_SOURCE, { eval: true, execArgv: [] });
    worker.on("message", onMessage).on("messageerror", onDeath).on("error", onDeath);
    worker.on("exit", (code) => onDeath(new Error(`A worker exited with code ${code}`)));
    return {
      post: (request) => worker.postMessage(request),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => worker.terminate(),
    };
  });
}
