import { describe, expect, test } from "vitest";
import { forAllWorlds, randomGoal, randomLimit, randomUnit, times } from "./games.js";
import { cellsOf, expectClose, expectWalk, keyOf, listOf, rulesFor } from "./rules.js";
import { DIAGONALS, randomPoint } from "./scenes.js";

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test("flow fields agree with the reference, through edits", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid, reference } = world;
      for (let round = 0; round < 3; round++) {
        const goal = randomGoal(world);
        const options = { ...randomUnit(world, listOf(goal)), maxCost: random.pick([undefined, randomLimit(world)]) };
        const label = JSON.stringify({ goal, options });
        const field = grid.flowField(goal, options);
        const goals = new Set(listOf(goal).map(({ x, y }) => y * grid.width + x));
        reference.flowField(goal, options).costs.forEach((cost, index) => {
          expectClose(field.costs[index], cost, label);
          const isEnd = cost === Infinity || goals.has(index);
          if (isEnd !== (field.nextIndex[index] === -1)) expect.fail(`${label}: cell ${index} has the wrong next`);
        });
        const rules = rulesFor(grid, options);
        for (const start of times(6, () => randomPoint(random, grid))) {
          const path = field.pathFrom(start);
          expect(path?.cost ?? Infinity).toBe(field.cost(start.x, start.y));
          expect(path?.points[1] ?? null).toEqual(field.next(start.x, start.y));
          if (path !== null) expectWalk(rules, path, start, goal, options, label);
        }
        expect(grid.clone().flowField(goal, options).nextIndex.join(), label).toBe(field.nextIndex.join());
        times(4, () => world.edit());
      }
    });
  });

  test("ranges agree with the reference, through edits", () => {
    forAllWorlds(diagonal, (world) => {
      const { random, grid, reference } = world;
      for (let round = 0; round < 4; round++) {
        const start = randomPoint(random, grid);
        const unit = randomUnit(world, [start]);
        const maxCost = random.next() < 0.1 ? Infinity : randomLimit(world);
        const label = JSON.stringify({ start, maxCost, unit });
        const [range, expected] = [grid, reference].map((each) => each.reachable(start, maxCost, unit));
        expect([keyOf(range.cells[0]), range.cells.length], label).toEqual([keyOf(start), expected.cells.length]);
        for (const { x, y } of cellsOf(grid)) expectClose(range.cost(x, y), expected.cost(x, y), label);
        const rules = rulesFor(grid, unit, start);
        for (const goal of times(4, () => random.pick(range.cells))) {
          const path = range.pathTo(goal);
          expect(path.cost).toBe(range.cost(goal.x, goal.y));
          expectWalk(rules, path, start, goal, { maxCost }, label);
        }
        times(3, () => world.edit(random.pick(range.cells)));
      }
    });
  });
});
