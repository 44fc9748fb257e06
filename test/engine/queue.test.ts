// Costs that differ by less than a bucket is wide leave the order of a search to the queue's heap.
import { expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { expectAtMost } from "./rules.js";
import { randomPoint, seeded } from "./scenes.js";

test.each([0.001, 0.01, 1])("A* expands cells in the order of their keys, on costs that spread by %d", (spread) => {
  const random = seeded(1);
  const grid = new Grid(24, 24, { cost: () => (random.next() < 0.1 ? Infinity : 1 + spread * random.below(4)) });
  let expansions = 0;
  for (let round = 0; round < 300; round++) {
    const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
    const range = grid.reachable(start, Infinity);
    const keys = (grid.findPath(start, goal, { trace: true })?.trace.forward.expanded ?? []).map(({ x, y }) => {
      const sides = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
      return range.cost(x, y) + Math.max(...sides) + (Math.SQRT2 - 1) * Math.min(...sides);
    });
    for (let i = 1; i < keys.length; i++) expectAtMost(keys[i - 1], keys[i], JSON.stringify({ start, goal }));
    expansions += keys.length;
  }
  expect(expansions).toBeGreaterThan(1000);
});
