import { expect, test } from "vitest";
import { checkHeuristic } from "../../bindings/debug/index.js";
import { mixed } from "../../bindings/generate/index.js";
import { Grid, type Point } from "../../bindings/index.js";

const CORNER = { x: 0, y: 0 };

test.each(["both-open", "one-open", "always", "never"] as const)("knows findPath's costs under %s", (diagonal) => {
  const { grid, goal } = mixed({ width: 16, height: 12, density: 0.3, obstacleSize: 1, diagonal, diagonalCost: 1.3 });
  const { examples } = checkHeuristic(grid, () => Infinity, { goals: [goal], limit: 1000 }).overestimates;
  const cells = Array.from({ length: 16 * 12 }, (_, cell) => ({ x: cell % 16, y: Math.floor(cell / 16) }));
  expect(examples).toHaveLength(cells.filter((at) => !grid.isBlocked(at.x, at.y) && grid.connected(at, goal)).length);
  for (const { from, cost } of examples) expect(grid.findPath(from, goal)?.cost).toBeCloseTo(cost, 3);
});

test.each([
  ["octile", {}, true],
  ["octile", { diagonalCost: 1 }, true],
  ["chebyshev", {}, true],
  ["euclidean", {}, true],
  ["euclidean", { diagonalCost: 1.2 }, false],
  ["manhattan", {}, false],
  ["manhattan", { diagonal: "never" }, true],
] as const)("%s, scaled by the cheapest cell, with %j is sound: %s", (name, options, isSound) => {
  const grid = new Grid(20, 20, { ...options, cost: () => 0.1, origin: { x: -3, y: 8 } });
  expect(checkHeuristic(grid, name)).toMatchObject({ admissible: isSound, consistent: isSound });
});

test("lists the nearest faults up to the limit, and counts them all", () => {
  const report = checkHeuristic(new Grid(5, 5), "manhattan", { goals: [CORNER], limit: 1 });
  const from = { x: 1, y: 1 };
  expect(report.overestimates).toEqual({
    count: 16,
    examples: [{ from, goal: CORNER, estimate: 2, cost: Math.SQRT2 }],
  });
  expect(report.inconsistencies).toEqual({
    count: 16,
    examples: [{ from, to: CORNER, goal: CORNER, drop: 2, cost: Math.SQRT2 }],
  });
});

test("tells an inconsistent heuristic from an inadmissible one", () => {
  const report = checkHeuristic(new Grid(5, 1), ({ x }) => (x === 3 ? 3 : 0), { goals: [CORNER] });
  expect(report).toMatchObject({ admissible: true, consistent: false });
  expect(report.inconsistencies.examples.map(({ from, to }) => [from.x, to.x]).sort()).toEqual([
    [3, 2],
    [3, 4],
  ]);
});

test("follows links and barred steps", () => {
  const grid = new Grid(5, 1);
  const [from, goal] = [{ x: 4, y: 0 }, CORNER];
  grid.addLink(from, goal, 1);
  grid.setMoveBlocked({ x: 3, y: 0 }, from, true);
  const { overestimates, inconsistencies } = checkHeuristic(grid, "octile", { goals: [goal] });
  expect(overestimates.examples).toEqual([{ from, goal, estimate: 4, cost: 1 }]);
  expect(inconsistencies.examples).toEqual([{ from, to: goal, goal, drop: 4, cost: 1 }]);
});

test("asks for one estimate per cell and goal", () => {
  let calls = 0;
  const { goals } = checkHeuristic(new Grid(10, 10), () => 0 * calls++);
  expect([goals.length, calls]).toEqual([5, 500]);
});

test("picks open goals near the corners and the centre", () => {
  const goalsOf = (text: string): Point[] => checkHeuristic(Grid.fromText(text), "octile").goals;
  expect(goalsOf("#..#.").map(({ x }) => x)).toEqual([1, 4, 2]);
  expect(goalsOf("##")).toEqual([]);
});

test.each([
  ["psychic", {}, /heuristic must be one of/],
  [() => Number.NaN, {}, /estimate from 0,0 to 0,0 must be a number of at least 0, but is NaN/],
  ["octile", { goals: [] }, /at least one/],
  ["octile", { goals: CORNER }, /goals must be an array/],
  ["octile", { goals: [{ x: 9, y: 0 }] }, /goals\[0\]\.x/],
  ["octile", { goals: new Array(1) }, /goals\[0\] must be a point/],
  ["octile", { goals: [{ x: 1, y: 0 }] }, /1,0 is blocked/],
  ["octile", { limit: -1 }, /limit/],
  ["octile", { goal: CORNER }, /Unknown option "goal"/],
])("refuses %s with %j", (heuristic, options, message) => {
  expect(() => checkHeuristic(Grid.fromText(".#"), heuristic as never, options as never)).toThrow(message);
});
