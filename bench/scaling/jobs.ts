// Small jobs in a clearing that is the same on a map of any size, so each should take the same time on all.
import type { FindPathOptions, Grid, Point } from "leapgrid";

/** Preparing takes 32 bytes a cell, and minutes on the largest grid. */
const LARGEST_PREPARED_SIDE = 2048;
const CLEARING_RADIUS = 14;
export const MIN_SIDE = 2 * (CLEARING_RADIUS + 1);
export const QUERIES_PER_JOB = 2;

// The map's centre is (0, 0). A short wall parts the start from the goal, and a room lies to the south-east.
const START = { x: -5, y: 0 };
const GOAL = { x: 5, y: 0 };
const WALL = { x: 0, y: -3, width: 1, height: 7 };
const BESIDE_START = { x: -3, y: -1 };
const ROOM_WALLS = { x: 6, y: 6, width: 7, height: 7 };
const ROOM = { x: 7, y: 7, width: 5, height: 5 };
const DOOR = { x: 6, y: 9 };
const IN_ROOM = { x: 9, y: 9 };
const GATE = { x: 0, y: 0 };

export interface Job {
  readonly name: string;
  readonly largestSide?: number;
  /** Edits the grid before the timer starts. */
  setUp?(grid: Grid): void;
  /** Sums its answer up as a number that can be checked. */
  run(grid: Grid): number;
}

export function furnish(grid: Grid): void {
  const side = 2 * CLEARING_RADIUS + 1;
  grid.fill({ x: -CLEARING_RADIUS, y: -CLEARING_RADIUS, width: side, height: side }, 1);
  grid.fill(WALL, Infinity);
  grid.fill(ROOM_WALLS, Infinity);
  grid.fill(ROOM, 1);
  grid.setCost(DOOR.x, DOOR.y, 1);
}

function splitAtGate(grid: Grid): void {
  grid.fill({ x: GATE.x, y: grid.origin.y, width: 1, height: grid.height }, Infinity);
  grid.setCost(GATE.x, GATE.y, 1);
}

function finding(goal: Point, options?: FindPathOptions): Job["run"] {
  return (grid) => {
    const path = grid.findPath(START, goal, options);
    return path?.waypoints ? path.cost : 0;
  };
}

function toggling({ x, y }: Point, query: Job["run"]): Job["run"] {
  return (grid) => {
    grid.setBlocked(x, y, true);
    const whileBlocked = query(grid);
    grid.setBlocked(x, y, false);
    return whileBlocked + query(grid);
  };
}

const shortQuery = finding(GOAL);

export const JOBS: readonly Job[] = [
  { name: "no edit", run: (grid) => shortQuery(grid) + shortQuery(grid) },
  { name: "an obstacle comes or goes", run: toggling(BESIDE_START, shortQuery) },
  {
    name: "the same, prepared",
    largestSide: LARGEST_PREPARED_SIDE,
    setUp: (grid) => grid.prepare(),
    run: toggling(BESIDE_START, shortQuery),
  },
  { name: "the same, size: 2", run: toggling(BESIDE_START, finding(GOAL, { size: 2 })) },
  { name: "the door of the goal's room shuts or opens", run: toggling(DOOR, finding(IN_ROOM)) },
  { name: "the gate between the map's halves shuts or opens", setUp: splitAtGate, run: toggling(GATE, shortQuery) },
];
