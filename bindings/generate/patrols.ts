import type { Grid, Rect } from "../index.js";
import type { Random } from "./random.js";
import { OPEN, paint, type Sketch } from "./sketch.js";

const MIN_BEAT_STEPS = 10;
const MAX_BEAT_STEPS = 40;
/** The width of the lane round the map's edge that no wall or patrol enters. */
const LANE = 1;

/** A square that walks back and forth along a straight beat. */
interface Patrol {
  /** Every cell it ever covers. */
  readonly beat: Rect;
  readonly size: number;
  /** How far into its round trip it is at time 0. */
  readonly phase: number;
}

/** Scatters patrols and clears their beats. It also clears the outermost cells, so there is always a way round. */
export function planPatrols(sketch: Sketch, count: number, patrolSize: number, random: Random): Patrol[] {
  const { width, height } = sketch;
  for (const x of [0, width - LANE]) paint(sketch, { x, y: 0, width: LANE, height }, OPEN);
  for (const y of [0, height - LANE]) paint(sketch, { x: 0, y, width, height: LANE }, OPEN);

  const innerWidth = width - 2 * LANE;
  const innerHeight = height - 2 * LANE;
  const size = Math.min(patrolSize, innerWidth, innerHeight);
  return Array.from({ length: count }, () => {
    const steps = MIN_BEAT_STEPS + random(MAX_BEAT_STEPS - MIN_BEAT_STEPS + 1);
    const isHorizontal = random(2) === 0;
    const beatWidth = isHorizontal ? Math.min(size + steps, innerWidth) : size;
    const beatHeight = isHorizontal ? size : Math.min(size + steps, innerHeight);
    const x = LANE + random(innerWidth - beatWidth + 1);
    const y = LANE + random(innerHeight - beatHeight + 1);
    const beat = { x, y, width: beatWidth, height: beatHeight };
    paint(sketch, beat, OPEN);
    return { beat, size, phase: random(2 * steps) };
  });
}

/** Puts the patrols on the grid, and returns the function that moves each of them one cell. */
export function startPatrols(grid: Grid, patrols: readonly Patrol[]): () => void {
  const { width } = grid;
  const setBlocked = (cell: number, blocked: boolean): void =>
    grid.setBlocked(cell % width, Math.floor(cell / width), blocked);
  let time = 0;
  let covered = new Set<number>();

  // Comparing whole sets keeps a cell blocked while any patrol is on it, and edits only the cells that change.
  const tick = (): void => {
    const previous = covered;
    covered = coveredCells(patrols, time++, width);
    for (const cell of previous) if (!covered.has(cell)) setBlocked(cell, false);
    for (const cell of covered) if (!previous.has(cell)) setBlocked(cell, true);
  };
  tick();
  return tick;
}

function coveredCells(patrols: readonly Patrol[], time: number, gridWidth: number): Set<number> {
  const cells = new Set<number>();
  for (const { beat, size, phase } of patrols) {
    const left = beat.x + bounce(time + phase, beat.width - size);
    const top = beat.y + bounce(time + phase, beat.height - size);
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) cells.add(y * gridWidth + x);
    }
  }
  return cells;
}

/** Counts from 0 up to `reach` and back down, for ever. */
function bounce(time: number, reach: number): number {
  return reach === 0 ? 0 : reach - Math.abs((time % (2 * reach)) - reach);
}
