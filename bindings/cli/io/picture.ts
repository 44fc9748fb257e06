import { encode } from "fast-png";
import { toPixels } from "../../debug/index.js";
import type { Grid, Path } from "../../index.js";
import { writeFile } from "./files.js";

/** A small map is enlarged until its longer side is about this many pixels. */
const COMFORTABLE_SIDE = 1600;
const MAX_SCALE = 32;

/** Draws a grid and a path on it as a PNG file. */
export function writePicture(file: string, grid: Grid, path: Path | null): void {
  const fit = Math.floor(COMFORTABLE_SIDE / Math.max(grid.width, grid.height));
  writeFile(file, encode(toPixels(grid, path, { scale: Math.min(Math.max(fit, 1), MAX_SCALE) })));
}
