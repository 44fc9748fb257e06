// Random combinations of every option, on grids with barriers and links, against the reference.
import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at } from "../api/support.js";
import { checkRandomConnection } from "./floods.js";
import {
  expectAnswer,
  forAllWorlds,
  pointNear,
  randomGoal,
  randomMethod,
  randomQuery,
  routeOf,
  STRAIGHT_STEPS,
  times,
} from "./games.js";
import { cellsOf, isAt, plus, STEPS } from "./rules.js";
import { DIAGONALS, randomPoint, STRATEGIES, TOLERANCE } from "./scenes.js";

/** The same grid by another history: its links and barriers set in reverse, after others came and went. */
function rebuild(grid) {
  const copy = grid.clone();
  const steps = cellsOf(grid).flatMap((from) =>
    [
      { x: 1, y: 0 },
      { x: 0, y: -1 },
    ].map((step) => [from, plus(from, step)]),
  );
  const someSteps = steps.filter(([, to], index) => index % 7 === 0 && grid.contains(to.x, to.y));
  for (const { from, to } of grid.getLinks()) copy.removeLink(from, to);
  for (const [from, to] of someSteps) copy.setMoveBlocked(from, to, true);
  for (const [from, to] of someSteps.slice(-3)) copy.addLink(from, to, 0);
  copy.findPath({ x: 0, y: 0 }, { x: grid.width - 1, y: grid.height - 1 }, { nearest: true });
  for (const { from, to } of copy.getLinks()) copy.removeLink(from, to);
  for (const [from, to] of someSteps.reverse()) copy.setMoveBlocked(from, to, grid.isMoveBlocked(from, to));
  for (const { from, to, cost } of grid.getLinks().reverse()) copy.addLink(from, to, cost);
  return copy;
}

describe.each(DIAGONALS)("game options under diagonal %s", (diagonal) => {
  test("every algorithm agrees with the reference, through edits", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid, reference } = world;
      for (let round = 0; round < 8; round++) {
        const query = randomQuery(world);
        const { start, goal } = query;
        const best = reference.findPath(start, goal, query.options);
        for (const method of [{}, ...times(3, () => randomMethod(world, query))] as object[]) {
          const options = { ...query.options, ...method };
          expectAnswer(grid, grid.findPath(start, goal, options), best, { start, goal, options });
        }
        if (best?.reached && best.cost > 0) {
          const arrives = (maxCost) => grid.findPath(start, goal, { ...query.options, maxCost })?.reached ?? false;
          expect([arrives(best.cost), arrives(best.cost * (1 - TOLERANCE))], JSON.stringify(query)).toEqual([
            true,
            false,
          ]);
        }
        times(random.below(5), () => world.edit(random.pick(best?.points ?? [start])));
      }
    });
  });

  test("connected says whether every start has a path", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid } = world;
      for (let round = 0; round < 8; round++) {
        const starts = checkRandomConnection(world);
        times(random.below(5), () => world.edit(pointNear(random, grid, starts[0], 2)));
      }
    });
  });

  test("navigators of every strategy agree with the reference", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid, reference } = world;
      let { start, goal, options } = randomQuery(world);
      // Half go without options, so that the strategies' own methods meet barriers and links.
      if (random.next() < 0.5) options = { maxCost: options.maxCost };
      options = { ...options, smooth: random.next() < 0.2 };
      const navigators = STRATEGIES.map((strategy) => grid.createNavigator(start, goal, { ...options, strategy }));
      for (let tick = 0; tick < 8; tick++) {
        const best = reference.findPath(start, goal, options);
        let ahead = [start];
        STRATEGIES.forEach((strategy, index) => {
          // One that is not asked falls behind on the edits.
          if (random.next() < 0.15) return;
          const path = navigators[index].path();
          expectAnswer(grid, path, best, { start, goal, options: { ...options, strategy } });
          if (strategy === "replan") expect(routeOf(path)).toBe(routeOf(grid.findPath(start, goal, options)));
          if (path !== null && random.next() < 0.6) ahead = path.points;
        });
        times(random.below(3), () => world.edit(pointNear(random, grid, random.pick(ahead), 1)));
        start = random.next() < 0.1 ? randomPoint(random, grid) : (ahead[random.below(3)] ?? start);
        const heading = random.next() < 0.3 ? random.pick(STEPS) : undefined;
        options = { ...options, heading: heading ?? options.heading };
        if (random.next() < 0.1) goal = randomGoal(world);
        for (const navigator of navigators) {
          navigator.moveTo(start, heading);
          navigator.setGoal(goal);
        }
      }
    });
  });

  test("a route depends on the present state alone", () => {
    forAllWorlds(diagonal, (world) => {
      const { grid, reference } = world;
      for (let round = 0; round < 6; round++) {
        const { start, goal, options } = randomQuery(world);
        grid.findPath(start, goal, options);
        times(3, () => world.edit());
      }
      expect(grid.getLinks()).toEqual(reference.getLinks());
      const bytes = grid.serialize();
      const copies = [grid.clone(), Grid.deserialize(bytes), rebuild(grid)];
      for (const copy of [...copies, Grid.deserialize(bytes, { engine: "reference" })]) {
        expect(Buffer.compare(copy.serialize(), bytes)).toBe(0);
      }
      for (let round = 0; round < 4; round++) {
        const query = randomQuery(world);
        const options = { ...query.options, ...randomMethod(world, query) };
        const route = (each) => routeOf(each.findPath(query.start, query.goal, options));
        const expected = route(grid);
        for (const copy of copies) expect(route(copy), JSON.stringify({ ...query, options })).toBe(expected);
      }
    });
  });
});

test("a prepared grid takes a link that is dearer than the straight line, but cheaper than the way round", () => {
  const grid = new Grid(21, 40, { diagonal: "never" });
  grid.fill({ x: 10, y: 0, width: 1, height: 39 }, Infinity);
  grid.prepare();
  grid.addLink(at(9, 0), at(11, 0), 3);
  expect(grid.findPath(at(9, 10), at(11, 10)).cost).toBe(23);
});

test.each([1.999, 2.001])(
  "a turnCost of %d decides between one more turn and a cell that is dearer by 2",
  (turnCost) => {
    const grid = Grid.fromText(".3\n..", { diagonal: "never" });
    const path = grid.findPath(at(0, 0), at(1, 1), { turnCost, heading: at(1, 0) });
    expect(path.cost).toBeCloseTo(2 + turnCost + Math.min(turnCost, 2), 6);
  },
);

test.each([2, 3, 4])("a unit of size %d straddles none of the steps inside it", (size) => {
  const cells = cellsOf({ width: size, height: size }, at(1, 0));
  const steps = cells.flatMap((from) => STRAIGHT_STEPS.map((step) => [from, plus(from, step)]));
  const grid = new Grid(size + 1, size);
  for (const [from, to] of steps.filter(([, to]) => cells.some((cell) => isAt(cell, to)))) {
    for (const isBarred of [true, false]) {
      grid.setMoveBlocked(from, to, isBarred);
      expect(grid.connected(at(0, 0), at(1, 0), { size }), JSON.stringify({ from, to })).toBe(!isBarred);
    }
  }
});
