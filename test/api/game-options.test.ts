import { describe, expect, test } from "vitest";
import { type FindPathOptions, Grid } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

describe.each(ENGINES)("game options on the %s engine", (engine) => {
  const straight = (picture: string): Grid => draw(picture, { engine, diagonal: "never" });

  describe("several goals", () => {
    test("the cheapest wins, wherever it is in the list", () => {
      const grid = straight(".9......");
      for (const goals of [
        [at(0, 0), at(7, 0)],
        [at(7, 0), at(0, 0), at(0, 0)],
      ]) {
        expect(grid.findPath(at(2, 0), goals).points.at(-1)).toEqual(at(7, 0));
      }
    });

    test("an empty list has no path, even under nearest", () => {
      const grid = straight("..");
      expect([grid.findPath(at(0, 0), []), grid.findPath(at(0, 0), [], { nearest: true })]).toEqual([null, null]);
    });
  });

  describe("nearest", () => {
    test("stays put if no cell is nearer", () => {
      const path = straight("..#./..#.").findPath(at(1, 1), at(3, 1), { nearest: true });
      expect(path).toMatchObject({ reached: false, cost: 0, points: [at(1, 1)], waypoints: [at(1, 1)] });
    });

    test("takes the cheapest of the cells round a wall", () => {
      const path = straight(".../.#./.../...").findPath(at(1, 3), at(1, 1), { nearest: true });
      expect(path.points).toEqual([at(1, 3), at(1, 2)]);
    });

    test("stops where maxCost runs out, and changes nothing if the goal is in reach", () => {
      const find = (maxCost: number) => straight(".....").findPath(at(0, 0), at(4, 0), { nearest: true, maxCost });
      expect([find(2.5), find(4)]).toMatchObject([
        { reached: false, cost: 2 },
        { reached: true, cost: 4 },
      ]);
    });
  });

  test("within arrives short of a blocked goal, through a wall, or at once", () => {
    const find = (within: number) => straight("#..##").findPath(at(0, 0), at(4, 0), { within })?.points.length;
    expect([1.9, 2, 3.5, 4].map(find)).toEqual([undefined, 3, 2, 1]);
  });

  describe("size", () => {
    test("a big unit passes the narrow gap for the wide one", () => {
      const grid = straight("...../##.../..#../...../.....");
      expect(grid.findPath(at(0, 2), at(3, 2), { size: 2 }).cost).toBe(5);
      expect(grid.findPath(at(0, 2), at(0, 0), { size: 2 })).toBeNull();
    });

    test("it pays for the dearest cell that it covers, and cannot hang over the edge", () => {
      const grid = straight("..3/..5");
      expect(grid.findPath(at(0, 0), at(1, 0), { size: 2 }).cost).toBe(5);
      expect(grid.findPath(at(0, 0), at(2, 0), { size: 2 })).toBeNull();
      expect(grid.findPath(at(2, 0), at(1, 0), { size: 2 }).cost).toBe(5);
      expect(grid.findPath(at(1, 1), at(1, 1), { size: 64 }).cost).toBe(0);
    });

    test("it cannot straddle a step that is barred either way", () => {
      const grid = straight("..../....");
      grid.setMoveBlocked(at(2, 1), at(1, 1), true);
      expect(grid.connected(at(0, 0), at(2, 0), { size: 2 })).toBe(false);
    });
  });

  describe("avoid", () => {
    test("its cells close a corner as walls do, for one call", () => {
      const grid = new Grid(2, 2, { engine, diagonal: "one-open" });
      expect(grid.findPath(at(1, 0), at(0, 1), { avoid: [at(0, 0), at(1, 1)] })).toBeNull();
      expect(grid.findPath(at(1, 0), at(0, 1)).cost).toBeCloseTo(Math.SQRT2);
    });

    test("a unit is not in its own way", () => {
      const own = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
      expect(straight(".../...").findPath(at(0, 0), at(1, 0), { size: 2, avoid: own }).cost).toBe(1);
    });
  });

  test("a turn costs once, and the heading decides which comes first", () => {
    const find = (heading) => straight("..../..../....").findPath(at(0, 0), at(3, 2), { turnCost: 7, heading });
    expect(find(at(0, 1))).toMatchObject({ cost: 12, waypoints: [at(0, 0), at(0, 2), at(3, 2)] });
    expect(find(at(1, 0)).waypoints[1]).toEqual(at(3, 0));
    expect([find(undefined).cost, find(at(-1, 0)).cost, find(at(1, 1)).cost]).toEqual([12, 19, 19]);
  });

  test("connected asks whether every start reaches some goal", () => {
    const grid = straight("..#..");
    const sides = [at(0, 0), at(4, 0)];
    expect(grid.connected(sides, at(1, 0))).toBe(false);
    expect(grid.connected(sides, [at(1, 0), at(3, 0)])).toBe(true);
    expect(grid.connected(sides, [at(1, 0), at(3, 0)], { avoid: [at(3, 0)] })).toBe(false);
    expect([grid.connected([], []), grid.connected(sides, [])]).toEqual([true, false]);
  });

  test("a navigator takes lists of goals, and keeps its heading until it is given another", () => {
    const navigator = straight(".....").createNavigator(at(2, 0), [at(0, 0), at(4, 0)], { turnCost: 5 });
    expect([navigator.heading, navigator.goal, navigator.goals.length]).toEqual([undefined, at(0, 0), 2]);
    navigator.moveTo(at(2, 0), at(1, 0));
    navigator.moveTo(at(1, 0));
    expect([navigator.heading, navigator.path().cost]).toEqual([at(1, 0), 3]);
    expect(() => navigator.moveTo(at(0, 0), at(0, 0))).toThrow(/heading must be/);
    expect(navigator.position).toEqual(at(1, 0));
    navigator.setGoal([]);
    expect(navigator.path()).toBeNull();
  });

  test.each<[FindPathOptions, ErrorConstructor, RegExp]>([
    [{ size: 0 }, RangeError, /size must be an integer from 1 to 64/],
    [{ size: 65 }, RangeError, /size must be/],
    [{ size: 1.5 }, RangeError, /size must be/],
    [{ within: -1 }, RangeError, /within must be/],
    [{ within: Infinity }, RangeError, /within must be a finite number/],
    [{ nearest: untyped(1) }, TypeError, /nearest must be true or false/],
    [{ turnCost: Number.NaN }, RangeError, /turnCost must be a number from 0 to 1000000000/],
    [{ turnCost: 2e9 }, RangeError, /turnCost must be/],
    [{ heading: at(2, 0) }, RangeError, /one of the eight steps.*x: 2, y: 0/],
    [{ heading: untyped({}) }, TypeError, /one of the eight steps/],
    [{ heading: untyped("east") }, TypeError, /heading must be a point/],
    [{ avoid: untyped(at(0, 0)) }, TypeError, /avoid must be an array of points/],
    [{ avoid: [at(0, 0), at(0, 1)] }, RangeError, /avoid\[1\]\.y must be/],
    [{ avoid: new Array(1) }, TypeError, /avoid\[0\] must be a point/],
    [{ algorithm: "jps", turnCost: 1 }, RangeError, /"jps" cannot honour turnCost/],
    [{ algorithm: "bfs", turnCost: 1 }, RangeError, /"bfs" cannot honour turnCost/],
    [{ algorithm: "bidirectional", turnCost: 1 }, RangeError, /cannot honour turnCost/],
    [{ algorithm: "bidirectional", within: 1 }, RangeError, /cannot honour within/],
    [{ algorithm: "bidirectional", nearest: true }, RangeError, /cannot honour nearest/],
  ])("%j is refused", (options, type, message) => {
    const find = () => straight("..").findPath(at(0, 0), at(1, 0), options);
    expect(find).toThrow(type);
    expect(find).toThrow(message);
  });

  test("bad goals are refused by their place in the list", () => {
    const grid = straight("...");
    const goals = [at(1, 0), at(2, 0)];
    expect(() => grid.findPath(at(0, 0), [...goals, at(3, 0)])).toThrow(/goal\[2\]\.x must be/);
    expect(() => grid.connected(at(0, 0), goals, untyped({ within: 1 }))).toThrow(/Unknown option "within"/);
    const navigator = grid.createNavigator(at(0, 0), [at(2, 0)], { algorithm: "bidirectional" });
    expect(() => navigator.setGoal(goals)).toThrow(/cannot search from 2 goals/);
    expect(navigator.path().cost).toBe(2);
  });
});

test.each([1.0000012, 1.0000019])("nearest does not go to a cell whose cost of %d just passes maxCost", (cost) => {
  const grid = Grid.fromMatrix([[1, cost, 1]], { cost: (value) => value });
  for (const x of [1, 2]) {
    const path = grid.findPath({ x: 0, y: 0 }, { x, y: 0 }, { nearest: true, maxCost: 1 });
    expect([path?.cost, path?.reached]).toEqual([0, false]);
  }
});
