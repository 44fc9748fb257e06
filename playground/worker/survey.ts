// Reads a grid into the arrays that the page draws from.
import type { Grid, Point } from "leapgrid";
import type { Ends, Size } from "../model/geometry.js";
import { shadeOf } from "../model/shades.js";
import type { FileReport } from "./files.js";

/** A map as it was loaded, before anything was drawn on it. */
export interface MapSurvey extends Size {
  /** What the map's own coordinates call the top-left cell. */
  readonly origin: Point;
  readonly ends: Ends;
  readonly shades: Uint8Array;
  /** The row-major index of each cell that holds an obstacle. */
  readonly obstacles: Int32Array;
  readonly hasPatrols: boolean;
  /** `null` for a generated map. */
  readonly file: FileReport | null;
}

export function surveyCells(grid: Grid): Pick<MapSurvey, "width" | "height" | "shades" | "obstacles"> {
  const { width, height } = grid;
  const shades = new Uint8Array(width * height);
  const obstacles: number[] = [];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const cost = grid.getCost(x, y);
      shades[index] = shadeOf(cost);
      if (cost !== Infinity && grid.isBlocked(x, y)) obstacles.push(index);
    }
  }
  return { width, height, shades, obstacles: Int32Array.from(obstacles) };
}
