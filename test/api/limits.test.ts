// The limits of docs/limits.md that a test can afford to reach: the last value is taken, and the next refused.
import { describe, expect, test } from "vitest";
import { toPixels } from "../../bindings/debug/index.js";
import { listTiledLayers, parseRosMap, readMap } from "../../bindings/formats/index.js";
import { Grid, type GridOptions } from "../../bindings/index.js";
import { createPool } from "../../bindings/pool/node.js";
import { layer, pgm, png, rosYaml, tmj, tmx } from "../formats/support.js";
import { at, ENGINES } from "./support.js";

type Limit = [name: string, last: number, next: number, use: (value: number) => unknown];

const [START, GOAL] = [at(0, 0), at(1, 0)];
const JUST_OVER = 1 + Number.EPSILON;
const JUST_UNDER = 1 - Number.EPSILON;

function testLimits(limits: Limit[]) {
  test.each(limits)("%s may be %d, but not %d", (_, last, next, use) => {
    use(last);
    expect(() => use(next)).toThrow(RangeError);
  });
}

describe.each(ENGINES)("on the %s engine", (engine) => {
  const small = (options: GridOptions = {}) => new Grid(2, 1, { engine, ...options });
  const search = (options) => small().findPath(START, GOAL, options);
  const bothEnds = (name, [least, below], [most, above], use): Limit[] => [
    [name, least, below, use],
    [name, most, above, use],
  ];
  const addedCosts = (name, use) => bothEnds(name, [0, -Number.MIN_VALUE], [1e9, 1e9 * JUST_OVER], use);

  testLimits([
    ...bothEnds("width", [1, 0], [65_535, 65_536], (width) => new Grid(width, 1, { engine })),
    ...bothEnds("height", [1, 0], [65_535, 65_536], (height) => new Grid(1, height, { engine })),
    ...bothEnds("a cost", [0.01, 0.01 * JUST_UNDER], [65_535, 65_535 * JUST_OVER], (cost) =>
      small().setCost(0, 0, cost),
    ),
    ...bothEnds("diagonalCost", [1, JUST_UNDER], [2, 2 * JUST_OVER], (diagonalCost) => small({ diagonalCost })),
    ...bothEnds("origin", [-(2 ** 31), -(2 ** 31) - 1], [2 ** 31 - 1, 2 ** 31], (x) => {
      const grid = Grid.deserialize(small({ origin: at(x, x) }).serialize(), { engine });
      expect(grid.findPath(at(x, x), at(x + 1, x)).points).toEqual([at(x, x), at(x + 1, x)]);
    }),
    ...addedCosts("a link's cost", (cost) => small().addLink(START, GOAL, cost)),
    ...addedCosts("turnCost", (turnCost) => expect(search({ turnCost, heading: at(0, 1) }).cost).toBe(turnCost + 1)),
    ...bothEnds("size", [1, 0], [64, 65], (size) => {
      expect(new Grid(65, 64, { engine }).findPath(START, GOAL, { size }).cost).toBe(1);
    }),
    ...bothEnds("weight", [1, JUST_UNDER], [Number.MAX_VALUE, Infinity], (weight) => {
      const grid = Grid.fromText(".#3\n...", { engine });
      for (const each of [grid, grid.clone({ cost: { 1: 1, 3: 1 } })]) {
        expect(each.findPath(START, at(2, 0), { weight }).points).toHaveLength(5);
      }
    }),
    ...bothEnds("within", [0, -Number.MIN_VALUE], [Number.MAX_VALUE, Infinity], (within) => {
      expect(search({ within }).cost).toBe(within === 0 ? 1 : 0);
    }),
    ["maxCost", 0, -Number.MIN_VALUE, (maxCost) => search({ maxCost })],
    ["maxBytes for two cells", 32, 31, (maxBytes) => small().prepare({ maxBytes })],
  ]);

  test("one cell too many is refused before any is read", () => {
    const cost = () => expect.fail("A cell was read");
    expect(() => new Grid(8065, 8321, { engine, cost })).toThrow(/up to 67108864 cells, but .* is 67108865/);
  });

  test("lists of goals, avoided cells and queries have no limit of their own", () => {
    const grid = new Grid(500, 500, { engine });
    const lowerHalf = Array.from({ length: 125_000 }, (_, cell) => at(cell % 500, 250 + Math.floor(cell / 500)));
    expect(grid.findPath(at(0, 248), lowerHalf).cost).toBe(2);
    expect(grid.findPath(START, GOAL, { avoid: lowerHalf }).cost).toBe(1);
    expect(small().findPaths(Array(125_000).fill({ start: START, goal: GOAL }))).toHaveLength(125_000);
  });
});

const nested = (depth) =>
  depth === 0 ? layer("Walls", []) : { type: "group", name: "g", layers: [nested(depth - 1)] };
const yamlOf = (length) => rosYaml({ note: "x".repeat(length - rosYaml({ note: "" }).length) });

testLimits([
  ["the depth of Tiled groups", 64, 65, (depth) => listTiledLayers(tmj([nested(depth)]))],
  ["the length of a ROS map's YAML", 65_536, 65_537, (length) => parseRosMap(yamlOf(length), pgm([[0]]))],
]);

test.each<[string, string | Buffer]>([
  ["a.pgm", "P5 8193 8192 255\n"],
  ["a.png", png([8193, 8192], [8, 0], [])],
  ["a.tmx", tmx("", 'width="8193" height="8192"')],
])("%s is refused by the size that it declares", (name, content) => {
  const options = name === "a.tmx" ? { layer: "Walls" } : {};
  expect(() => readMap(name, Buffer.from(content), options)).toThrow(/up to 67108864 cells/);
});

test("too many workers or pixels are refused", async () => {
  await expect(createPool(new Grid(1, 1), { workers: 65 })).rejects.toThrow(/from 1 to 64/);
  expect(() => toPixels(new Grid(1, 1), null, { scale: 2 ** 14 + 1 })).toThrow(/from 1 to 16384/);
});
