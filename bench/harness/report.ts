// Markdown for the results.
import { cpus, type } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Verdict } from "./judge.js";
import type { Table } from "./table.js";
import type { Timing } from "./timing.js";

export const MICROSECONDS_PER_SECOND = 1e6;
export const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
export const percentage = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

interface Report {
  readonly markdown: string;
  readonly isRight: boolean;
}

export function formatTiming({ seconds, isSingleRun }: Timing): string {
  return figure.format(seconds * MICROSECONDS_PER_SECOND) + (isSingleRun ? " †" : "");
}

export function formatRatio(dividend: number, divisor: number): string {
  return `${figure.format(dividend / divisor)}×`;
}

export function formatVerdicts(verdicts: readonly Verdict[]): string {
  const faults = (["wrong", "illegal", "longer"] as const).flatMap((kind) => {
    const count = verdicts.filter((verdict) => verdict.kind === kind).length;
    return count > 0 ? [`${count} ${kind}`] : [];
  });
  const excess = Math.max(...verdicts.map((verdict) => verdict.excess ?? 0));
  return (faults.join(", ") || "optimal") + (excess > 0 ? ` (up to ${percentage.format(excess)})` : "");
}

function formatHardware(): string {
  const processors = cpus();
  const model = processors[0]?.model ?? process.arch;
  return `${model}, ${processors.length} logical cores, ${type()}, Node ${process.version}. † marks a single run.`;
}

function formatRow(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

/** Measures the tables, and prints each section as it ends. */
export async function runTables(tables: readonly Table[]): Promise<Report> {
  const lines: string[] = [];
  const print = (...added: string[]): void => {
    lines.push(...added);
    console.log(added.join("\n"));
  };
  let isRight = true;
  print(formatHardware());
  for (const { title, caption, columns, sections } of tables) {
    print("", `### ${title}`, "", caption, "");
    print(formatRow(columns.map((column) => column.title)));
    print(formatRow(columns.map(({ isNumeric }) => (isNumeric ? "--:" : "---"))));
    for (const { name, measure } of sections) {
      const rows = await measure();
      for (const [index, { cells }] of rows.entries()) print(formatRow([index === 0 ? name : "", ...cells]));
      isRight &&= rows.every((row) => row.isRight);
      // Dropped grids are freed only between tasks.
      await setImmediate();
    }
  }
  return { markdown: lines.join("\n"), isRight };
}
