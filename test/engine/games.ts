// Seeded random barriers, links and game options, and what makes an answer right.
import fc from "fast-check";
import type { FindPathOptions } from "../../bindings/index.js";
import {
  distanceTo,
  expectAtMost,
  expectClose,
  expectSame,
  expectWalk,
  keyOf,
  listOf,
  plus,
  rulesFor,
  STEPS,
} from "./rules.js";
import { editAlike, RUNS, randomPoint, randomTwins, scene, seeded } from "./scenes.js";
import { expectSmoothed } from "./segments.js";

export const STRAIGHT_STEPS = STEPS.filter(({ x, y }) => x === 0 || y === 0);

export function times<Item>(count, make: () => Item) {
  const items: Item[] = [];
  while (items.length < count) items.push(make());
  return items;
}

/** A cell of the grid up to `reach` columns and rows from `centre`. */
export function pointNear(random, grid, centre, reach) {
  const along = (value, side) => Math.min(Math.max(value + random.below(2 * reach + 1) - reach, 0), side - 1);
  return { x: along(centre.x, grid.width), y: along(centre.y, grid.height) };
}

/** Bars or frees one step, or a line of them, in one direction or both. */
export function barAlike(random, grids, from = randomPoint(random, grids[0])) {
  const step = random.pick(STRAIGHT_STEPS);
  const [isBarred, isTwoWay] = [random.next() < 0.8, random.next() < 0.4];
  for (let along = random.pick([0, 0, 0, 4, 150]); along >= 0; along--) {
    const a = plus(from, { x: step.y * along, y: step.x * along });
    const b = plus(a, step);
    for (const grid of grids.filter((each) => each.contains(a.x, a.y) && each.contains(b.x, b.y))) {
      grid.setMoveBlocked(a, b, isBarred);
      if (isTwoWay) grid.setMoveBlocked(b, a, isBarred);
    }
  }
}

/** Adds, chains, reverses, reprices or removes a link. */
export function linkAlike(random, grids, palette, near = randomPoint(random, grids[0])) {
  const old = random.pick(grids[0].getLinks());
  if (old && random.next() < 0.3) {
    for (const grid of grids) grid.removeLink(old.from, old.to);
    return;
  }
  const anywhere = () => pointNear(random, grids[0], near, random.pick([1, 5, 60]));
  const from = random.pick([near, near, old?.to, old?.from]) ?? near;
  const to = random.pick([anywhere(), anywhere(), anywhere(), old?.to, old?.from]) ?? anywhere();
  const cost = random.pick(palette) * random.pick([0, 0.25, 1, 3.3, 40]);
  if (keyOf(from) !== keyOf(to)) for (const grid of grids) grid.addLink(from, to, cost);
}

/** Twin grids that have barriers, links, both or neither, with an `edit` that keeps them so. */
export function randomWorld({ seed, width, height, diagonalCost, palette }, diagonal) {
  const random = seeded(seed);
  const twins = randomTwins(random, width, height, palette, { diagonal, diagonalCost });
  const [hasBarriers, hasLinks] = [random.next() < 0.5, random.next() < 0.5];
  if (random.next() < 0.2) twins[0].prepare();
  if (hasBarriers) times(random.pick([1, 8, Math.min(width * height, 150)]), () => barAlike(random, twins));
  if (hasLinks) times(random.pick([1, 4, 40]), () => linkAlike(random, twins, palette));
  if (random.next() < 0.2) twins[0].prepare();
  const edit = (near = randomPoint(random, twins[0]), grids = twins) => {
    const isBlocked = random.next() < 0.6;
    const edits = [
      () => editAlike(random, grids, palette),
      () => grids.map((grid) => grid.setBlocked(near.x, near.y, isBlocked)),
      hasBarriers && (() => barAlike(random, grids, near)),
      hasLinks && (() => linkAlike(random, grids, palette, near)),
    ];
    random.pick(edits.filter(Boolean))();
  };
  return { random, grid: twins[0], reference: twins[1], palette, edit };
}

export function forAllWorlds(diagonal, check, scenes = scene) {
  fc.assert(
    fc.property(scenes, (shape) => {
      check(randomWorld(shape, diagonal));
    }),
    RUNS,
  );
}

export function randomGoal({ random, grid }) {
  const count = random.pick([0, 0, 0, 0, 1, 2, 3, 8, 40]);
  return count === 0 ? randomPoint(random, grid) : times(count, () => randomPoint(random, grid));
}

