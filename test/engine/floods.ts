// Random questions about all that a unit can reach, each held to the reference.
import assert from "node:assert/strict";
import { randomGoal, randomLimit, randomUnit, times } from "./games.js";
import { cellsOf, expectClose, expectSame, expectWalk, keyOf, listOf, rulesFor } from "./rules.js";
import { randomPoint } from "./scenes.js";

export function checkRandomField(world) {
  const { random, grid, reference } = world;
  const goal = randomGoal(world);
  const options = { ...randomUnit(world, listOf(goal)), maxCost: random.pick([undefined, randomLimit(world)]) };
  const label = JSON.stringify({ goal, options });
  const field = grid.flowField(goal, options);
  const goals = new Set(listOf(goal).map(({ x, y }) => y * grid.width + x));
  reference.flowField(goal, options).costs.forEach((cost, index) => {
    expectClose(field.costs[index], cost, label);
    const isEnd = cost === Infinity || goals.has(index);
    if (isEnd !== (field.nextIndex[index] === -1)) assert.fail(`${label}: cell ${index} has the wrong next`);
  });
  const rules = rulesFor(grid, options);
  for (const start of times(6, () => randomPoint(random, grid))) {
    const path = field.pathFrom(start);
    expectSame(path?.cost ?? Infinity, field.cost(start.x, start.y), label);
    expectSame(path?.points[1] ?? null, field.next(start.x, start.y), label);
    expectSame(path?.links[0] === 0, field.takesLink(start.x, start.y), label);
    if (path !== null) expectWalk(rules, path, start, goal, options, label);
  }
  return { field, goal, options };
}

export function checkRandomRange(world) {
  const { random, grid, reference } = world;
  const start = randomPoint(random, grid);
  const unit = randomUnit(world, [start]);
  const maxCost = random.next() < 0.1 ? Infinity : randomLimit(world);
  const label = JSON.stringify({ start, maxCost, unit });
  const [range, expected] = [grid, reference].map((each) => each.reachable(start, maxCost, unit));
  expectSame([keyOf(range.cells[0]), range.cells.length], [keyOf(start), expected.cells.length], label);
  for (const { x, y } of cellsOf(grid)) expectClose(range.cost(x, y), expected.cost(x, y), label);
  const rules = rulesFor(grid, unit, start);
  for (const goal of times(4, () => random.pick(range.cells))) {
    const path = range.pathTo(goal);
    expectSame(path.cost, range.cost(goal.x, goal.y), label);
    expectWalk(rules, path, start, goal, { maxCost }, label);
  }
  return range;
}

/** Returns the starts. */
export function checkRandomConnection(world) {
  const { random, grid, reference } = world;
  const starts = times(random.pick([1, 1, 2, 4]), () => randomPoint(random, grid));
  const goal = randomGoal(world);
  const unit = randomUnit(world, [...starts, ...listOf(goal)]);
  const expected = starts.every((start) => reference.findPath(start, goal, unit) !== null);
  expectSame(grid.connected(starts, goal, unit), expected, JSON.stringify({ starts, goal, unit }));
  return starts;
}
