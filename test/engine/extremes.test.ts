// The longest sides and the widest range of costs, against closed forms.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at } from "../api/support.js";
import { expectCost, expectLegal, STRATEGIES } from "./scenes.js";

const LONGEST = 65535;
const DEAREST = 65535;
const CHEAPEST = 0.01;
const WORST_HIERARCHY_RATIO = 1.1;
const WEIGHTED_ALGORITHMS = ["auto", "astar", "dijkstra", "bidirectional", "hierarchical"] as const;
const ALGORITHMS = [...WEIGHTED_ALGORITHMS, "jps", "bfs"] as const;
/** Lets every algorithm run, BFS included. */
const FOUR_WAY = { diagonal: "never", engine: "wasm" } as const;

function expectRoute(grid, path, start, goal, cost) {
  expectLegal(grid, path, start, goal, grid);
  expectCost(path.cost, cost);
}

describe.each([
  [LONGEST, 1],
  [1, LONGEST],
])("a %ix%i line", (width, height) => {
  const along = (steps) => (width === 1 ? at(0, steps) : at(steps, 0));
  const [first, last] = [along(0), along(LONGEST - 1)];

  test.each(ALGORITHMS)("is walked both ways and smoothed by %s", (algorithm) => {
    const grid = new Grid(width, height, FOUR_WAY);
    expectRoute(grid, grid.findPath(first, last, { algorithm }), first, last, LONGEST - 1);
    const back = grid.findPath(last, first, { algorithm, smooth: true });
    expectRoute(grid, back, last, first, LONGEST - 1);
    expect(back.distance).toBe(LONGEST - 1);
  });

  test.each(STRATEGIES)("is cut and mended under a %s navigator", (strategy) => {
    const grid = new Grid(width, height);
    const navigator = grid.createNavigator(first, last, { strategy });
    const { x, y } = along(LONGEST - 2);
    expect(navigator.path().cost).toBe(LONGEST - 1);
    grid.setBlocked(x, y, true);
    expect([navigator.path(), grid.lineOfSight(first, last)]).toEqual([null, false]);
    grid.setBlocked(x, y, false);
    grid.setCost(x, y, 2);
    expectRoute(grid, navigator.path(), first, last, LONGEST);
  });
});

// From row 32,768 on, a packed position is negative as a signed word.
describe.each([
  ["across row 32,768", 32768],
  ["in the last rows", LONGEST - 101],
])("a 1024x65535 grid %s", (_, wallY) => {
  const width = 1024;
  const reach = 100;
  const [start, goal] = [at(width - 1, wallY - reach), at(width - 1, wallY + reach)];
  const wall = { x: width - reach, y: wallY, width: reach, height: 1 };
  const around = (wallWidth) => 2 * (reach + wallWidth);
  let grid: Grid;
  beforeAll(() => {
    grid = new Grid(width, LONGEST, FOUR_WAY);
    grid.fill(wall, Infinity);
  });
  afterAll(() => grid.dispose());

  test.each(ALGORITHMS)("is searched round a wall by %s", (algorithm) => {
    const path = grid.findPath(start, goal, { algorithm });
    expectLegal(grid, path, start, goal, grid);
    expect(path.cost).toBeGreaterThanOrEqual(around(reach));
    expect(path.cost).toBeLessThanOrEqual(around(reach) * (algorithm === "hierarchical" ? WORST_HIERARCHY_RATIO : 1));
  });

  test("is smoothed round the wall", () => {
    const { waypoints, distance, cost } = grid.findPath(start, goal, { smooth: true });
    expect([waypoints[0], waypoints.at(-1)]).toEqual([start, goal]);
    expect(waypoints.slice(1).every((point, index) => grid.lineOfSight(waypoints[index], point))).toBe(true);
    expect(distance).toBeGreaterThanOrEqual(2 * Math.hypot(reach, reach));
    expect(distance).toBeLessThan(cost);
  });

  test.each(STRATEGIES)("has a %s navigator follow the wall as it grows", (strategy) => {
    const navigator = grid.createNavigator(start, goal, { strategy });
    expectRoute(grid, navigator.path(), start, goal, around(reach));
    grid.setBlocked(wall.x - 1, wallY, true);
    expectRoute(grid, navigator.path(), start, goal, around(reach + 1));
    grid.setBlocked(wall.x - 1, wallY, false);
  });

  test("is crossed from end to end", () => {
    const [top, bottom] = [at(0, 0), at(width - 1, LONGEST - 1)];
    expectRoute(grid, grid.findPath(bottom, top), bottom, top, bottom.x + bottom.y);
  });
});

describe("a serpentine of the dearest cost with one cell of the cheapest", () => {
  // One more than a multiple of 4, so that the last lane runs to the right.
  const side = 513;
  const [start, goal] = [at(0, 0), at(side - 1, side - 1)];
  const steps = ((side + 1) * (side + 1)) / 2 - 2;
  const total = (steps - 1) * DEAREST + CHEAPEST;

  function serpentine() {
    const isLane = (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? side - 1 : 0);
    const grid = new Grid(side, side, { cost: (_, x, y) => (isLane(x, y) ? DEAREST : Infinity), engine: "wasm" });
    grid.setCost(side - 2, goal.y, CHEAPEST);
    return grid;
  }

  test.each(WEIGHTED_ALGORITHMS)("is walked by %s", (algorithm) => {
    const grid = serpentine();
    expectRoute(grid, grid.findPath(start, goal, { algorithm, smooth: true }), start, goal, total);
  });

  test.each(STRATEGIES)("is walked, cut and mended under a %s navigator", (strategy) => {
    const grid = serpentine();
    const navigator = grid.createNavigator(start, goal, { strategy });
    expectRoute(grid, navigator.path(), start, goal, total);
    grid.setBlocked(1, goal.y, true);
    expect(navigator.path()).toBeNull();
    grid.setBlocked(1, goal.y, false);
    navigator.moveTo(at(1, 0));
    expectRoute(grid, navigator.path(), at(1, 0), goal, total - DEAREST);
  });
});
