// What the command and the benchmark both measure, so that their figures describe the same work.
import { type GeneratedMap, mixed, type PatrolledMap, patrols, terrain } from "../../generate/index.js";
import type { FindPathOptions, Path, Point, StrategyName } from "../../index.js";
import { timedWarm } from "./timing.js";

/** How a unit gets its path each tick: from a full A* search, or from a navigator. */
export type Method = "astar" | StrategyName;
/** Moves the obstacles, then calls `findPath` and returns its answer. */
type PlayTick = (findPath: () => Path | null, position: Point, tick: number) => Path | null;

/** The weights that are set against exact A*. */
export const WEIGHTS: readonly number[] = [1.2, 1.5, 2, 3];
export const HIERARCHICAL: FindPathOptions = { algorithm: "hierarchical" };
/** The first is the baseline. */
export const METHODS: readonly Method[] = ["astar", "replan", "dstar-lite", "local", "auto"];
/** Ends a crossing in which the patrols turn the unit back for ever. */
export const MAX_TICKS = 1000;

const WARM_UP_SIDE = 300;
/** A leg's first and last cell: every other waypoint is a turn. */
const END_COUNT = 2;

/** How many waypoints lie between the ends of a path's legs. */
export function countTurns({ legs }: Path): number {
  return legs.reduce((turns, leg) => turns + Math.max(leg.length - END_COUNT, 0), 0);
}

/** The hierarchy's first query on a map can be timed only once, so this warms its code up on another. */
export function warmUpHierarchy(): void {
  const { grid, start, goal } = mixed({ width: WARM_UP_SIDE, height: WARM_UP_SIDE });
  timedWarm(() => grid.findPath(start, goal, HIERARCHICAL));
  grid.dispose();
}

/** On flat ground a full search is so quick that there is little to save. On terrain there is much more. */
export function patrolsOnTerrain(): PatrolledMap {
  const map = patrols();
  const { width, height } = map.grid;
  const ground = terrain({ width, height }).grid;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (map.grid.getCost(x, y) !== Infinity) map.grid.setCost(x, y, ground.getCost(x, y));
    }
  }
  ground.dispose();
  return map;
}

/** The name of a method's row in a table. */
export function nameMethod(method: Method): string {
  return method === "astar" ? "astar each tick" : `navigator, ${method}`;
}

/** Takes a unit towards the goal, a cell a tick, and then disposes the grid. Returns the number of ticks. */
export function crossMap(map: GeneratedMap, method: Method, playTick: PlayTick, maxTicks: number = MAX_TICKS): number {
  const findPathFrom = createFinder(map, method);
  let position = map.start;
  let tick = 0;
  for (; tick < maxTicks && (position.x !== map.goal.x || position.y !== map.goal.y); tick++) {
    const path = playTick(() => findPathFrom(position), position, tick);
    // A patrol that shuts the unit in makes it wait.
    position = path?.points[1] ?? position;
  }
  map.grid.dispose();
  return tick;
}

function createFinder({ grid, start, goal }: GeneratedMap, method: Method): (position: Point) => Path | null {
  if (method === "astar") return (position) => grid.findPath(position, goal, { algorithm: method });
  const navigator = grid.createNavigator(start, goal, { strategy: method });
  return (position) => {
    navigator.moveTo(position);
    return navigator.path();
  };
}
