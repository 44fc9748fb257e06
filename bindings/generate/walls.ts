import type { Random } from "./random.js";
import { type Ends, OPEN, paint, type Sketch, WALL } from "./sketch.js";

/** No obstacle spans more than this share of a side, or one would swallow a small map. */
const MAX_OBSTACLE_SHARE = 0.25;

/** Drops rectangles with sides of up to `obstacleSize` until walls cover `density` of the sketch. */
export function scatterWalls(sketch: Sketch, density: number, obstacleSize: number, random: Random): void {
  const wallCount = Math.floor(density * sketch.cells.length);
  if (obstacleSize === 1) scatterCells(sketch, wallCount, random);
  else scatterRectangles(sketch, wallCount, obstacleSize, random);
}

/** One pass in order: millions of one-cell rectangles would miss the cache, and often land on each other. */
function scatterCells({ cells }: Sketch, wallCount: number, random: Random): void {
  for (let cell = 0, missing = wallCount; missing > 0; cell++) {
    if (random(cells.length - cell) >= missing) continue;
    cells[cell] = WALL;
    missing--;
  }
}

function scatterRectangles(sketch: Sketch, wallCount: number, obstacleSize: number, random: Random): void {
  const drawSide = (side: number): number => 1 + random(Math.min(obstacleSize, Math.ceil(side * MAX_OBSTACLE_SHARE)));
  for (let missing = wallCount; missing > 0; ) {
    const width = drawSide(sketch.width);
    const height = drawSide(sketch.height);
    // Rectangles may overhang, so that the edges get as many walls as the middle.
    const x = random(sketch.width + width - 1) - width + 1;
    const y = random(sketch.height + height - 1) - height + 1;
    missing -= paint(sketch, { x, y, width, height }, WALL);
  }
}

enum Step {
  None,
  Up,
  Left,
  Down,
  Right,
}

/** Opens the fewest walls that join the two ends by straight steps, which every diagonal rule allows. */
export function digThrough({ width, cells }: Sketch, { start, goal }: Ends): void {
  const first = start.y * width + start.x;
  const last = goal.y * width + goal.x;
  const offsets = [0, -width, -1, width, 1];
  const enteredBy = new Uint8Array(cells.length);
  let withinReach = [first];
  let behindWall: number[] = [];

  const visit = (from: number, step: Step): void => {
    const cell = from + offsets[step];
    if (enteredBy[cell] !== Step.None) return;
    enteredBy[cell] = step;
    (cells[cell] === WALL ? behindWall : withinReach).push(cell);
  };

  while (enteredBy[last] === Step.None) {
    const cell = withinReach.pop();
    if (cell === undefined) {
      [withinReach, behindWall] = [behindWall, withinReach];
      continue;
    }
    const x = cell % width;
    if (cell >= width) visit(cell, Step.Up);
    if (x > 0) visit(cell, Step.Left);
    if (cell + width < cells.length) visit(cell, Step.Down);
    if (x < width - 1) visit(cell, Step.Right);
  }

  for (let cell = last; cell !== first; cell -= offsets[enteredBy[cell]]) cells[cell] ||= OPEN;
  cells[first] ||= OPEN;
}
