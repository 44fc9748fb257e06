// Grows walls by a disc, in a time that does not depend on its radius.
import { OCCUPIED } from "./occupancy.js";

/** No side is this long, so it stands for a column without a wall. */
const NO_WALL = 0xffff;

/** Makes every cell occupied whose centre is within `radius` cells of a wall's. `costs` says which are walls. */
export function growWalls(cells: Uint8Array, width: number, costs: readonly number[], radius: number): void {
  const gaps = verticalGaps(cells, width, costs);
  // How many cells along a row are covered, its own included, by a wall that many rows away.
  const spans = new Int32Array(NO_WALL + 1);
  for (let gap = 0; gap <= radius && gap < NO_WALL; gap++) {
    spans[gap] = Math.min(Math.floor(Math.sqrt(radius ** 2 - gap ** 2)) + 1, width);
  }
  for (let first = 0; first < cells.length; first += width) {
    sweep(cells, gaps, spans, first, first + width, 1);
    sweep(cells, gaps, spans, first + width - 1, first - 1, -1);
  }
}

/** How many rows each cell is from the nearest wall in its column. */
function verticalGaps(cells: Uint8Array, width: number, costs: readonly number[]): Uint16Array {
  const isWall = Uint8Array.from(costs, (cost) => Number(cost === Infinity));
  const gaps = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isWall[cells[cell]]) gaps[cell] = cell < width ? NO_WALL : Math.min(gaps[cell - width] + 1, NO_WALL);
  }
  for (let cell = cells.length - width - 1; cell >= 0; cell--)
    gaps[cell] = Math.min(gaps[cell], gaps[cell + width] + 1);
  return gaps;
}

function sweep(cells: Uint8Array, gaps: Uint16Array, spans: Int32Array, from: number, end: number, step: number): void {
  for (let cell = from, covered = 0; cell !== end; cell += step) {
    covered = Math.max(covered - 1, spans[gaps[cell]]);
    if (covered > 0) cells[cell] = OCCUPIED;
  }
}
