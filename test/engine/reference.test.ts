// Holds the reference engine, which the core is held to, to a search with no queue: relax every move until none helps.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAllWorlds, randomGoal, randomLimit, randomQuery, randomUnit } from "./games.js";
import { cellsOf, distanceTo, expectClose, expectWalk, keyOf, listOf, plus, rulesFor, STEPS } from "./rules.js";
import { DIAGONALS, randomPoint, scene } from "./scenes.js";

const side = fc.integer({ min: 1, max: 7 });
const tinyScene = fc.tuple(scene, side, side).map(([shape, width, height]) => ({ ...shape, width, height }));

/** Each way of standing that fits in `maxCost`, with its cheapest cost. */
function bruteForce(grid, rules, start, { turnCost = 0, heading = undefined, maxCost = Infinity }) {
  const movesFrom = new Map(
    cellsOf(grid).map((from) => [
      keyOf(from),
      [
        ...STEPS.map((step) => ({
          to: plus(from, step),
          facing: keyOf(step),
          cost: rules.stepCost(from, plus(from, step)),
        })),
        ...grid.getLinks().map(({ to }) => ({ to, cost: rules.linkCost(from, to) })),
      ],
    ]),
  );
  const states = new Map([["start", { at: start, facing: heading && keyOf(heading), cost: 0 }]]);
  for (let hasImproved = true; hasImproved; ) {
    hasImproved = false;
    for (const state of states.values()) {
      for (const { to, facing = state.facing, cost: moveCost } of movesFrom.get(keyOf(state.at))) {
        const cost = state.cost + moveCost + (state.facing && facing !== state.facing ? turnCost : 0);
        const key = `${keyOf(to)} ${turnCost && facing}`;
        if (cost > maxCost || cost >= (states.get(key)?.cost ?? Infinity)) continue;
        states.set(key, { at: to, facing, cost });
        hasImproved = true;
      }
    }
  }
  return [...states.values()];
}

function cheapestAt(states, goal, distance = 0) {
  return Math.min(...states.filter(({ at }) => distanceTo(goal, at) <= distance).map(({ cost }) => cost));
}

describe.each(DIAGONALS)("the reference engine under diagonal %s", (diagonal) => {
  test("finds the best path", () => {
    const check = (world) => {
      for (let round = 0; round < 10; round++) {
        const { start, goal, options } = randomQuery(world);
        const rules = rulesFor(world.reference, options, start);
        const states = bruteForce(world.reference, rules, start, options);
        const closest = options.nearest ? Math.min(...states.map(({ at }) => distanceTo(goal, at))) : 0;
        const slack = Math.max(closest, options.within ?? 0);
        const path = world.reference.findPath(start, goal, options);
        expectClose(path?.cost ?? Infinity, cheapestAt(states, goal, slack), JSON.stringify({ start, goal, options }));
        if (path === null) continue;
        expectWalk(rules, path, start, goal, options);
        expect(distanceTo(goal, path.points.at(-1))).toBeLessThanOrEqual(slack);
      }
    };
    forAllWorlds(diagonal, check, tinyScene);
  });

  test("floods fields and ranges", () => {
    const check = (world) => {
      const { random, reference } = world;
      const [start, goal] = [randomPoint(random, reference), randomGoal(world)];
      const unit = randomUnit(world, [start, ...listOf(goal)]);
      const maxCost = random.pick([Infinity, randomLimit(world)]);
      const field = reference.flowField(goal, { ...unit, maxCost });
      const range = reference.reachable(start, maxCost, unit);
      const inRange = bruteForce(reference, rulesFor(reference, unit, start), start, { maxCost });
      for (const cell of cellsOf(reference)) expectClose(range.cost(cell.x, cell.y), cheapestAt(inRange, cell));
      for (const cell of cellsOf(reference).filter(() => random.next() < 0.3)) {
        const fromCell = bruteForce(reference, rulesFor(reference, unit), cell, { maxCost });
        expectClose(field.cost(cell.x, cell.y), cheapestAt(fromCell, goal));
      }
    };
    forAllWorlds(diagonal, check, tinyScene);
  });
});
