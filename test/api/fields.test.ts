import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

describe.each(ENGINES)("on the %s engine", (engine) => {
  const straight = (picture: string, origin = at(0, 0)): Grid => draw(picture, { engine, diagonal: "never", origin });

  describe("a flow field", () => {
    test("leads each cell to its cheapest goal, and a blocked one out", () => {
      const field = straight(".4.#./###.#", at(-2, 7)).flowField([at(-2, 7), at(2, 7)]);
      expect([...field.costs]).toEqual([0, 1, 5, 1, 0, 1, 5, 6, Infinity, 1]);
      expect([...field.nextIndex]).toEqual([-1, 0, 1, 4, -1, 0, 1, 2, -1, 4]);
      expect([field.cost(0, 7), field.next(0, 7), field.next(2, 7), field.next(1, 8)]).toEqual([
        5,
        at(-1, 7),
        null,
        null,
      ]);
      expect(field.pathFrom(at(0, 8))).toMatchObject({ cost: 6, waypoints: [at(0, 8), at(0, 7), at(-2, 7)] });
      expect(field.pathFrom(at(1, 8))).toBeNull();
    });

    test("leads nobody to a blocked goal, an avoided one or none", () => {
      const grid = straight(".#.");
      expect([...grid.flowField(at(1, 0)).costs]).toEqual([Infinity, 0, Infinity]);
      expect([...grid.flowField(at(0, 0), { avoid: [at(0, 0)] }).costs]).toEqual([0, Infinity, Infinity]);
      expect(grid.flowField([]).pathFrom(at(0, 0))).toBeNull();
    });

    test("says where a link is taken", () => {
      const grid = straight("..9");
      grid.addLink(at(1, 0), at(2, 0), 2);
      const field = grid.flowField(at(2, 0));
      expect([field.takesLink(0, 0), field.takesLink(1, 0)]).toEqual([false, true]);
      expect(field.pathFrom(at(0, 0))).toMatchObject({ cost: 3, links: [1] });
    });
  });

  test("a range holds the cells up to its cost, despite rounding", () => {
    const grid = new Grid(12, 1, { engine, cost: () => 0.1, origin: at(-1, 3) });
    grid.setBlocked(-1, 3, true);
    const range = grid.reachable(at(-1, 3), 1);
    expect([range.cells[0], range.cells.length, range.cost(10, 3)]).toEqual([at(-1, 3), 11, Infinity]);
    expect(range.cost(9, 3)).toBeCloseTo(1);
    expect([range.pathTo(at(2, 3)).waypoints, range.pathTo(at(10, 3))]).toEqual([[at(-1, 3), at(2, 3)], null]);
    expect(grid.reachable(at(0, 3), 0).cells).toEqual([at(0, 3)]);
  });

  test.each<[string, (grid: Grid) => void, (grid: Grid) => void]>([
    ["setCost", (grid) => grid.setCost(0, 0, 1), (grid) => grid.setCost(0, 0, 2)],
    [
      "fill",
      (grid) => grid.fill({ x: 0, y: 0, width: 2, height: 1 }, 1),
      (grid) => grid.fill({ x: 0, y: 0, width: 3, height: 1 }, 1),
    ],
    ["setBlocked", (grid) => grid.setBlocked(0, 0, false), (grid) => grid.setBlocked(0, 0, true)],
    [
      "setMoveBlocked",
      (grid) => grid.setMoveBlocked(at(0, 0), at(1, 0), false),
      (grid) => grid.setMoveBlocked(at(0, 0), at(1, 0), true),
    ],
    ["addLink", (grid) => grid.addLink(at(0, 0), at(2, 0), 0.1), (grid) => grid.addLink(at(0, 0), at(2, 0), 9)],
    ["removeLink", (grid) => grid.removeLink(at(2, 0), at(0, 0)), (grid) => grid.removeLink(at(0, 0), at(2, 0))],
  ])("snapshots turn stale when %s changes something, and stay readable", (_, idle, change) => {
    const grid = straight("..3");
    grid.addLink(at(0, 0), at(2, 0), 0.1);
    const [field, range] = [grid.flowField(at(0, 0)), grid.reachable(at(2, 0), 5)];
    idle(grid);
    grid.prepare();
    expect([field.stale, range.stale]).toEqual([false, false]);
    change(grid);
    expect([field.stale, range.stale, grid.flowField(at(0, 0)).stale]).toEqual([true, true, false]);
    grid.dispose();
    expect([field.pathFrom(at(2, 0)).cost, range.pathTo(at(0, 0)).cost]).toEqual([2, 2]);
  });

  test("bad arguments are refused", () => {
    const grid = straight("..");
    expect(() => grid.flowField(at(0, 0), untyped({ turnCost: 1 }))).toThrow(/Unknown option "turnCost"/);
    expect(() => grid.flowField(at(0, 0)).next(2, 0)).toThrow(/x must be/);
    expect(() => grid.reachable(at(0, 0), untyped(undefined))).toThrow(/maxCost must be/);
    expect(() => grid.reachable(at(0, 0), 1, untyped({ maxCost: 1 }))).toThrow(/Unknown option "maxCost"/);
    expect(() => grid.reachable(at(0, 0), 1).cost(0, 0.5)).toThrow(/y must be/);
  });
});
