import { toText } from "../../debug/index.js";
import {
  type MazeOptions,
  type MixedOptions,
  maze,
  mixed,
  type PatrolOptions,
  patrols,
  plain,
  terrain,
} from "../../generate/index.js";
import { writeFile } from "../io/files.js";
import { formatPoint } from "../io/report.js";
import { ExitCode, type Io } from "../io/streams.js";

/** Each kind of map that the command can make. */
export const GENERATORS = { plain, maze, terrain, patrols, mixed };

/** The name of a generator. */
export type MapKind = keyof typeof GENERATORS;

/** The flags of `leapgrid generate`. */
export interface GenerateFlags extends MazeOptions, MixedOptions, PatrolOptions {
  readonly size?: number;
  readonly output?: string;
}

/** Writes a generated map as a text picture. */
export function generate(kind: MapKind, { size, output, ...options }: GenerateFlags, io: Io): ExitCode {
  const { grid, start, goal } = GENERATORS[kind]({ width: size, height: size, ...options });
  const picture = `${toText(grid)}\n`;
  if (output === undefined) io.stdout.write(picture);
  else writeFile(output, picture);
  // The picture has no marks for the ends, and stdout must stay a valid map.
  io.stderr.write(`${grid.width}x${grid.height} ${kind}: try --from ${formatPoint(start)} --to ${formatPoint(goal)}\n`);
  return ExitCode.Ok;
}
