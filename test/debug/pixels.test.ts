import { expect, test } from "vitest";
import { type Pixels, toPixels } from "../../bindings/debug/index.js";
import {
  BACKWARD_OPEN,
  FORWARD_OPEN,
  GOAL,
  LINK_END,
  OBSTACLE,
  PATH,
  START,
  WALL,
} from "../../bindings/debug/palette.js";
import { Grid, type Point } from "../../bindings/index.js";

function colorAt({ width, data }: Pixels, { x, y }: Point): number[] {
  const offset = (y * width + x) * 4;
  return [...data.subarray(offset, offset + 3)];
}

const brightness = (color: readonly number[]): number => color[0] + color[1] + color[2];

test("draws opaque terrain that darkens with cost, with walls and obstacles apart", () => {
  const grid = Grid.fromText(".48#.");
  grid.setBlocked(4, 0, true);
  const pixels = toPixels(grid);
  const [cheap, middling, dear, wall, obstacle] = [0, 1, 2, 3, 4].map((x) => colorAt(pixels, { x, y: 0 }));
  expect([pixels.width, pixels.height, pixels.data.length]).toEqual([5, 1, 20]);
  expect(pixels.data.filter((_, index) => index % 4 === 3)).toEqual(new Uint8ClampedArray(5).fill(255));
  expect(brightness(cheap)).toBeGreaterThan(brightness(middling));
  expect(brightness(middling)).toBeGreaterThan(brightness(dear));
  expect([wall, obstacle]).toEqual([WALL, OBSTACLE]);
});

test("marks barred steps and the ends of links, and draws no line along a link", () => {
  const grid = new Grid(7, 1);
  grid.setMoveBlocked({ x: 3, y: 0 }, { x: 4, y: 0 }, true);
  grid.addLink({ x: 1, y: 0 }, { x: 5, y: 0 }, 1);
  const bare = toPixels(grid, null, { scale: 4 });
  const walked = toPixels(grid, grid.findPath({ x: 0, y: 0 }, { x: 6, y: 0 }), { scale: 4 });
  const along = (pixels: Pixels, ...xs: number[]) => xs.map((x) => colorAt(pixels, { x, y: 2 }));
  const [ground] = along(bare, 0);
  expect(along(bare, 6, 15, 16, 22)).toEqual([LINK_END, WALL, ground, LINK_END]);
  expect(along(walked, 6, 12, 22)).toEqual([PATH, ground, PATH]);
});

test("draws the path through cell centres and marks its ends, at any scale and origin", () => {
  const grid = new Grid(3, 1, { origin: { x: -9, y: 4 } });
  const path = grid.findPath({ x: -9, y: 4 }, { x: -7, y: 4 });
  for (const scale of [1, 2, 9]) {
    const pixels = toPixels(grid, path, { scale });
    const centre = Math.floor(scale / 2);
    expect([pixels.width, pixels.height]).toEqual([3 * scale, scale]);
    expect([0, 1, 2].map((x) => colorAt(pixels, { x: x * scale + centre, y: centre }))).toEqual([START, PATH, GOAL]);
  }
});

test("follows a smoothed path, and thickens it on a huge map", () => {
  const grid = new Grid(2000, 1000);
  const pixels = toPixels(grid, grid.findPath({ x: 0, y: 0 }, { x: 1800, y: 600 }, { smooth: true }));
  expect([297, 300, 303].map((y) => colorAt(pixels, { x: 900, y }))).toEqual([PATH, PATH, PATH]);
  expect(colorAt(pixels, { x: 900, y: 310 })).not.toEqual(PATH);
});

test("shades expanded cells by order, and gives each direction and open list its own hue", () => {
  const grid = Grid.fromText(
    Array(41)
      .fill(`${"9".repeat(40)}1`)
      .join("\n"),
  );
  const path = grid.findPath({ x: 10, y: 20 }, { x: 30, y: 20 }, { algorithm: "bidirectional", trace: true });
  if (!path?.trace) throw new Error("expected a traced path");
  const pixels = toPixels(grid, path);
  const colors = (points: readonly Point[]) => points.filter(({ y }) => y !== 20).map((at) => colorAt(pixels, at));
  const forward = colors(path.trace.forward.expanded);
  const [backward] = colors(path.trace.backward.expanded);
  const last = forward[forward.length - 1];
  expect(brightness(forward[0])).toBeGreaterThan(brightness(last));
  expect(Math.max(...last)).toBe(last[2]);
  expect(Math.max(...backward)).toBe(backward[1]);
  expect(colors(path.trace.forward.open)).toContainEqual(FORWARD_OPEN);
  expect(colors(path.trace.backward.open)).toContainEqual(BACKWARD_OPEN);
});

test.each([
  [{ scale: 0 }, /scale must be an integer from 1/],
  [{ scale: 1.5 }, /1\.5/],
  [{ scale: 1000 }, /from 1 to 163/],
  [{ zoom: 2 }, /Unknown option "zoom"/],
])("refuses %j", (options, message) => {
  expect(() => toPixels(new Grid(100, 100), null, options as never)).toThrow(message);
});
