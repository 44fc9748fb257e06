// `leapgrid/pool` on Web Workers. node.ts takes its place in Node.
import type { Grid } from "../index.js";
import { openPool, type Pool, type PoolOptions } from "./pool.js";
import { Thread } from "./thread.js";

export type { Pool, PoolCallOptions, PoolOptions } from "./pool.js";

/** Starts workers that each hold a copy of `grid` and follow its edits. Resolves once all are ready. */
export function createPool(grid: Grid, options: PoolOptions = {}): Promise<Pool> {
  return openPool(grid, options, globalThis.navigator?.hardwareConcurrency ?? 1, startThread);
}

/** The file suits any Content Security Policy, but esbuild leaves it behind and it cannot come from another origin. */
async function startThread(): Promise<Thread> {
  if (typeof Worker === "undefined") throw new Error("There are no Web Workers here. Search on the grid itself");
  try {
    // Bundlers look for exactly this expression.
    return await startWorker(() => new Worker(new URL("./leapgrid-worker.js", import.meta.url), { type: "module" }));
  } catch {
    return startFromBlob();
  }
}

async function startFromBlob(): Promise<Thread> {
  const { WORKER_SOURCE } = await import("./worker-source.generated.js");
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  try {
    return await startWorker(() => new Worker(url));
  } catch (cause) {
    throw new Error(
      "No worker could start. Serve leapgrid/dist/bindings/pool/leapgrid-worker.js beside your script, " +
        "or add blob: to worker-src in your Content Security Policy",
      { cause },
    );
  } finally {
    URL.revokeObjectURL(url);
  }
}

function startWorker(create: () => Worker): Promise<Thread> {
  return Thread.start((onMessage, onDeath) => {
    const worker = create();
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onmessageerror = () => onDeath(new Error("A worker's reply could not be read"));
    worker.onerror = (event) => {
      // The pool deals with it, so the page's own error handler need not hear.
      event.preventDefault();
      onDeath(new Error(event.message ?? "A worker's script did not load"));
    };
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  });
}
