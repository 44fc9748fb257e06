// What the pool's tests share.
import type { Worker } from "node:worker_threads";
import { onTestFinished, vi } from "vitest";
import { createRandom } from "../../bindings/generate/random.js";
import type { Grid, Path } from "../../bindings/index.js";
import { createPool } from "../../bindings/pool/node.js";
import { at } from "../api/support.js";

/** A pool that closes with its test. */
export async function open(grid: Grid, workers = 2) {
  const pool = await createPool(grid, { workers });
  onTestFinished(() => pool.close());
  return pool;
}

/** Lists the workers that start from now on, and records what each is sent. */
export function watchWorkers(onStart = (_worker: Worker): unknown => undefined) {
  const workers: Worker[] = [];
  const spies = [];
  const watch = (worker: Worker) => {
    workers.push(worker);
    spies.push(vi.spyOn(worker, "postMessage"));
    onStart(worker);
  };
  process.on("worker", watch);
  onTestFinished(() => void process.off("worker", watch));
  return { workers, requests: () => spies.flatMap((spy) => spy.mock.calls.map(([request]) => request)) };
}

export function scatter({ origin, width, height }: Grid, count: number) {
  const random = createRandom(count);
  const point = () => at(origin.x + random(width), origin.y + random(height));
  return Array.from({ length: count }, () => ({ start: point(), goal: point() }));
}

export function spellOut(paths: readonly (Path | null)[]) {
  return paths.map((path) => path && { ...path.toJSON(), trace: path.trace });
}

export function answersOf(grid: Grid, queries) {
  return spellOut(queries.map(({ start, goal, ...options }) => grid.findPath(start, goal, options)));
}
