import { describe, expect, test } from "vitest";
import { Grid, type Path, type PathTrace } from "../../bindings/index.js";
import { at, draw, ENGINES } from "./support.js";

describe.each(ENGINES)("trace on the %s engine", (engine) => {
  test("is undefined when off, also after a traced search", () => {
    const grid = new Grid(3, 3, { engine });
    expect(grid.findPath(at(0, 0), at(2, 1), { trace: true })?.trace).toBeDefined();
    expect(grid.findPath(at(0, 0), at(2, 1))?.trace).toBeUndefined();
    expect(grid.findPath(at(0, 0), at(2, 1), { trace: false })?.trace).toBeUndefined();
  });

  test("lists expanded cells in order and open cells next first, in the grid's coordinates", () => {
    const grid = draw("#9###/7....", { engine, diagonal: "never", origin: at(-1, -1) });
    const trace = grid.findPath(at(0, 0), at(3, 0), { algorithm: "dijkstra", trace: true })?.trace;
    expect(trace?.forward.expanded.slice(0, 3)).toEqual([at(0, 0), at(1, 0), at(2, 0)]);
    expect(trace?.forward.open.slice(-2)).toEqual([at(-1, 0), at(0, -1)]);
    expect(trace?.backward).toEqual({ expanded: [], open: [] });
  });

  test.each(["astar", "dijkstra", "bidirectional"] as const)(
    "%s lists each cell once, on the same route",
    (algorithm) => {
      const grid = draw(".2..../..#3../.4#.2./......", { engine });
      const path = grid.findPath(at(0, 1), at(5, 1), { algorithm, trace: true }) as Path;
      const { forward, backward } = path.trace as PathTrace;
      expect(path.toJSON()).toEqual(grid.findPath(at(0, 1), at(5, 1), { algorithm })?.toJSON());
      expect(forward.expanded.length + backward.expanded.length).toBe(path.stats.expanded);
      for (const { expanded, open } of [forward, backward]) {
        const cells = [...expanded, ...open].map(({ x, y }) => `${x},${y}`);
        expect(new Set(cells).size).toBe(cells.length);
      }
    },
  );

  test("is built once, and outlives later searches and its grid", () => {
    const grid = new Grid(4, 4, { engine });
    const path = grid.findPath(at(0, 0), at(3, 2), { algorithm: "astar", trace: true });
    grid.findPath(at(3, 3), at(1, 0), { algorithm: "astar", trace: true });
    grid.dispose();
    expect(path?.trace?.forward.expanded[0]).toEqual(at(0, 0));
    expect(path?.trace).toBe(path?.trace);
  });
});
