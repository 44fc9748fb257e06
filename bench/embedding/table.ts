// What the package costs a host: the time from import to a first path, a batch on a pool's workers, and a browser.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import type { Path } from "leapgrid";
import { createPool } from "leapgrid/pool";
import { median } from "../../dist/bindings/cli/measure/timing.js";
import { formatRatio } from "../harness/report.js";
import { numberColumns, type Row, type Settings, type Table, textColumns } from "../harness/table.js";
import { toGrid } from "../harness/terrain.js";
import { MILLISECONDS_PER_SECOND, timeAsync } from "../harness/timing.js";
import { generatedWorkloads, PLAIN, WEIGHTED } from "../harness/workloads.js";
import { measureInChromium } from "./chromium.js";
import { embeddingRow } from "./row.js";

const PROCESS_RUNS = 9;
/** A batch is long, so the fewest samples are enough. */
const BATCH_BUDGET_SECONDS = 0;
const POOL_SIZES = [1, 2];
const BATCH_SIDE = 256;
const BATCHES = [
  { family: WEIGHTED, queryCount: 500 },
  { family: PLAIN, queryCount: 20_000 },
];

function timeFirstPath(): number {
  const script = fileURLToPath(new URL("first-path.mjs", import.meta.url));
  const runOnce = (): number => Number(execFileSync(process.execPath, [script], { encoding: "utf8" }));
  return median(Array.from({ length: PROCESS_RUNS }, runOnce));
}

/** The first run is a warm-up, whose paths are returned. */
async function timeBatch(
  answer: () => (Path | null)[] | Promise<(Path | null)[]>,
): Promise<{ routes: unknown[]; milliseconds: number }> {
  const routes = (await answer()).map((path) => path && [path.cost, path.waypoints]);
  const { seconds } = await timeAsync(answer, BATCH_BUDGET_SECONDS);
  return { routes, milliseconds: seconds * MILLISECONDS_PER_SECOND };
}

async function compareThreads({ family, queryCount }: (typeof BATCHES)[number], side: number): Promise<Row[]> {
  const [{ name, create }] = generatedWorkloads([family], [side]);
  const { terrain, rule, queries } = create(queryCount);
  const grid = toGrid(terrain, rule, "wasm");
  const alone = await timeBatch(() => queries.map(({ start, goal }) => grid.findPath(start, goal)));
  const rows = [embeddingRow(`${queryCount} queries on ${name}, one thread`, alone.milliseconds)];
  for (const workers of POOL_SIZES) {
    const pool = await createPool(grid, { workers });
    const { routes, milliseconds } = await timeBatch(() => pool.findPaths(queries));
    await pool.close();
    const note = `${formatRatio(milliseconds, alone.milliseconds)} one thread's time`;
    rows.push(embeddingRow(`on a pool of ${workers}`, milliseconds, note, isDeepStrictEqual(routes, alone.routes)));
  }
  return rows;
}

async function measureInNode(side = BATCH_SIDE): Promise<Row[]> {
  const rows = [embeddingRow("From import to a first path", timeFirstPath())];
  for (const batch of BATCHES) rows.push(...(await compareThreads(batch, side)));
  return rows;
}

export function embeddingTable({ sizes }: Settings): Table {
  const side = sizes?.at(-1);
  return {
    title: "Embedding",
    caption: "Starting up, worker threads, and a browser.",
    columns: [...textColumns("Host", "Task"), ...numberColumns("Time (ms)"), ...textColumns("Notes", "Answers")],
    sections: [
      { name: "Node", measure: () => measureInNode(side) },
      { name: "Chromium", measure: () => measureInChromium(side) },
    ],
  };
}