/** Avoided cells gather round the ends, where they matter most. */
export function randomUnit({ random, grid }, ends) {
  const avoided = () => pointNear(random, grid, random.pick(ends), random.pick([1, 3, 40]));
  return {
    size: random.next() < 0.3 ? random.pick([2, 2, 2, 3, 5]) : undefined,
    avoid: random.next() < 0.35 ? times(random.pick([0, 1, 6, 50]), avoided) : undefined,
  };
}

export function randomLimit({ random, grid, palette }) {
  return random.next() * random.pick(palette) * random.pick([0, 4, grid.width + grid.height]);
}

/** The options that decide what the best answer is. */
export function randomQuery(world, start = randomPoint(world.random, world.grid), goal = randomGoal(world)) {
  const { random, palette } = world;
  const sometimes = (chance, value) => (random.next() < chance ? value : undefined);
  const options: FindPathOptions = {
    ...randomUnit(world, [start, ...listOf(goal)]),
    within: sometimes(0.3, random.pick([0.5, 1, Math.SQRT2, 2, Math.sqrt(13), 5, 12.5, 300])),
    nearest: sometimes(0.35, true),
    turnCost: sometimes(0.2, random.pick(palette) * random.pick([0.001, 0.5, 3, 1000])),
    heading: sometimes(0.5, random.pick(STEPS)),
    maxCost: sometimes(0.2, randomLimit(world)),
  };
  return { start, goal, options };
}

/** Options that say how to search, and that the query and the grid allow. */
export function randomMethod({ random, grid, palette }, { goal, options }): FindPathOptions {
  const turns = options.turnCost > 0;
  const hasLinks = grid.getLinks().length > 0;
  const jumps = palette.length === 1 && !turns;
  const hasOneEnd = listOf(goal).length === 1 && !options.within && !options.nearest;
  const method = random.pick(
    [
      {},
      {},
      { weight: 1.5 },
      { heuristic: "chebyshev" },
      { algorithm: "astar" },
      { algorithm: "astar", weight: 3 },
      { algorithm: "dijkstra" },
      { algorithm: "hierarchical" },
      (grid.diagonal === "never" || grid.diagonalCost >= Math.SQRT2) && { heuristic: "euclidean" },
      jumps && { algorithm: "jps" },
      jumps && { algorithm: "jps", weight: 2 },
      jumps && !hasLinks && (grid.diagonal === "never" || grid.diagonalCost === 1) && { algorithm: "bfs" },
      hasOneEnd && !turns && !hasLinks && { algorithm: "bidirectional" },
    ].filter(Boolean),
  );
  return { ...method, smooth: random.next() < 0.25, trace: random.next() < 0.1 };
}

/** A query with a method. Some have no options that decide the answer, so that the plain searches run too. */
export function randomRequest(world) {
  const query = randomQuery(world);
  const options = world.random.next() < 0.3 ? {} : query.options;
  return { ...query, options: { ...options, ...randomMethod(world, { ...query, options }) } };
}

/** Holds a path to the rules, and to `best`, the exact answer to the same query. */
export function expectAnswer(grid, path, best, { start, goal, options }) {
  const label = JSON.stringify({ start, goal, options });
  expectSame(path?.reached, best?.reached, label);
  if (path === null) return;
  const rules = rulesFor(grid, options, start);
  expectWalk(rules, path, start, goal, options, label);
  if (options.smooth) expectSmoothed(rules, path, label);
  if (!path.reached) expectSame(distanceTo(goal, path.points.at(-1)), distanceTo(goal, best.points.at(-1)), label);
  if (options.algorithm === "hierarchical" || options.strategy === "local") return;
  if (options.weight === undefined) expectClose(path.cost, best.cost, label);
  else expectAtMost(path.cost, best.cost * options.weight, label);
}

/** All of a path but its statistics. */
export function routeOf(path) {
  return JSON.stringify(path && { ...path.toJSON(), stats: undefined });
}

/** Holds a path that was found in slices, in a batch or on a copy to what `findPath` gives now. */
export function expectAsFindPath(grid, path, { start, goal, options }) {
  const label = JSON.stringify({ start, goal, options });
  const whole = grid.findPath(start, goal, options);
  expectSame(routeOf(path), routeOf(whole), label);
  expectSame(path?.trace === undefined, whole?.trace === undefined, label);
}
