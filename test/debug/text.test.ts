import { expect, test } from "vitest";
import { toText } from "../../bindings/debug/index.js";
import { Grid } from "../../bindings/index.js";

test("writes back the text that a grid was read from", () => {
  const text = ".#2\n9.#";
  expect(toText(Grid.fromText(text), null)).toBe(text);
});

test("shows obstacles as walls, and other costs as the nearest digit", () => {
  const grid = Grid.fromMatrix([[0.1, 1, 2.6, 500, 4]], { cost: (cost) => cost });
  grid.setBlocked(4, 0, true);
  expect(toText(grid)).toBe("1.39#");
});

test("draws a path, wherever the origin is", () => {
  const grid = Grid.fromText("...\n##.\n...", { origin: { x: -5, y: 7 } });
  expect(toText(grid, grid.findPath({ x: -5, y: 7 }, { x: -5, y: 9 }))).toBe("S**\n##*\nG**");
});

test("follows a smoothed path's straight line", () => {
  const grid = new Grid(7, 3);
  const path = grid.findPath({ x: 0, y: 0 }, { x: 6, y: 2 }, { smooth: true });
  expect(toText(grid, path)).toBe("S*.....\n..***..\n.....*G");
});

test("draws a path of one point as its start", () => {
  const grid = new Grid(2, 1);
  expect(toText(grid, grid.findPath({ x: 1, y: 0 }, { x: 1, y: 0 }))).toBe(".S");
});

test("refuses what is not a grid, not a path, or another grid's path", () => {
  const grid = new Grid(2, 2);
  expect(() => toText("..." as never)).toThrow(/grid must be a Grid/);
  expect(() => toText(grid, [] as never)).toThrow(/path must be a Path or null/);
  expect(() => toText(grid, new Grid(5, 5).findPath({ x: 0, y: 0 }, { x: 4, y: 4 }))).toThrow(/passes through 4,4/);
});

test("draws nothing between a link's ends", () => {
  const grid = Grid.fromText("..#...#..");
  grid.addLink({ x: 1, y: 0 }, { x: 7, y: 0 }, 1);
  expect(toText(grid, grid.findPath({ x: 0, y: 0 }, { x: 8, y: 0 }))).toBe("S*#...#*G");
});
