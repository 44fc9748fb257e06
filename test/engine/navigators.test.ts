import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Grid, type StrategyName } from "../../bindings/index.js";
import { at } from "../api/support.js";
import { times } from "./games.js";
import {
  DIAGONALS,
  editAlike,
  expectCost,
  expectLegal,
  RUNS,
  randomPoint,
  randomTwins,
  STRATEGIES,
  scene,
  seeded,
  TOLERANCE,
} from "./scenes.js";

/** Units of every strategy share a position, and follow one another's paths through edits. */
function wander(random, twins, movement, editOnce, ticks) {
  const [grid, reference] = twins;
  let [position, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
  const maxCost = random.next() < 0.2 ? reference.findPath(position, goal)?.cost : undefined;
  const trace = random.next() < 0.2;
  const navigators = STRATEGIES.map((strategy) => grid.createNavigator(position, goal, { strategy, maxCost, trace }));
  for (let tick = 0; tick < ticks; tick++) {
    const best = reference.findPath(position, goal, { maxCost });
    const paths = navigators.map((navigator, index) => {
      // One that is not asked falls behind on the edits.
      if (random.next() < 0.15) return null;
      const label = `${STRATEGIES[index]} at tick ${tick}`;
      const path = navigator.path();
      expect(path === null, label).toBe(best === null);
      if (path === null) return null;
      expectLegal(grid, path, position, goal, movement);
      const ceiling = STRATEGIES[index] === "local" ? (maxCost ?? Infinity) : best.cost;
      expect(path.cost, label).toBeLessThanOrEqual(ceiling * (1 + TOLERANCE));
      return path;
    });

    const ahead = random.pick(paths)?.points ?? [position];
    for (let edits = random.below(4); edits > 0; edits--) editOnce(ahead);
    position = random.next() < 0.1 ? randomPoint(random, grid) : (ahead[random.below(3)] ?? position);
    if (random.next() < 0.04) goal = randomPoint(random, grid);
    for (const navigator of navigators) {
      navigator.moveTo(position);
      navigator.setGoal(goal);
    }
  }
}

describe.each(DIAGONALS)("navigators under diagonal %s", (diagonal) => {
  test("agree with the reference through edits of every kind", () => {
    const property = fc.property(scene, ({ seed, width, height, diagonalCost, palette }) => {
      const random = seeded(seed);
      const twins = randomTwins(random, width, height, palette, { diagonal, diagonalCost });
      wander(random, twins, { diagonal, diagonalCost }, () => editAlike(random, twins, palette), 20);
    });
    fc.assert(property, RUNS);
  });

  test("agree with the reference as obstacles come and go beside the route", () => {
    const property = fc.property(scene, ({ seed, width, height, diagonalCost, palette }) => {
      const random = seeded(seed);
      const twins = randomTwins(random, width, height, palette, { diagonal, diagonalCost });
      const obstacles = [];
      const moveObstacle = (route) => {
        const near = random.pick(route);
        const added = { x: near.x + random.below(3) - 1, y: near.y + random.below(3) - 1 };
        const removed = obstacles.length > 6 ? obstacles.shift() : undefined;
        if (twins[0].contains(added.x, added.y)) obstacles.push(added);
        for (const grid of twins) {
          if (removed) grid.setBlocked(removed.x, removed.y, false);
          if (grid.contains(added.x, added.y)) grid.setBlocked(added.x, added.y, true);
        }
      };
      wander(random, twins, { diagonal, diagonalCost }, moveObstacle, 40);
    });
    fc.assert(property, RUNS);
  });
});

test.each(STRATEGIES)("%s catches up after more edits than the log holds", (strategy) => {
  const grid = Grid.fromText(".....\n.###.\n.....", { diagonal: "never" });
  grid.setBlocked(2, 0, true);
  const navigator = grid.createNavigator({ x: 0, y: 0 }, { x: 4, y: 0 }, { strategy });
  expect(navigator.path().cost).toBe(8);
  grid.setBlocked(2, 0, false);
  for (let edit = 0; edit <= 10_000; edit++) grid.setBlocked(2, 2, edit % 2 === 0);
  expect(navigator.path().cost).toBe(4);
});

test.each<StrategyName>(["auto", "dstar-lite", "local"])("%s expands nothing after a far-off edit", (strategy) => {
  const grid = new Grid(200, 200);
  grid.fill({ x: 10, y: 0, width: 1, height: 8 }, 4);
  const navigator = grid.createNavigator({ x: 0, y: 0 }, { x: 20, y: 3 }, { strategy });
  const { cost } = navigator.path();
  grid.setBlocked(150, 150, true);
  grid.setBlocked(150, 150, false);
  grid.setCost(160, 150, 3);
  expect(navigator.path()).toMatchObject({ cost, stats: { expanded: 0 } });
});

test("rewriting a cost that has not changed costs a navigator nothing", () => {
  const grid = Grid.fromText("..4..\n..4..\n.....");
  const navigator = grid.createNavigator({ x: 0, y: 0 }, { x: 4, y: 0 });
  expect(navigator.path().stats.expanded).toBeGreaterThan(0);
  grid.setCost(2, 0, 4);
  expect(navigator.path().stats.expanded).toBe(0);
});

test("local drops a detour that has grown large beside the way that is left", () => {
  const grid = new Grid(200, 20, { diagonal: "never" });
  const navigator = grid.createNavigator({ x: 0, y: 0 }, { x: 199, y: 0 }, { strategy: "local" });
  navigator.path();
  grid.fill({ x: 195, y: 0, width: 1, height: 8 }, Infinity);
  expect(navigator.path().cost).toBe(215);
  grid.fill({ x: 195, y: 0, width: 1, height: 8 }, 1);
  navigator.moveTo({ x: 190, y: 0 });
  expect(navigator.path().cost).toBe(9);
});

test("auto drops its guide when a wall of the terrain opens", () => {
  const grid = new Grid(40, 40, { cost: (_, x, y) => 1 + ((x * y) % 3) });
  grid.fill({ x: 20, y: 0, width: 1, height: 39 }, Infinity);
  const [start, goal] = [at(0, 0), at(39, 0)];
  const navigator = grid.createNavigator(start, goal);
  // Each opening near the route makes it search again, until a guide pays.
  const expansions = times(20, () => {
    for (const isBlocked of [true, false]) grid.setBlocked(1, 1, isBlocked);
    return navigator.path().stats.expanded;
  });
  expect(expansions.at(-1)).toBeLessThan(expansions[0] / 2);
  grid.setCost(20, 0, 1);
  expectCost(navigator.path().cost, grid.findPath(start, goal).cost);
});
