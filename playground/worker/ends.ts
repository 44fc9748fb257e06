// A file brings no start or goal, so this looks for two cells with a long way between them.
import type { Grid, Point } from "leapgrid";
import type { Ends } from "../model/geometry.js";

const SAMPLES_PER_SIDE = 32;

/** Opposite corners of the region that holds the most of an even sample of open cells. */
export function chooseEnds(grid: Grid): Ends {
  const regions: Point[][] = [];
  for (const y of spread(grid.height)) {
    for (const x of spread(grid.width)) {
      if (grid.isBlocked(x, y)) continue;
      const region = regions.find(([first]) => grid.connected(first, { x, y }));
      if (region === undefined) regions.push([{ x, y }]);
      else region.push({ x, y });
    }
  }
  const corners = [
    { x: 0, y: 0 },
    { x: grid.width - 1, y: grid.height - 1 },
  ];
  const [largest = corners] = regions.sort((a, b) => b.length - a.length);
  largest.sort((a, b) => a.x + a.y - (b.x + b.y));
  return { start: largest[0], goal: largest[largest.length - 1] };
}

function spread(side: number): number[] {
  const count = Math.min(side, SAMPLES_PER_SIDE);
  return Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * side) / count));
}
