import { describe, expect, test } from "vitest";
import { Grid, Navigator, type NavigatorOptions, type StrategyName } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

const EXACT_STRATEGIES: StrategyName[] = ["auto", "dstar-lite", "replan"];
const STRATEGIES: StrategyName[] = [...EXACT_STRATEGIES, "local"];

describe.each(ENGINES)("a navigator on the %s engine", (engine) => {
  const createRing = (): Grid => draw("...../.###./.....", { engine, diagonal: "never" });

  describe.each(STRATEGIES)("under %s", (strategy) => {
    const navigate = (grid: Grid, options?: NavigatorOptions): Navigator =>
      grid.createNavigator(at(0, 0), at(4, 0), { strategy, ...options });

    test("detours, gives up when shut in, and takes a door that opens", () => {
      const grid = createRing();
      const navigator = navigate(grid);
      const first = navigator.path();
      grid.setBlocked(2, 0, true);
      expect(navigator.path()?.cost).toBe(8);
      grid.setBlocked(2, 2, true);
      expect(navigator.path()).toBeNull();
      grid.setBlocked(2, 0, false);
      expect(navigator.path()?.cost).toBe(4);
      expect(first?.waypoints).toEqual([at(0, 0), at(4, 0)]);
    });

    test("moves along its path, off it, onto a blocked cell and to its goal", () => {
      const grid = createRing();
      const navigator = navigate(grid);
      for (const position of [at(1, 0), at(3, 2), at(2, 1), at(4, 0)]) {
        navigator.moveTo(position);
        const points = navigator.path()?.points;
        expect([navigator.position, points?.[0], points?.at(-1)]).toEqual([position, position, at(4, 0)]);
      }
      expect(navigator.path()?.cost).toBe(0);
    });

    test("takes a new goal, unless it is blocked", () => {
      const navigator = navigate(createRing());
      navigator.path();
      navigator.setGoal(at(1, 2));
      expect([navigator.goal, navigator.path()?.cost]).toEqual([at(1, 2), 3]);
      navigator.setGoal(at(1, 1));
      expect(navigator.path()).toBeNull();
    });

    test("honours maxCost after an edit", () => {
      const grid = createRing();
      const navigator = navigate(grid, { maxCost: 7 });
      expect(navigator.path()?.cost).toBe(4);
      grid.setBlocked(2, 0, true);
      expect(navigator.path()).toBeNull();
    });

    test("takes smooth, trace, heuristic and weight", () => {
      const options = { smooth: true, trace: true, heuristic: "chebyshev", weight: 2 } as const;
      const navigator = navigate(new Grid(5, 2, { engine }), options);
      navigator.moveTo(at(0, 1));
      const path = navigator.path();
      expect(path?.waypoints).toEqual([at(0, 1), at(4, 0)]);
      expect(path?.trace).toBeDefined();
    });

    test("throws once disposed, and leaves its grid and other navigators alone", () => {
      const grid = createRing();
      const [navigator, other] = [navigate(grid), navigate(grid)];
      navigator.path();
      navigator.dispose();
      navigator.dispose();
      expectDisposed(navigator, /navigator has been disposed/);
      expect(other.path()?.cost).toBe(4);
    });

    test("throws once its grid is disposed", () => {
      const grid = createRing();
      const navigator = navigate(grid);
      navigator.path();
      grid.dispose();
      expectDisposed(navigator, /grid has been disposed/);
      expect(() => navigate(grid)).toThrow(/grid has been disposed/);
      expect(() => navigator.dispose()).not.toThrow();
    });
  });

  test.each(EXACT_STRATEGIES)("%s follows costs that rise and fall", (strategy) => {
    const grid = createRing();
    const navigator = grid.createNavigator(at(0, 0), at(4, 0), { strategy });
    expect(navigator.path()?.cost).toBe(4);
    grid.setCost(2, 0, 9);
    expect(navigator.path()?.cost).toBe(8);
    grid.setCost(2, 0, 2);
    expect(navigator.path()?.cost).toBe(5);
    grid.fill({ x: 0, y: 2, width: 5, height: 1 }, 0.25);
    expect(navigator.path()?.cost).toBe(4.25);
  });

  test("replan gives findPath's route, whatever came before", () => {
    const grid = new Grid(8, 5, { engine });
    const navigator = grid.createNavigator(at(0, 0), at(7, 3), { strategy: "replan" });
    for (const isBlocked of [true, false]) {
      grid.setBlocked(1, 1, isBlocked);
      expect(navigator.path()?.points).toEqual(grid.findPath(at(0, 0), at(7, 3))?.points);
    }
  });

  test("dstar-lite is named in stats where it ran", () => {
    const path = createRing().createNavigator(at(0, 0), at(4, 0), { strategy: "dstar-lite" }).path();
    expect(path?.stats.algorithm).toBe(engine === "wasm" ? "dstar-lite" : "astar");
  });

  test("copies points in and out, in the grid's coordinates", () => {
    const point = { x: -3, y: 7 };
    const navigator = new Grid(3, 1, { engine, origin: point }).createNavigator(point, at(-1, 7));
    point.x++;
    Object.assign(navigator.goal, at(0, 0));
    expect(navigator).toBeInstanceOf(Navigator);
    expect([navigator.position, navigator.goal, navigator.path()?.cost]).toEqual([at(-3, 7), at(-1, 7), 2]);
  });

  test("refuses a bad point, and stays as it was", () => {
    const grid = createRing();
    const navigator = grid.createNavigator(at(0, 0), at(4, 0));
    expect(() => grid.createNavigator(at(0, 3), at(4, 0))).toThrow(/start\.y/);
    expect(() => navigator.moveTo(at(0.5, 0))).toThrow(/position\.x/);
    expect(() => navigator.setGoal(untyped(null))).toThrow(/goal must be a point/);
    expect(navigator.path()?.waypoints).toEqual([at(0, 0), at(4, 0)]);
  });

  test.each<[unknown, ErrorConstructor, RegExp]>([
    [null, TypeError, /options must be an object/],
    [{ stratgy: "local" }, TypeError, /Unknown option "stratgy".*strategy/],
    [{ strategy: "dstar" }, RangeError, /"dstar-lite".*but is "dstar"/],
    [{ strategy: "dstar-lite", algorithm: "astar" }, RangeError, /"astar" cannot run under strategy "dstar-lite"/],
    [{ algorithm: "dijkstra", weight: 2 }, RangeError, /weight 2/],
    [{ smooth: 1 }, TypeError, /smooth must be true or false/],
  ])("refuses the options %o at creation", (options, type, message) => {
    const create = (): Navigator => createRing().createNavigator(at(0, 0), at(4, 0), untyped(options));
    expect(create).toThrow(type);
    expect(create).toThrow(message);
  });

  test.each(["jps", "bfs"] as const)("refuses %s for as long as the terrain is mixed", (algorithm) => {
    const grid = createRing();
    const navigator = grid.createNavigator(at(0, 0), at(4, 0), { algorithm });
    grid.setCost(2, 2, 3);
    expect(() => navigator.path()).toThrow(/mixed costs/);
    expect(() => grid.createNavigator(at(0, 0), at(4, 0), { algorithm })).toThrow(/mixed costs/);
    grid.setCost(2, 2, 1);
    expect(navigator.path()?.cost).toBe(4);
  });
});

function expectDisposed(navigator: Navigator, message: RegExp): void {
  expect(() => navigator.path()).toThrow(message);
  expect(() => navigator.moveTo(at(0, 0))).toThrow(message);
  expect(() => navigator.setGoal(at(0, 0))).toThrow(message);
}

test("a local detour does not pass the goal and come back", () => {
  const grid = new Grid(3, 4, { diagonal: "never" });
  const navigator = grid.createNavigator({ x: 2, y: 2 }, { x: 0, y: 0 }, { strategy: "local" });
  navigator.path();
  navigator.moveTo({ x: 1, y: 3 });
  grid.setBlocked(1, 2, true);
  expect(navigator.path()?.cost).toBe(4);
});
