import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { type AlgorithmName, type DiagonalName, Grid, Path } from "../../bindings/index.js";
import { at, draw, ENGINES } from "./support.js";

const DIGITS = 5;
const FOR_ANY_TERRAIN: AlgorithmName[] = ["auto", "astar", "dijkstra", "bidirectional"];
const ALL_ALGORITHMS: AlgorithmName[] = [...FOR_ANY_TERRAIN, "bfs", "jps", "hierarchical"];

describe.each(ENGINES)("findPath on the %s engine", (engine) => {
  test.each(ALL_ALGORITHMS)("%s winds through a corridor", (algorithm) => {
    const path = draw("..../###./....", { engine, diagonal: "never" }).findPath(at(0, 0), at(1, 2), { algorithm });
    expect(path?.cost).toBe(7);
    expect(path?.waypoints).toEqual([at(0, 0), at(3, 0), at(3, 2), at(1, 2)]);
    expect(path?.points).toEqual([at(0, 0), at(1, 0), at(2, 0), at(3, 0), at(3, 1), at(3, 2), at(2, 2), at(1, 2)]);
  });

  test.each(ALL_ALGORITHMS)("%s leaves a blocked start and never enters a blocked goal", (algorithm) => {
    const grid = draw("#..", { engine, diagonal: "never" });
    expect(grid.findPath(at(0, 0), at(2, 0), { algorithm })?.cost).toBe(2);
    expect(grid.findPath(at(2, 0), at(0, 0), { algorithm })).toBeNull();
    const stay = grid.findPath(at(0, 0), at(0, 0), { algorithm, maxCost: 0 });
    expect(stay?.toJSON()).toMatchObject({ cost: 0, distance: 0, points: [at(0, 0)], waypoints: [at(0, 0)] });
  });

  test.each(FOR_ANY_TERRAIN)("%s pays for each cell it enters", (algorithm) => {
    const grid = draw("8.3", { engine });
    expect(grid.findPath(at(0, 0), at(2, 0), { algorithm })?.cost).toBe(4);
    expect(grid.findPath(at(2, 0), at(0, 0), { algorithm })?.cost).toBe(9);
  });

  test.each(FOR_ANY_TERRAIN)("%s detours to a road that an edit makes cheap", (algorithm) => {
    const grid = new Grid(7, 3, { engine, diagonal: "never" });
    expect(grid.findPath(at(0, 0), at(6, 0), { algorithm })?.cost).toBe(6);
    grid.fill({ x: 0, y: 2, width: 7, height: 1 }, 0.125);
    expect(grid.findPath(at(0, 0), at(6, 0), { algorithm })?.cost).toBe(3.875);
  });

  test.each<[DiagonalName, (number | undefined)[]]>([
    ["both-open", [1.5, 2, undefined]],
    ["one-open", [1.5, 1.5, undefined]],
    ["always", [1.5, 1.5, 1.5]],
    ["never", [2, 2, undefined]],
  ])("diagonal %s passes no, one and two walls as it says", (diagonal, costs) => {
    const grids = ["../..", "../#.", ".#/#."].map((picture) => draw(picture, { engine, diagonal, diagonalCost: 1.5 }));
    expect(grids.map((grid) => grid.findPath(at(0, 0), at(1, 1))?.cost)).toEqual(costs);
    expect(grids.map((grid) => grid.connected(at(0, 0), at(1, 1)))).toEqual(costs.map(Boolean));
  });

  test("connected follows obstacles, and is one-way out of a blocked cell", () => {
    const grid = new Grid(3, 1, { engine });
    grid.setBlocked(1, 0, true);
    expect(grid.connected(at(0, 0), at(2, 0))).toBe(false);
    expect([grid.connected(at(1, 0), at(2, 0)), grid.connected(at(2, 0), at(1, 0))]).toEqual([true, false]);
    grid.setBlocked(1, 0, false);
    expect(grid.connected(at(0, 0), at(2, 0))).toBe(true);
  });

  test("maxCost is inclusive despite rounding", () => {
    const grid = new Grid(4, 1, { engine, cost: () => 0.1 });
    expect(grid.findPath(at(0, 0), at(3, 0), { maxCost: 0.3 })?.cost).toBeCloseTo(0.3, DIGITS);
    expect(grid.findPath(at(0, 0), at(3, 0), { maxCost: 0.2999 })).toBeNull();
  });

  test("weight bounds the cost, and never hides a path that fits maxCost", () => {
    const grid = draw(".222./.....", { engine, diagonal: "never" });
    expect(grid.findPath(at(0, 0), at(4, 0), { weight: 3 })?.cost).toBeLessThanOrEqual(18);
    expect(grid.findPath(at(0, 0), at(4, 0), { weight: 3, maxCost: 6 })?.cost).toBe(6);
  });

  test("hierarchical finds the one gap in a long wall, follows edits and never hides a path that fits maxCost", () => {
    const grid = new Grid(150, 100, { engine, diagonal: "never", cost: (_, x) => 1 + (x % 3) });
    const [start, goal] = [at(0, 0), at(149, 0)];
    const options = { algorithm: "hierarchical", heuristic: "octile", weight: 1.5 } as const;
    grid.fill({ x: 70, y: 0, width: 1, height: 100 }, Infinity);
    expect(grid.findPath(start, goal, options)).toBeNull();
    grid.setCost(70, 83, 1);
    const path = grid.findPath(start, goal, options);
    expect(path?.points).toContainEqual(at(70, 83));
    expect(path?.stats.algorithm).toBe(engine === "wasm" ? "hierarchical" : "astar");
    const maxCost = grid.findPath(start, goal)?.cost;
    expect(grid.findPath(start, goal, { ...options, maxCost })?.cost).toBe(maxCost);
  });

  test("the tallest grid is walked from end to end", () => {
    const path = new Grid(1, 65_535, { engine, origin: at(-7, -9) }).findPath(at(-7, 65_525), at(-7, -9));
    expect(path?.waypoints).toEqual([at(-7, 65_525), at(-7, -9)]);
    expect(path?.points).toHaveLength(65_535);
  });

  test("a route does not depend on earlier searches or edits", () => {
    const grid = draw("....../..#.../....2./......", { engine });
    const first = grid.findPath(at(0, 0), at(5, 3))?.points;
    grid.setCost(1, 1, 0.5);
    grid.findPath(at(5, 0), at(0, 3));
    grid.setCost(1, 1, 1);
    expect(grid.findPath(at(0, 0), at(5, 3))?.points).toEqual(first);
  });

  test("stats name what ran", () => {
    const grid = draw("..2..", { engine });
    const stats = grid.findPath(at(0, 0), at(4, 0), { algorithm: "dijkstra" })?.stats;
    expect(stats?.algorithm).toBe("dijkstra");
    expect(stats?.expanded).toBeGreaterThan(0);
    expect(grid.findPath(at(0, 0), at(4, 0))?.stats.algorithm).not.toBe("auto");
  });

  describe("a path", () => {
    const findDiagonal = (grid: Grid): Path => grid.findPath(at(0, 0), at(2, 2)) as Path;

    test("outlives later searches, edits and its grid", () => {
      const grid = new Grid(3, 3, { engine, diagonalCost: 1.25 });
      const path = findDiagonal(grid);
      grid.setBlocked(1, 1, true);
      findDiagonal(grid);
      grid.dispose();
      expect(path).toBeInstanceOf(Path);
      expect([path.cost, path.points]).toEqual([2.5, [at(0, 0), at(1, 1), at(2, 2)]]);
      expect(path.distance).toBeCloseTo(2 * Math.SQRT2, DIGITS);
    });

    test("keeps its lists, and builds neither from the other", () => {
      const path = findDiagonal(new Grid(3, 3, { engine }));
      path.waypoints.shift();
      expect([path.waypoints.length, path.points.length]).toEqual([1, 3]);
      expect(path.points).toBe(path.points);
    });

    test("logs and stringifies readably", () => {
      const path = findDiagonal(new Grid(3, 3, { engine }));
      const { cost, distance, points, waypoints, stats } = path;
      expect(JSON.parse(JSON.stringify(path))).toEqual({
        cost,
        distance,
        reached: true,
        points,
        waypoints,
        links: [],
        stats,
      });
      expect(inspect(path)).toContain("waypoints: [ { x: 0, y: 0 }, { x: 2, y: 2 } ]");
    });
  });
});
