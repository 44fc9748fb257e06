// The benchmark's command line. Importing "leapgrid" by name times dist/, which is what users run.
import { statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { NAMED_ALGORITHMS, type NamedAlgorithm } from "./contenders/leapgrid.js";
import { embeddingTable } from "./embedding/table.js";
import { featuresTable } from "./features/table.js";
import { runTables } from "./harness/report.js";
import { filterTables, type Settings } from "./harness/table.js";
import { drawChart } from "./libraries/chart.js";
import { defaultsTable } from "./libraries/defaults.js";
import type { MapResult } from "./libraries/measure.js";
import { smallGridsTable } from "./libraries/small-grids.js";
import { allContenders, librariesTable } from "./libraries/table.js";
import { PAGE, publish } from "./publish.js";
import { scalingTable } from "./scaling/table.js";
import { techniquesTable } from "./techniques/table.js";

const DEFAULT_QUERIES = 8;
const DEFAULT_SECONDS = 0.1;
const OTHER_TABLES = [smallGridsTable, defaultsTable, scalingTable, techniquesTable, featuresTable, embeddingTable];

interface Options extends Settings {
  readonly filter: string;
  readonly library: string;
  readonly algorithms?: NamedAlgorithm[];
  readonly chart?: string;
  readonly publish?: boolean;
}

function parsePositive(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number above 0.");
}

function parseCount(text: string): number {
  if (Number.isInteger(parsePositive(text))) return Number(text);
  throw new InvalidArgumentError("Expected a whole number.");
}

function parseFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new InvalidArgumentError(`"${path}" is not a folder.`);
}

function parseOutputFile(path: string): string {
  parseFolder(dirname(path));
  return path;
}

async function run(folder: string | undefined, options: Options, command: Command): Promise<void> {
  if (folder && options.publish) command.error("error: option '--publish' cannot be used with a folder.");
  const contenders = allContenders(options.algorithms ?? []).filter(({ name }) => name.includes(options.library));
  if (contenders.length === 0) command.error(`error: no library's name contains "${options.library}".`);

  const results: MapResult[] = [];
  const libraries = librariesTable(options, { contenders, folder, onMeasured: (result) => results.push(result) });
  const others = folder || options.library ? [] : OTHER_TABLES.map((create) => create(options));
  const tables = filterTables([libraries, ...others], options.filter);
  if (tables.length === 0) command.error("error: no map matches. A folder needs NAME.map beside NAME.map.scen.");
  if (options.chart && tables[0].title !== libraries.title) command.error("error: a chart needs the libraries table.");

  const { markdown, isRight } = await runTables(tables);
  if (!isRight) command.error("error: one of leapgrid's answers is wrong.");
  if (options.chart) writeFileSync(options.chart, drawChart(results));
  if (options.publish) publish(markdown, drawChart(results));
}

await new Command("npm run bench --")
  .description("Time leapgrid beside other pathfinding packages and beside its own A*, and check every path.")
  .argument("[folder]", "Moving AI maps and scenarios to use instead of generated maps", parseFolder)
  .option("--filter <text>", 'only rows whose table and map contain this, as in "scaling" or "libraries maze"', "")
  .option("--library <text>", "only libraries whose name contains this", "")
  .addOption(new Option("--algorithms <names...>", "also time these by name").choices(NAMED_ALGORITHMS))
  .option("--sizes <list>", "sides of the generated maps", (list) => list.split(",").map(parseCount))
  .option("--queries <count>", "queries a map", parseCount, DEFAULT_QUERIES)
  .option("--seconds <time>", "sampling time for each figure", parsePositive, DEFAULT_SECONDS)
  .option("--chart <file>", "draw the libraries' query times as an SVG", parseOutputFile)
  .addOption(
    new Option("--publish", `rewrite the results and the chart of ${PAGE}`).conflicts([
      "filter",
      "library",
      "algorithms",
      "sizes",
      "queries",
      "seconds",
    ]),
  )
  .action(run)
  .parseAsync();
