// Edits a pool's grid at length, drops one pool, closes another and leaves a third open. Needs --expose-gc.
import { setTimeout } from "node:timers/promises";
import { Grid } from "leapgrid";
import { createPool } from "leapgrid/pool";
import { report } from "./support.mjs";

const ROUNDS = 200;
const EDITS_PER_ROUND = 1000;
const MAX_COLLECTIONS = 500;
const PAUSE_MS = 10;
const BYTES_PER_MB = 2 ** 20;
const ENDS = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
];

let exits = 0;
process.on("worker", (worker) => worker.on("exit", () => exits++));
const grid = new Grid(3, 2);
const pool = await createPool(grid, { workers: 1 });

function heapMb() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / BYTES_PER_MB;
}

async function growthOverEdits(afterRound) {
  const before = heapMb();
  for (let round = 0; round < ROUNDS; round++) {
    for (let i = 0; i < EDITS_PER_ROUND; i++) grid.setBlocked(1, 1, i % 2 === 0);
    await afterRound();
  }
  return heapMb() - before;
}

async function abandon() {
  await createPool(grid, { workers: 1 });
  const other = new Grid(1, 1);
  await (await createPool(other, { workers: 1 })).close();
  return new WeakRef(other);
}

const growthMb = [await growthOverEdits(() => {}), await growthOverEdits(() => pool.findPath(...ENDS))];
const other = await abandon();
for (let i = 0; i < MAX_COLLECTIONS && (exits < 2 || other.deref()); i++) {
  await setTimeout(PAUSE_MS);
  globalThis.gc();
}
report({ cost: (await pool.findPath(...ENDS)).cost, growthMb, exits, isGridFreed: other.deref() === undefined });
