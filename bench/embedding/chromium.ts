// Runs the probes in a Chromium page: queries beside Node's, and a search in slices beside a whole one.
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { CHROMIUM_NAMES, findExecutable, launchChromium } from "../../test/browser/chromium.js";
import { formatRatio } from "../harness/report.js";
import type { Row } from "../harness/table.js";
import { toGrid } from "../harness/terrain.js";
import { generatedWorkloads, MAZE, PLAIN, WEIGHTED, type WorkloadSource } from "../harness/workloads.js";
import { probeQueries, SLICE_MILLISECONDS } from "./probes.js";
import { embeddingRow, remarkRow } from "./row.js";

/** The bundle's global name in the page. */
declare const probes: typeof import("./probes.js");

const QUERY_SIDE = 512;
const QUERY_COUNT = 200;
const SLICED_SIDE = 2000;
const PUNCTUAL_MILLISECONDS = 3;

async function loadProbes(page: Page): Promise<void> {
  const entryPoints = [fileURLToPath(new URL("probes.ts", import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: "probes", write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
}

async function compareQueries(page: Page, { name, create }: WorkloadSource): Promise<Row> {
  const { terrain, rule, queries } = create(QUERY_COUNT);
  const saved = toGrid(terrain, rule, "wasm").serialize();
  const inNode = probeQueries(saved, queries);
  const { milliseconds, costs } = await page.evaluate((args) => probes.probeQueries(...args), [
    saved,
    queries,
  ] as const);
  const note = `${formatRatio(milliseconds, inNode.milliseconds)} Node's time`;
  return embeddingRow(`${QUERY_COUNT} queries on ${name}`, milliseconds, note, isDeepStrictEqual(costs, inNode.costs));
}

async function compareSlices(page: Page, side: number): Promise<Row[]> {
  const { wholeMilliseconds, slicedMilliseconds, slices, isEqual } = await page.evaluate(
    (size) => probes.probeSlices(size),
    side,
  );
  const punctual = slices.filter((milliseconds) => milliseconds <= PUNCTUAL_MILLISECONDS).length;
  const share = (punctual / slices.length).toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
  const ratio =
    wholeMilliseconds > 0 ? `${formatRatio(slicedMilliseconds, wholeMilliseconds)} the whole search's time` : "";
  return [
    embeddingRow(`A search across weighted terrain ${side}x${side}`, wholeMilliseconds),
    embeddingRow(`in slices of ${SLICE_MILLISECONDS} ms`, slicedMilliseconds, ratio, isEqual),
    embeddingRow(
      "the longest slice",
      Math.max(...slices),
      `${share} of ${slices.length} slices end within ${PUNCTUAL_MILLISECONDS} ms`,
    ),
  ];
}

/** `side` replaces the side of every map. */
export async function measureInChromium(side?: number): Promise<Row[]> {
  if (!(process.env.CHROMIUM_PATH ?? findExecutable(CHROMIUM_NAMES)))
    return [remarkRow("Skipped: put Chromium on PATH, or set CHROMIUM_PATH")];
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await loadProbes(page);
    const rows = [remarkRow(`Version ${browser.version()}`)];
    for (const source of generatedWorkloads([PLAIN, MAZE, WEIGHTED], [side ?? QUERY_SIDE])) {
      rows.push(await compareQueries(page, source));
    }
    rows.push(...(await compareSlices(page, side ?? SLICED_SIDE)));
    return rows;
  } finally {
    await browser.close();
  }
}
