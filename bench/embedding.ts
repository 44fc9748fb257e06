// What the package costs a host: the time from import to a first path, and a batch on a pool's workers.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import type { Path } from "leapgrid";
import { createPool } from "leapgrid/pool";
import { figure, tableHead, tableRow } from "./report.js";
import { toGrid } from "./terrain.js";
import { median } from "./timing.js";
import { generatedWorkloads } from "./workloads.js";

const COLUMNS = ["Task", "Time (ms)", "Speed-up", "Paths"];
const ALIGNMENTS = ["---", "--:", "--:", "---"];
const PROCESS_RUNS = 9;
const BATCH_RUNS = 3;
const POOL_SIZES = [1, 2];
const BATCH_SIDE = 256;
const BATCHES = [
  { map: "weighted terrain", queryCount: 500 },
  { map: "plain", queryCount: 20_000 },
];

function timeFirstPath(): number {
  const script = fileURLToPath(new URL("first-path.mjs", import.meta.url));
  const runOnce = (): number => Number(execFileSync(process.execPath, [script], { encoding: "utf8" }));
  return median(Array.from({ length: PROCESS_RUNS }, runOnce));
}

/** The first run is a warm-up, whose paths are returned. */
async function timeBatch(answer: () => (Path | null)[] | Promise<(Path | null)[]>) {
  const routes = (await answer()).map((path) => path && [path.cost, path.waypoints]);
  const times: number[] = [];
  while (times.length < BATCH_RUNS) {
    const began = performance.now();
    await answer();
    times.push(performance.now() - began);
  }
  return { routes, milliseconds: median(times) };
}

async function compareThreads({ map, queryCount }: (typeof BATCHES)[number]): Promise<void> {
  const [{ name, create }] = generatedWorkloads([BATCH_SIDE]).filter((source) => source.name.startsWith(map));
  const { terrain, rule, queries } = create(queryCount);
  const grid = toGrid(terrain, rule, "wasm");
  const alone = await timeBatch(() => queries.map(({ start, goal }) => grid.findPath(start, goal)));
  console.log(tableRow([`${queryCount} queries on ${name}, one thread`, figure.format(alone.milliseconds), "1×", ""]));
  for (const workers of POOL_SIZES) {
    const pool = await createPool(grid, { workers });
    const { routes, milliseconds } = await timeBatch(() => pool.findPaths(queries));
    await pool.close();
    const isEqual = isDeepStrictEqual(routes, alone.routes);
    const speedUp = `${figure.format(alone.milliseconds / milliseconds)}×`;
    console.log(
      tableRow([`on a pool of ${workers}`, figure.format(milliseconds), speedUp, isEqual ? "equal" : "wrong"]),
    );
    if (!isEqual) process.exitCode = 1;
  }
}

export async function reportEmbedding(): Promise<void> {
  console.log(tableHead("Embedding:", COLUMNS, ALIGNMENTS));
  console.log(tableRow(["From import to a first path", figure.format(timeFirstPath()), "", ""]));
  for (const batch of BATCHES) await compareThreads(batch);
}
