import { describe, expect, test } from "vitest";
import { type FindPathOptions, Grid, type GridOptions } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

describe.each(ENGINES)("refusals on the %s engine", (engine) => {
  const search = (gridOptions: GridOptions, options: FindPathOptions): number | undefined =>
    new Grid(3, 2, { engine, ...gridOptions }).findPath(at(0, 0), at(2, 0), options)?.cost;

  test.each<[unknown, ErrorConstructor, RegExp]>([
    [at(3, 0), RangeError, /goal\.x must be an integer from 0 to 2, but is 3/],
    [at(0, -1), RangeError, /goal\.y/],
    [at(0.5, 0), RangeError, /0\.5/],
    [at(Number.NaN, 0), RangeError, /NaN/],
    [{ x: "1", y: 0 }, TypeError, /"1"/],
    [[1, 0], TypeError, /goal must be a point/],
    [null, TypeError, /goal must be a point/],
  ])("the point %o", (point, type, message) => {
    const grid = new Grid(3, 2, { engine });
    expect(() => grid.findPath(at(0, 0), untyped(point))).toThrow(message);
    expect(() => grid.findPath(untyped(point), at(0, 0))).toThrow(type);
    expect(() => grid.connected(at(0, 0), untyped(point))).toThrow(type);
  });

  test.each<[unknown, ErrorConstructor, RegExp]>([
    ["astar", TypeError, /options must be an object/],
    [null, TypeError, /options must be an object/],
    [{ maxcost: 1 }, TypeError, /Unknown option "maxcost".*maxCost/],
    [{ algorithm: "a*" }, RangeError, /"astar".*but is "a\*"/],
    [{ heuristic: () => 0 }, TypeError, /"octile".*a function/],
    [{ weight: 0.9 }, RangeError, /at least 1/],
    [{ weight: Infinity }, RangeError, /finite/],
    [{ maxCost: -1 }, RangeError, /at least 0/],
    [{ maxCost: Number.NaN }, RangeError, /NaN/],
    [{ maxCost: null }, TypeError, /null/],
    [{ smooth: "yes" }, TypeError, /smooth must be true or false, but is "yes"/],
    [{ trace: 1 }, TypeError, /trace must be true or false, but is 1/],
    [{ algorithm: "dstar-lite" }, RangeError, /createNavigator/],
    [{ strategy: "local" }, TypeError, /Unknown option "strategy"/],
  ])("the options %o", (options, type, message) => {
    expect(() => search({}, untyped(options))).toThrow(type);
    expect(() => search({}, untyped(options))).toThrow(message);
  });

  test.each<[GridOptions, FindPathOptions, RegExp]>([
    [{}, { algorithm: "bfs" }, /"bfs" needs equal steps/],
    [{ diagonal: "never", cost: (_, x) => 1 + x }, { algorithm: "bfs" }, /"bfs".*mixed costs/],
    [{ cost: (_, x) => 1 + x }, { algorithm: "jps" }, /"jps".*mixed costs/],
    [{}, { algorithm: "dijkstra", heuristic: "octile" }, /"dijkstra" takes no heuristic/],
    [{}, { algorithm: "dijkstra", weight: 2 }, /"dijkstra".*weight 2/],
    [{ diagonal: "never" }, { algorithm: "bfs", weight: 2 }, /"bfs".*weight 2/],
    [{}, { algorithm: "bidirectional", weight: 2 }, /"bidirectional".*weight 2/],
    [{}, { heuristic: "manhattan" }, /"manhattan" overestimates/],
    [{ diagonalCost: 1.4 }, { heuristic: "euclidean" }, /"euclidean" overestimates/],
  ])("the grid %o cannot honour %o", (gridOptions, options, message) => {
    expect(() => search(gridOptions, options)).toThrow(RangeError);
    expect(() => search(gridOptions, options)).toThrow(message);
  });

  test.each<[GridOptions, FindPathOptions]>([
    [{}, { algorithm: undefined, heuristic: undefined, weight: undefined, maxCost: undefined }],
    [{}, { algorithm: "dijkstra", weight: 1, maxCost: Infinity }],
    [{ diagonalCost: 1 }, { algorithm: "bfs" }],
    [{ diagonal: "never" }, { heuristic: "manhattan" }],
    [{ diagonalCost: 2 }, { heuristic: "manhattan" }],
    [{}, { heuristic: "euclidean" }],
    [{ diagonal: "never", diagonalCost: 1 }, { heuristic: "euclidean" }],
    [{ diagonalCost: 1 }, { heuristic: "octile" }],
    [{}, { heuristic: "chebyshev" }],
    [{}, { smooth: undefined, trace: undefined }],
  ])("the grid %o honours %o", (gridOptions, options) => {
    expect(search(gridOptions, options)).toBe(2);
  });

  test("jps goes by the present terrain, whatever obstacles lie on it", () => {
    const grid = draw("222#", { engine });
    const jump = (): number | undefined => grid.findPath(at(0, 0), at(1, 0), { algorithm: "jps" })?.cost;
    for (const oddCost of [1, 3]) {
      grid.setCost(2, 0, oddCost);
      grid.setBlocked(2, 0, true);
      expect(jump).toThrow(/mixed costs/);
      grid.setCost(2, 0, Infinity);
      expect(jump()).toBe(2);
    }
  });
});
