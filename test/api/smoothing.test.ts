import { describe, expect, test } from "vitest";
import { type DiagonalName, Grid, type Point } from "../../bindings/index.js";
import { at, draw, ENGINES, untyped } from "./support.js";

const DIGITS = 5;
const SMOOTH = { smooth: true };
const DIAGONALS: DiagonalName[] = ["both-open", "one-open", "always", "never"];

describe.each(ENGINES)("smooth on the %s engine", (engine) => {
  test.each(DIAGONALS)("open ground under diagonal %s is one segment, with the same points and cost", (diagonal) => {
    const grid = new Grid(13, 6, { engine, diagonal, origin: at(-2, -3), cost: () => 0.1 });
    const [start, goal] = [at(-2, -3), at(10, 2)];
    const smoothed = grid.findPath(start, goal, SMOOTH);
    const stepped = grid.findPath(start, goal, { smooth: false });
    expect(smoothed?.waypoints).toEqual([start, goal]);
    expect(smoothed?.distance).toBe(13);
    expect(stepped?.distance).toBeGreaterThan(13);
    expect([smoothed?.cost, smoothed?.points]).toEqual([stepped?.cost, stepped?.points]);
  });

  test.each<[string, string, DiagonalName, Point[]]>([
    ["keeps the corner rule", ".#/..", "both-open", [at(0, 0), at(0, 1), at(1, 1)]],
    ["grazes no corner in four directions", ".#/..", "never", [at(0, 0), at(0, 1), at(1, 1)]],
    ["grazes a corner where that is allowed", "..#./....", "one-open", [at(0, 0), at(3, 1)]],
    ["crosses no wall", ".../.#.", "both-open", [at(0, 0), at(2, 0), at(2, 1)]],
    ["keeps the step out of a blocked start", "#.../#...", "both-open", [at(0, 0), at(1, 0), at(3, 1)]],
    ["leaves no waypoint on a straight line", "#2.5.", "both-open", [at(0, 0), at(4, 0)]],
    ["leaves a path of one point", "#", "both-open", [at(0, 0)]],
  ])("%s", (_, picture, diagonal, waypoints) => {
    const grid = draw(picture, { engine, diagonal });
    expect(grid.findPath(at(0, 0), at(grid.width - 1, grid.height - 1), SMOOTH)?.waypoints).toEqual(waypoints);
  });

  test("does not cut through a swamp", () => {
    const path = draw(".999./.999./.....", { engine, diagonal: "never" }).findPath(at(0, 0), at(4, 0), SMOOTH);
    expect(path?.waypoints.some(({ y }) => y === 2)).toBe(true);
    expect(path?.cost).toBe(8);
  });

  test("no path stays null", () => {
    expect(draw(".#.", { engine }).findPath(at(0, 0), at(2, 0), SMOOTH)).toBeNull();
  });

  test("the tallest grid is one segment", () => {
    const [start, goal] = [at(0, 65_534), at(2, 0)];
    const path = new Grid(3, 65_535, { engine }).findPath(start, goal, SMOOTH);
    expect(path?.waypoints).toEqual([start, goal]);
    expect(path?.distance).toBeCloseTo(Math.hypot(2, 65_534), DIGITS);
  });
});

describe.each(ENGINES)("lineOfSight on the %s engine", (engine) => {
  test.each<[DiagonalName, boolean[]]>([
    ["both-open", [true, false, false]],
    ["never", [true, false, false]],
    ["one-open", [true, true, false]],
    ["always", [true, true, true]],
  ])("diagonal %s sees past no, one and two walls at a corner as it says", (diagonal, expected) => {
    const grids = ["..../....", "..../.#..", "..#./.#.."].map((picture) => draw(picture, { engine, diagonal }));
    expect(grids.map((grid) => grid.lineOfSight(at(0, 0), at(3, 1)))).toEqual(expected);
    expect(grids.map((grid) => grid.lineOfSight(at(3, 1), at(0, 0)))).toEqual(expected);
  });

  test("is stopped by exactly the cells that the segment crosses", () => {
    const grid = new Grid(5, 2, { engine, origin: at(10, 20) });
    const stopsSight = (x: number, y: number): boolean => {
      grid.setBlocked(x, y, true);
      const isSeen = grid.lineOfSight(at(10, 20), at(14, 21));
      grid.setBlocked(x, y, false);
      return !isSeen;
    };
    expect([20, 21].map((y) => [10, 11, 12, 13, 14].filter((x) => stopsSight(x, y)))).toEqual([
      [11, 12],
      [12, 13],
    ]);
  });

  test("ignores costs and its two ends", () => {
    const grid = draw("#9#.", { engine });
    expect([0, 1, 2, 3].map((x) => grid.lineOfSight(at(0, 0), at(x, 0)))).toEqual([true, true, true, false]);
  });

  test("refuses bad points and a disposed grid", () => {
    const grid = new Grid(2, 2, { engine });
    expect(() => grid.lineOfSight(at(0, 0), at(2, 0))).toThrow(/to\.x must be an integer from 0 to 1/);
    expect(() => grid.lineOfSight(untyped(null), at(0, 0))).toThrow(/from must be a point/);
    grid.dispose();
    expect(() => grid.lineOfSight(at(0, 0), at(1, 0))).toThrow(/disposed/);
  });
});
