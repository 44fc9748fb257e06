// The benchmark's command line. Importing "leapgrid" by name times dist/, which is what users run.
import { statSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Contender } from "./contenders/contender.js";
import { easystar } from "./contenders/easystar.js";
import { javascriptAstar } from "./contenders/javascript-astar.js";
import { l1PathFinder } from "./contenders/l1-path-finder.js";
import { leapgridContenders, NAMED_ALGORITHMS, type NamedAlgorithm } from "./contenders/leapgrid.js";
import { pathfindingContenders } from "./contenders/pathfinding.js";
import { reportEmbedding } from "./embedding.js";
import { FEATURE_SIDES, featureMaps, reportFeatures } from "./features/table.js";
import { measure } from "./measure.js";
import { formatHardware, formatHeader, formatRows, formatTechniqueHeader, formatTechniqueRows } from "./report.js";
import { STUDIES, type Study } from "./techniques/studies.js";
import { keepsPromise } from "./techniques/trial.js";
import { generatedWorkloads, movingAiWorkloads, type WorkloadSource } from "./workloads.js";

const DEFAULT_SIDES = [64, 512];
const DEFAULT_QUERIES = 8;
const DEFAULT_SECONDS = 0.1;
const PEERS = [...pathfindingContenders, easystar, javascriptAstar, l1PathFinder];

interface Options {
  filter: string;
  library: string;
  algorithms?: NamedAlgorithm[];
  sizes: number[];
  queries: number;
  seconds: number;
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
  throw new InvalidArgumentError("Expected a folder.");
}

function compareLibraries(
  sources: readonly WorkloadSource[],
  contenders: readonly Contender[],
  { queries, seconds }: Options,
): void {
  console.log(formatHeader(queries));
  for (const { name, create } of sources) {
    const measurements = measure(create(queries), contenders, seconds);
    for (const row of formatRows(name, measurements)) console.log(row);
    const ourVerdicts = measurements.flatMap(({ contender, verdicts }) => (PEERS.includes(contender) ? [] : verdicts));
    if (ourVerdicts.some(({ kind }) => kind !== "optimal")) process.exitCode = 1;
  }
}

function compareTechniques(studies: readonly Study[], { seconds }: Options): void {
  console.log(formatTechniqueHeader());
  for (const study of studies) {
    const trials = study.run(seconds);
    for (const row of formatTechniqueRows(study.name, trials)) console.log(row);
    if (!trials.every(keepsPromise)) process.exitCode = 1;
  }
}

async function run(folder: string | undefined, options: Options, command: Command): Promise<void> {
  const allSources = folder ? movingAiWorkloads(folder) : generatedWorkloads(options.sizes);
  const sources = allSources.filter(({ name }) => name.includes(options.filter));
  const ours = leapgridContenders(options.algorithms ?? []);
  const contenders = [...ours, ...PEERS].filter(({ name }) => name.includes(options.library));
  const wantsStudies = !folder && options.library === "";
  const studies = wantsStudies ? STUDIES.filter(({ name }) => `techniques ${name}`.includes(options.filter)) : [];
  const wantsEmbedding = wantsStudies && "embedding".includes(options.filter);
  const featureSides = command.getOptionValueSource("sizes") === "cli" ? options.sizes : FEATURE_SIDES;
  const maps = wantsStudies
    ? featureMaps(featureSides).filter(({ name }) => `features ${name}`.includes(options.filter))
    : [];
  if (sources.length + studies.length + maps.length === 0 && !wantsEmbedding) {
    command.error("error: no map matches. A folder needs NAME.map beside NAME.map.scen.");
  }
  if (contenders.length === 0) command.error(`error: no library's name contains "${options.library}".`);

  console.log(formatHardware());
  if (sources.length > 0) compareLibraries(sources, contenders, options);
  if (studies.length > 0) compareTechniques(studies, options);
  if (maps.length > 0) await reportFeatures(maps, options.seconds);
  if (wantsEmbedding) await reportEmbedding();
}

await new Command("npm run bench --")
  .description("Time leapgrid beside other pathfinding packages and beside its own A*, and check every path.")
  .argument("[folder]", "Moving AI maps and scenarios to use instead of generated maps", parseFolder)
  .option(
    "--filter <text>",
    'only maps whose name contains this; "techniques", "features" and "embedding" are tables',
    "",
  )
  .option("--library <text>", "only libraries whose name contains this", "")
  .addOption(new Option("--algorithms <names...>", "also time these by name").choices(NAMED_ALGORITHMS))
  .option("--sizes <list>", "sides of the generated maps", (list) => list.split(",").map(parseCount), DEFAULT_SIDES)
  .option("--queries <count>", "queries a map", parseCount, DEFAULT_QUERIES)
  .option("--seconds <time>", "sampling time for each figure", parsePositive, DEFAULT_SECONDS)
  .action(run)
  .parseAsync();
