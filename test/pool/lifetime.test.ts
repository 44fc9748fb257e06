import { expect, test } from "vitest";
import { mixed } from "../../bindings/generate/index.js";
import { createPool } from "../../bindings/pool/node.js";
import { runChild } from "../memory/child.js";
import { answersOf, open, scatter, spellOut, watchWorkers } from "./support.js";

const ENDED = -1;

function createScene() {
  const { grid } = mixed({ width: 32, height: 32 });
  const queries = scatter(grid, 100);
  return { grid, queries, expected: answersOf(grid, queries) };
}

test("workers that die in a batch are replaced, and answer on the grid of the call", async () => {
  const { grid, queries } = createScene();
  const { workers } = watchWorkers();
  const pool = await open(grid);
  // Enough for the journal to move its base more than once.
  for (let round = 0; round < 5; round++) {
    for (const { start } of scatter(grid, 3000)) grid.setCost(start.x, start.y, 1 + ((round + start.x) % 3));
    await pool.findPaths(queries);
  }
  grid.fill({ x: 9, y: 3, width: 1, height: 25 }, Infinity);
  const expected = answersOf(grid, queries);
  const answer = pool.findPaths(queries);
  for (const worker of workers) worker.terminate();
  grid.fill({ x: 0, y: 0, width: 32, height: 32 }, 1);
  grid.prepare();
  expect(spellOut(await answer)).toEqual(expected);
  expect(spellOut(await pool.findPaths(queries))).toEqual(answersOf(grid, queries));
  expect(workers).toHaveLength(4);
});

test("a worker that dies idle, or by an error, is replaced", async () => {
  const { grid, queries, expected } = createScene();
  const { workers } = watchWorkers();
  const pool = await open(grid);
  await workers[0].terminate();
  workers[1].postMessage(null);
  await new Promise((resolve) => workers[1].once("exit", resolve));
  expect(spellOut(await pool.findPaths(queries))).toEqual(expected);
});

test("while workers keep dying calls reject, and afterwards the pool recovers", async () => {
  const { grid, queries, expected } = createScene();
  let isFatal = false;
  const { workers } = watchWorkers((worker) => isFatal && worker.terminate());
  const pool = await open(grid, 1);
  isFatal = true;
  await workers[0].terminate();
  await expect(pool.findPaths(queries.slice(0, 1))).rejects.toThrow("failed 3 times in a row");
  await expect(createPool(grid, { workers: 1 })).rejects.toThrow("A worker exited");
  isFatal = false;
  expect(spellOut(await pool.findPaths(queries))).toEqual(expected);
});

test("close answers earlier calls, ends the workers and refuses later calls", async () => {
  const { grid, queries, expected } = createScene();
  const { workers } = watchWorkers();
  const pool = await open(grid);
  const answer = pool.findPaths(queries);
  const closing = pool.close();
  await expect(pool.findPaths(queries)).rejects.toThrow("it has been closed");
  await closing;
  expect(workers.map(({ threadId }) => threadId)).toEqual([ENDED, ENDED]);
  expect(spellOut(await answer)).toEqual(expected);
});

test("disposing of the grid closes the pool", async () => {
  const { grid, queries, expected } = createScene();
  const { workers } = watchWorkers();
  const pool = await open(grid, 1);
  const answer = pool.findPaths(queries);
  grid.dispose();
  await expect(pool.findPaths(queries)).rejects.toThrow("its grid has been disposed");
  expect(spellOut(await answer)).toEqual(expected);
  await expect.poll(() => workers[0].threadId, { timeout: 60_000 }).toBe(ENDED);
});

test("an abort rejects its call alone, and skips the rest of its queries", async () => {
  const { grid, queries, expected } = createScene();
  const { requests } = watchWorkers();
  const pool = await open(grid, 1);
  const controller = new AbortController();
  const aborted = pool.findPaths(queries, { signal: controller.signal });
  const kept = pool.findPaths(queries);
  controller.abort(new Error("Level left"));
  await expect(aborted).rejects.toThrow("Level left");
  expect(spellOut(await kept)).toEqual(expected);
  expect(requests().flatMap((request) => request.queries.rests).length).toBeLessThan(2 * queries.length);
  const { start, goal } = queries[0];
  await expect(pool.findPath(start, goal, { signal: controller.signal })).rejects.toThrow("Level left");
});

test("an open pool lets Node exit, keeps no endless journal, and ends when dropped", () => {
  const { cost, growthMb, exits, isGridFreed } = runChild("pool", {}, ["--expose-gc"]);
  expect({ cost, exits, isGridFreed }).toEqual({ cost: 2, exits: 2, isGridFreed: true });
  expect(Math.max(...growthMb)).toBeLessThan(5);
});
