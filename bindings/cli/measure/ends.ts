// Picks a start and a goal for a map that comes without them.
import type { Grid, Point } from "../../index.js";

/** Fills in the ends that are missing with connected open cells, as early and as late in reading order as can be. */
export function chooseEnds(grid: Grid, from: Point | undefined, to: Point | undefined): { start: Point; goal: Point } {
  const cellCount = grid.width * grid.height;
  const findOpen = (first: number, step: 1 | -1, accepts: (point: Point) => boolean): Point | undefined => {
    for (let visited = 0; visited < cellCount; visited++) {
      const cell = (first + step * visited + cellCount) % cellCount;
      const point = { x: grid.origin.x + (cell % grid.width), y: grid.origin.y + Math.floor(cell / grid.width) };
      if (!grid.isBlocked(point.x, point.y) && accepts(point)) return point;
    }
    return undefined;
  };
  // The middle is less often a walled-off pocket than a corner is.
  const middle = Math.floor(grid.height / 2) * grid.width + Math.floor(grid.width / 2);
  const anchor = to ?? findOpen(middle, 1, () => true);
  if (anchor === undefined) throw new Error("the map has no open cell");
  const start = from ?? findOpen(0, 1, (point) => grid.connected(point, anchor)) ?? anchor;
  const goal = to ?? findOpen(cellCount - 1, -1, (point) => grid.connected(start, point)) ?? start;
  return { start, goal };
}
