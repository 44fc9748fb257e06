import { join } from "node:path";
import type { MapKind } from "../commands/generate.js";
import { createFolder } from "../io/files.js";
import { writePicture } from "../io/picture.js";
import { ExitCode, type Io } from "../io/streams.js";
import { showMixed } from "./mixed.js";
import { showPatrols } from "./patrols.js";
import type { Scene } from "./scene.js";
import { showMaze, showPlain, showTerrain } from "./still-maps.js";

/** The flags of `leapgrid demo`. */
export interface DemoFlags {
  readonly out: string;
}

// The mixed map goes first, so that the memory it reports holds nothing left over from the others.
const SCENES: readonly (readonly [kind: MapKind, question: string, show: () => Scene])[] = [
  ["mixed", "time and memory on a huge map", showMixed],
  ["plain", "smoothing away the turns", showPlain],
  ["maze", "leaping along corridors", showMaze],
  ["terrain", "trading cost for speed", showTerrain],
  ["patrols", "keeping a path while obstacles move", showPatrols],
];

const INTRODUCTION = "Searches on five generated maps. Excess and speed are against the first row of each table.\n\n";

const NEXT_STEPS = `Try a map of your own (in a clone, write "npm start --" for "leapgrid"):
  leapgrid generate maze --size 40 -o maze.txt
  leapgrid find maze.txt --from 0,0 --to 39,39 --smooth --png maze.png
  leapgrid compare maze.txt
  leapgrid --help
`;

/** Measures the searches that suit each kind of generated map, and draws one of them. */
export function demo({ out }: DemoFlags, io: Io): ExitCode {
  createFolder(out);
  io.stdout.write(INTRODUCTION);
  for (const [kind, question, show] of SCENES) {
    io.stdout.write(`== ${kind}: ${question} ==\n`);
    const { figures, caption, grid, path } = show();
    const file = join(out, `${kind}.png`);
    writePicture(file, grid, path);
    io.stdout.write(`${figures}picture: ${file}, ${grid.width}x${grid.height} cells: ${caption}\n\n`);
    grid.dispose();
  }
  io.stdout.write(NEXT_STEPS);
  return ExitCode.Ok;
}
