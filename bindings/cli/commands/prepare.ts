import type { Grid, PrepareOptions } from "../../index.js";
import { type GridFlags, openMap, writeFile } from "../io/files.js";
import { withProgress } from "../io/progress.js";
import { formatTime, PERCENT } from "../io/report.js";
import { ExitCode, type Io, type Output } from "../io/streams.js";
import { timed } from "../measure/timing.js";

/** The flags of `leapgrid prepare`. */
export interface PrepareFlags extends Omit<GridFlags, "engine">, Pick<PrepareOptions, "maxBytes"> {
  readonly output: string;
}

/** Prepares a map, and saves it with its prepared data. */
export function prepare(mapFile: string, flags: PrepareFlags, io: Io): ExitCode {
  // A fall back to the reference engine would save the map unprepared.
  const grid = openMap(mapFile, { ...flags, engine: "wasm" });
  const { milliseconds } = timed(() => prepareWithProgress(grid, io.stderr, flags.maxBytes));
  const bytes = grid.serialize();
  writeFile(flags.output, bytes);
  const cells = `${grid.width}x${grid.height} cells`;
  io.stdout.write(`${flags.output}: ${cells}, ${bytes.length} bytes, prepared in ${formatTime(milliseconds)}\n`);
  return ExitCode.Ok;
}

/** Prepares a grid, with a progress bar if `output` is a terminal. */
export function prepareWithProgress(grid: Grid, output: Output, maxBytes?: number): void {
  withProgress(output, (show) => {
    const onProgress = (done: number): void => show(done, `preparing, ${Math.floor(done * PERCENT)}%`);
    onProgress(0);
    grid.prepare({ maxBytes, onProgress });
  });
}
