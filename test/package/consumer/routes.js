// The same queries for every host, whose routes must be identical.
import { maze, mixed, plain, terrain } from "leapgrid/generate";

const SIDE = 48;
const QUERY_COUNT = 40;
const DIAGONALS = ["both-open", "one-open", "always", "never"];
const OPTIONS = [
  {},
  { smooth: true },
  { weight: 1.5 },
  { algorithm: "hierarchical" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "euclidean" },
];

/** Built on the last grid, once any pool has its copy. */
export const WALL = { x: 20, y: 4, width: 2, height: 30 };

/** Steps that share no factor with the side spread the points over the grid. */
function pointAt(turn) {
  return { x: (turn * 29) % SIDE, y: (turn * 17 + Math.floor(turn / 7)) % SIDE };
}

export const queries = Array.from({ length: QUERY_COUNT }, (_, i) => ({
  start: pointAt(i),
  goal: pointAt(i * i + QUERY_COUNT),
  ...OPTIONS[i % OPTIONS.length],
}));

export function createGrids() {
  const sized = (generate, diagonal) => generate({ width: SIDE, height: SIDE, diagonal }).grid;
  const grids = [plain, maze, terrain].flatMap((generate) => DIAGONALS.map((diagonal) => sized(generate, diagonal)));
  // Thirds and tenths round, which is where hosts could differ.
  const prepared = sized(mixed).clone({ cost: (cost) => cost / 3 + 0.1 });
  prepared.prepare();
  return [...grids, prepared];
}

export function spellOut(paths) {
  return paths.map((path) => path && JSON.stringify([path.cost, path.distance, path.stats, path.waypoints]));
}

export function routesOn(grid) {
  return spellOut(queries.map(({ start, goal, ...options }) => grid.findPath(start, goal, options)));
}
