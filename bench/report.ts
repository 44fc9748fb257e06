// Markdown for the results.
import { cpus, type } from "node:os";
import type { Verdict } from "./judge.js";
import type { Measurement } from "./measure.js";
import type { Trial } from "./techniques/trial.js";
import type { Timing } from "./timing.js";

const MICROSECONDS_PER_SECOND = 1e6;
const COLUMNS = ["Map", "Library", "Diagonal", "Query (µs)", "Relative", "Load (µs)", "No path (µs)", "Paths"];
const ALIGNMENTS = ["---", "---", "---", "--:", "--:", "--:", "--:", "---"];
const TECHNIQUE_COLUMNS = ["Map", "Technique", "Time (µs)", "Speed-up", "Mean excess", "Paths", "Notes"];
const TECHNIQUE_ALIGNMENTS = ["---", "---", "--:", "--:", "--:", "---", "---"];
export const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const percentage = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function formatTiming({ seconds, isSingleRun }: Timing): string {
  return figure.format(seconds * MICROSECONDS_PER_SECOND) + (isSingleRun ? " †" : "");
}

function formatVerdicts(verdicts: readonly Verdict[]): string {
  const faults = (["wrong", "illegal", "longer"] as const).flatMap((kind) => {
    const count = verdicts.filter((verdict) => verdict.kind === kind).length;
    return count > 0 ? [`${count} ${kind}`] : [];
  });
  const excess = Math.max(...verdicts.map((verdict) => verdict.excess ?? 0));
  return (faults.join(", ") || "optimal") + (excess > 0 ? ` (up to ${percentage.format(excess)})` : "");
}

export function tableHead(caption: string, columns: readonly string[], alignments: readonly string[]): string {
  return ["", caption, "", tableRow(columns), tableRow(alignments)].join("\n");
}

export function formatHardware(): string {
  const processors = cpus();
  const model = processors[0]?.model ?? process.arch;
  return `${model}, ${processors.length} logical cores, ${type()}, Node ${process.version}. † marks a single run.`;
}

export function formatHeader(queryCount: number): string {
  return tableHead(`Libraries, with ${queryCount} queries a map:`, COLUMNS, ALIGNMENTS);
}

export function formatTechniqueHeader(): string {
  return tableHead("Techniques, against leapgrid's own A*:", TECHNIQUE_COLUMNS, TECHNIQUE_ALIGNMENTS);
}

/** Speed-ups are over the first trial. */
export function formatTechniqueRows(mapName: string, trials: readonly Trial[]): string[] {
  return trials.map(({ name, timing, verdicts, note = "" }, index) =>
    tableRow([
      index === 0 ? mapName : "",
      name,
      formatTiming(timing),
      `${figure.format(trials[0].timing.seconds / timing.seconds)}×`,
      percentage.format(verdicts.reduce((sum, { excess = 0 }) => sum + excess, 0) / verdicts.length),
      formatVerdicts(verdicts),
      note,
    ]),
  );
}

/** Times are relative to the first measurement. */
export function formatRows(mapName: string, measurements: readonly Measurement[]): string[] {
  return measurements.map(({ contender, rule, query, load, unreachable, verdicts }, index) =>
    tableRow([
      index === 0 ? mapName : "",
      contender.name,
      rule,
      formatTiming(query),
      `${figure.format(query.seconds / measurements[0].query.seconds)}×`,
      formatTiming(load),
      formatTiming(unreachable),
      formatVerdicts(verdicts),
    ]),
  );
}
