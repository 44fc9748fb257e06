// Markdown for the results.
import { cpus, type } from "node:os";
import type { Verdict } from "./judge.js";
import type { Measurement } from "./measure.js";
import type { Timing } from "./timing.js";

const MICROSECONDS_PER_SECOND = 1e6;
const COLUMNS = ["Map", "Library", "Diagonal", "Query (µs)", "Relative", "Load (µs)", "No path (µs)", "Paths"];
const ALIGNMENTS = ["---", "---", "---", "--:", "--:", "--:", "--:", "---"];
const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const percentage = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

function formatTiming({ seconds, isSingleRun }: Timing): string {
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

export function formatHeader(queryCount: number): string {
  const processors = cpus();
  return [
    `${processors[0]?.model ?? process.arch}, ${processors.length} logical cores, ${type()}, Node ${process.version}.`,
    `${queryCount} queries a map. † marks a single run.`,
    "",
    tableRow(COLUMNS),
    tableRow(ALIGNMENTS),
  ].join("\n");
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
