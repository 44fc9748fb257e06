// The turns that ask a grid something and have the answer at once.
import { Path } from "../../bindings/index.js";
import { checkRandomConnection, checkRandomField, checkRandomRange } from "../engine/floods.js";
import { expectAnswer, expectAsFindPath, randomMethod, randomQuery, randomRequest, times } from "../engine/games.js";
import { expectClose, expectSame } from "../engine/rules.js";
import { randomPoint } from "../engine/scenes.js";
import { onBoth } from "./edits.js";

const METHODS_PER_QUERY = 3;
const STARTS_PER_GOAL = 24;

/** Half are from one cell to another and nothing more, which takes the fast paths. */
export function randomErrand(world) {
  const { random, grid } = world;
  if (random.next() < 0.5) return randomQuery(world);
  return { start: randomPoint(random, grid), goal: randomPoint(random, grid), options: {} };
}

export function findPath(world) {
  const { grid, reference } = world;
  const query = randomErrand(world);
  const { start, goal } = query;
  const best = reference.findPath(start, goal, query.options);
  for (const method of [{}, ...times(METHODS_PER_QUERY - 1, () => randomMethod(world, query))] as object[]) {
    const options = { ...query.options, ...method };
    expectAnswer(grid, grid.findPath(start, goal, options), best, { start, goal, options });
  }
  world.route = best?.points ?? world.route;
  return METHODS_PER_QUERY;
}

/** One field of the reference prices many searches. */
export function findPathToOneGoal({ random, grid, reference }) {
  const goal = randomPoint(random, grid);
  const field = reference.flowField(goal);
  for (const start of times(STARTS_PER_GOAL, () => randomPoint(random, grid))) {
    const cost = grid.findPath(start, goal)?.cost ?? Infinity;
    expectClose(cost, field.cost(start.x, start.y), JSON.stringify({ start, goal }));
    expectSame(grid.connected(start, goal), cost < Infinity, JSON.stringify({ start, goal }));
  }
  return STARTS_PER_GOAL;
}

export function findPaths(world) {
  const requests = times(world.random.below(6), () => randomRequest(world));
  const paths = world.grid.findPaths(requests.map(({ start, goal, options }) => ({ start, goal, ...options })));
  const carried = Path.unpack(Path.pack(paths));
  expectSame(carried, paths);
  expectSame(paths.length, requests.length);
  for (const [index, request] of requests.entries()) expectAsFindPath(world.grid, paths[index], request);
  return 1;
}

export async function findPathAsync(world) {
  const request = randomRequest(world);
  expectAsFindPath(world.grid, await world.grid.findPathAsync(request.start, request.goal, request.options), request);
  return 1;
}

export function connected(world) {
  checkRandomConnection(world);
  return 1;
}

export function lineOfSight({ random, grid, reference }) {
  const [from, to] = [randomPoint(random, grid), randomPoint(random, grid)];
  expectSame(grid.lineOfSight(from, to), reference.lineOfSight(from, to), JSON.stringify({ from, to }));
  return 1;
}

function expectStaleAfterEdit(world, snapshot) {
  expectSame(snapshot.stale, false);
  const cost = world.grid.getCost(0, 0);
  onBoth(world, (grid) => grid.setCost(0, 0, cost === Infinity ? world.palette[0] : Infinity));
  onBoth(world, (grid) => grid.setCost(0, 0, cost));
  expectSame(snapshot.stale, true);
}

export function flowField(world) {
  expectStaleAfterEdit(world, checkRandomField(world).field);
  return 1;
}

export function reachable(world) {
  expectStaleAfterEdit(world, checkRandomRange(world));
  return 1;
}
