import { mixed } from "../generate/index.js";
import { ExitCode, type Io } from "./io.js";
import { formatPoint, formatRows, formatTime, searchRows, timed } from "./report.js";

const NEXT_STEPS = `Try a map of your own (in a clone, write "npm start --" for "leapgrid"):
  leapgrid generate maze --size 40 -o maze.txt
  leapgrid find maze.txt --from 0,0 --to 39,39
  leapgrid --help
`;

/** Finds a path across a large generated map, and reports on it. */
export function demo(io: Io): ExitCode {
  const generation = timed(mixed);
  const { grid, start, goal } = generation.result;
  io.stdout.write(
    `Generated a ${grid.width}x${grid.height} map of walls and terrain in ${formatTime(generation.milliseconds)}.\n`,
  );
  const { result: path, milliseconds } = timed(() => grid.findPath(start, goal));
  if (path === null) throw new Error("found no path on a map that always has one");
  io.stdout.write(`Found the cheapest path from ${formatPoint(start)} to ${formatPoint(goal)}:\n\n`);
  io.stdout.write(`${formatRows([...searchRows(path, milliseconds), ["engine", grid.engine]])}\n${NEXT_STEPS}`);
  return ExitCode.Ok;
}
