// The rows of the features table. Each does one job on a map, and sums its answer up as a number that can be checked.
import type { FindPathOptions, Grid, Path, Point } from "leapgrid";

export interface Scene {
  readonly grid: Grid;
  readonly start: Point;
  readonly goal: Point;
  /** Cells spread along the plain path, short of its ends. */
  readonly onPath: readonly Point[];
  /** Open cells spread over the half of the map that holds the goal. */
  readonly farCells: readonly Point[];
}

export interface Feature {
  readonly name: string;
  /** Edits the map before the timer starts. */
  setUp?(scene: Scene): void;
  run(scene: Scene): number | Promise<number>;
}

export const ON_PATH_COUNT = 50;
export const FAR_CELL_COUNT = 8;
const RANGE = 10;
const RADIUS = 3;
const LINK_COST = 20;

/** Waypoints are built on first use, so reading them belongs inside the timer. */
function costOf(path: Path | null | undefined): number {
  return path?.waypoints ? path.cost : Infinity;
}

function total(paths: readonly (Path | null)[]): number {
  return paths.reduce((sum, path) => sum + costOf(path), 0);
}

function finding(options?: FindPathOptions): Feature["run"] {
  return ({ grid, start, goal }) => costOf(grid.findPath(start, goal, options));
}

function wallInGoal({ grid, goal }: Scene): void {
  grid.fill({ x: goal.x - 1, y: goal.y - 1, width: 3, height: 3 }, Infinity);
  grid.setCost(goal.x, goal.y, 1);
}

function searchInSlices({ grid, start, goal }: Scene): number {
  const search = grid.startSearch(start, goal);
  while (!search.step());
  return costOf(search.path);
}

/** The first is the plain query, which the others are set against. */
export const FEATURES: readonly Feature[] = [
  { name: "plain query", run: finding() },
  { name: `within: ${RADIUS}`, run: finding({ within: RADIUS }) },
  { name: "nearest, to a walled-off goal", setUp: wallInGoal, run: finding({ nearest: true }) },
  { name: "size: 2", run: finding({ size: 2 }) },
  {
    name: `avoid, ${ON_PATH_COUNT} cells on the path`,
    run: ({ grid, start, goal, onPath }) => costOf(grid.findPath(start, goal, { avoid: onPath })),
  },
  { name: "turnCost: 1", run: finding({ turnCost: 1 }) },
  {
    name: `${ON_PATH_COUNT} barred steps on the path`,
    setUp: ({ grid, onPath }) => {
      for (const { x, y } of onPath) if (x > 0) grid.setMoveBlocked({ x: x - 1, y }, { x, y }, true);
    },
    run: finding(),
  },
  {
    name: `${FAR_CELL_COUNT} links`,
    setUp: ({ grid, farCells }) => {
      for (const [i, to] of farCells.entries()) grid.addLink(farCells.at(i - 1) as Point, to, LINK_COST);
    },
    run: finding(),
  },
  { name: `${FAR_CELL_COUNT} goals`, run: ({ grid, start, farCells }) => costOf(grid.findPath(start, farCells)) },
  {
    name: "a query to each of them",
    run: ({ grid, start, farCells }) => total(farCells.map((goal) => grid.findPath(start, goal))),
  },
  {
    name: "the same queries by findPaths",
    run: ({ grid, start, farCells }) => total(grid.findPaths(farCells.map((goal) => ({ start, goal })))),
  },
  {
    name: `connected, from ${FAR_CELL_COUNT} cells, avoiding one`,
    run: ({ grid, start, farCells, onPath }) => Number(grid.connected(farCells, start, { avoid: onPath.slice(-1) })),
  },
  { name: "flowField", run: ({ grid, start, goal }) => grid.flowField(goal).cost(start.x, start.y) },
  { name: `reachable, range ${RANGE}`, run: ({ grid, start }) => grid.reachable(start, RANGE).cells.length },
  { name: "startSearch, in 2 ms slices", run: searchInSlices },
  { name: "findPathAsync", run: async ({ grid, start, goal }) => costOf(await grid.findPathAsync(start, goal)) },
];
