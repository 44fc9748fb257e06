import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at, blockedOf, costsOf, draw, ENGINES, untyped } from "./support.js";

describe.each(ENGINES)("editing on the %s engine", (engine) => {
  test.each([0.01, 0.1, 1 / 3, 65_535, Infinity])("the cost %d comes back as it was set", (cost) => {
    const grid = new Grid(2, 1, { engine });
    grid.setCost(1, 0, cost);
    expect(costsOf(grid)).toEqual([[1, cost]]);
  });

  test("terrain and obstacles leave each other alone", () => {
    const grid = draw("#7.", { engine });
    grid.setBlocked(0, 0, false);
    grid.setBlocked(1, 0, true);
    grid.setCost(1, 0, 3);
    expect([costsOf(grid), blockedOf(grid)]).toEqual([[[Infinity, 3, 1]], [[true, true, false]]]);
    grid.setCost(0, 0, 1);
    grid.setBlocked(1, 0, false);
    expect(grid.findPath(at(2, 0), at(0, 0))?.cost).toBe(4);
  });

  test("fill covers its rectangle, which may be empty", () => {
    const grid = new Grid(3, 3, { engine, origin: at(-1, -1) });
    grid.fill({ x: 0, y: -1, width: 2, height: 2 }, 5);
    grid.fill({ x: 0, y: 0, width: 0, height: 2 }, 9);
    expect(costsOf(grid).flat()).toEqual([1, 5, 5, 1, 5, 5, 1, 1, 1]);
  });

  test("contains follows the origin, which is the grid's own copy", () => {
    const origin = { x: -2, y: 5 };
    const grid = new Grid(2, 1, { engine, origin });
    origin.x = 0;
    expect([-3, -2, -1.5, -1, 0, Number.NaN].filter((x) => grid.contains(x, 5))).toEqual([-2, -1]);
    expect(grid.origin).toEqual(at(-2, 5));
  });

  test.each<[(grid: Grid) => unknown, ErrorConstructor, RegExp]>([
    [(grid) => grid.getCost(2, 0), RangeError, /x must be an integer from 0 to 1, but is 2/],
    [(grid) => grid.isBlocked(0, -1), RangeError, /y must be/],
    [(grid) => grid.setCost(0.5, 0, 2), RangeError, /0\.5/],
    [(grid) => grid.setCost(0, 0, 0.009), RangeError, /0\.01 to 65535/],
    [(grid) => grid.setCost(0, 0, 65_536), RangeError, /65536/],
    [(grid) => grid.setCost(0, 0, untyped("2")), TypeError, /"2"/],
    [(grid) => grid.setBlocked(0, 0, untyped(undefined)), TypeError, /true or false/],
    [(grid) => grid.fill({ x: 1, y: 0, width: 2, height: 1 }, 2), RangeError, /rect\.width.*0 to 1/],
    [(grid) => grid.fill({ x: 0, y: 0, width: 1, height: 1 }, Number.NaN), RangeError, /NaN/],
    [(grid) => grid.fill(untyped(null), 2), TypeError, /rectangle/],
  ])("a bad call throws and changes nothing (%#)", (call, type, message) => {
    const grid = new Grid(2, 2, { engine });
    const before = grid.serialize();
    expect(() => call(grid)).toThrow(type);
    expect(() => call(grid)).toThrow(message);
    expect(grid.serialize()).toEqual(before);
  });

  test("a clone has both layers and all settings, and goes its own way", () => {
    const grid = draw("#3......./.........", { engine, diagonal: "always", diagonalCost: 1.5, origin: at(1, 1) });
    grid.setBlocked(9, 1, true);
    const copy = grid.clone();
    expect([copy.engine, copy.serialize()]).toEqual([engine, grid.serialize()]);
    copy.setBlocked(9, 1, false);
    expect([grid.isBlocked(9, 1), copy.isBlocked(9, 1), copy.isBlocked(9, 2)]).toEqual([true, false, false]);
  });

  test.each(ENGINES)("a clone on the %s engine takes new options", (other) => {
    const grid = draw("#3/..", { engine });
    const copy = grid.clone({ engine: other, diagonal: "never", origin: at(5, 0), cost: (cost, x) => cost * x });
    expect([copy.engine, costsOf(copy).flat()]).toEqual([other, [Infinity, 18, 5, 6]]);
    expect(costsOf(grid.clone({ cost: { Infinity: 9, 1: 2 } })).flat()).toEqual([9, Infinity, 2, 2]);
  });

  test("a grid that is disposed while it is cloned stops the clone", () => {
    const grid = new Grid(1, 2, { engine });
    const cost = (): number => {
      grid.dispose();
      return 1;
    };
    expect(() => grid.clone({ cost })).toThrow(/disposed/);
  });

  test.each<(grid: Grid) => unknown>([
    (grid) => grid.getCost(0, 0),
    (grid) => grid.setCost(0, 0, 1),
    (grid) => grid.isBlocked(0, 0),
    (grid) => grid.setBlocked(0, 0, true),
    (grid) => grid.fill({ x: 0, y: 0, width: 0, height: 0 }, 1),
    (grid) => grid.connected(at(0, 0), at(0, 0)),
    (grid) => grid.findPath(at(0, 0), at(0, 0)),
    (grid) => grid.isMoveBlocked(at(0, 0), at(1, 0)),
    (grid) => grid.setMoveBlocked(at(0, 0), at(1, 0), true),
    (grid) => grid.addLink(at(0, 0), at(1, 0), 1),
    (grid) => grid.removeLink(at(0, 0), at(1, 0)),
    (grid) => grid.getLinks(),
    (grid) => grid.onEdit(() => {}),
    (grid) => grid.connected([], []),
    (grid) => grid.findPath(at(0, 0), []),
    (grid) => grid.findPaths([]),
    (grid) => grid.startSearch(at(0, 0), at(1, 0)),
    (grid) => grid.flowField([]),
    (grid) => grid.reachable(at(0, 0), 1),
    (grid) => grid.createNavigator(at(0, 0), at(1, 0)),
    (grid) => grid.prepare(),
    (grid) => grid.prepared,
    (grid) => grid.clone(),
    (grid) => grid.serialize(),
  ])("use after dispose throws, and disposing twice does not (%#)", (use) => {
    const grid = new Grid(2, 1, { engine });
    grid.dispose();
    grid.dispose();
    expect(() => use(grid)).toThrow(/disposed/);
  });
});
