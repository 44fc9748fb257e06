import type { FindPathOptions, Path, Point } from "../../index.js";
import { type GridFlags, openMap } from "../io/files.js";
import { writePicture } from "../io/picture.js";
import { formatPoint, formatRows, searchRows } from "../io/report.js";
import { ExitCode, type Io } from "../io/streams.js";
import { timed } from "../measure/timing.js";

/** The flags of `leapgrid find`. */
export interface FindFlags
  extends GridFlags,
    Pick<FindPathOptions, "algorithm" | "heuristic" | "weight" | "maxCost" | "smooth"> {
  readonly from: Point;
  readonly to: Point;
  readonly png?: string;
  readonly json?: boolean;
}

/** Finds one path on a map file and prints it. */
export function find(mapFile: string, flags: FindFlags, io: Io): ExitCode {
  const { from, to, algorithm, heuristic, weight, maxCost, smooth, png } = flags;
  const options = { algorithm, heuristic, weight, maxCost, smooth };
  const grid = openMap(mapFile, flags);
  const { result: path, milliseconds } = timed(() => grid.findPath(from, to, options));
  // A search of its own, so that tracing does not count towards the time.
  if (png !== undefined) writePicture(png, grid, grid.findPath(from, to, { ...options, trace: true }));
  if (flags.json) {
    io.stdout.write(`${JSON.stringify({ ...summarize(path), engine: grid.engine, milliseconds })}\n`);
  } else if (path === null) {
    const limit = maxCost === undefined ? "" : ` within a cost of ${maxCost}`;
    const reason = grid.isBlocked(to.x, to.y) ? ": the goal is a wall" : limit;
    io.stdout.write(`no path from ${formatPoint(from)} to ${formatPoint(to)}${reason}\n`);
  } else {
    io.stdout.write(formatRows([["path", formatLegs(path)], ...searchRows(path, milliseconds)]));
  }
  return path === null ? ExitCode.Failed : ExitCode.Ok;
}

/** The waypoints, with an arrow for each link. */
function formatLegs({ legs }: Path): string {
  return legs.map((leg) => leg.map(formatPoint).join(" ")).join(" -> ");
}

function summarize(path: Path | null): object {
  if (path === null) return { found: false };
  const { cost, distance, points, waypoints, links, stats } = path;
  return { found: true, cost, distance, points, waypoints, links, ...stats };
}
