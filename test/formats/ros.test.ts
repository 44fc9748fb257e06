import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRosMap } from "../../bindings/formats/index.js";
import { pgm, picture, png, rosYaml } from "./support.js";

const WALL = Infinity;
const UNKNOWN = 77;
const GREYS = [0, 51, 100, 204, 205, 255];
const FREE = pgm([[255]]);

function costs(fields: object, image = pgm([GREYS]), options = {}): number[] {
  const { grid } = parseRosMap(rosYaml(fields), image, { unknown: UNKNOWN, ...options });
  return Array.from({ length: grid.width }, (_, x) => grid.getCost(x, 0));
}

test.each([
  [{}, [WALL, WALL, UNKNOWN, UNKNOWN, UNKNOWN, 1]],
  [{ free_thresh: 0.25 }, [WALL, WALL, UNKNOWN, 1, 1, 1]],
  [{ free_thresh: 0.2, occupied_thresh: 0.8 }, [WALL, WALL, UNKNOWN, 1, 1, 1]],
  [{ negate: 1 }, [1, UNKNOWN, UNKNOWN, WALL, WALL, WALL]],
  [{ negate: "True" }, [1, UNKNOWN, UNKNOWN, WALL, WALL, WALL]],
  [{ mode: "Scale", free_thresh: 0, occupied_thresh: 1 }, [WALL, 9, 7.1, 3, 3, 1]],
  [{ mode: "raw", negate: 1 }, [1, 6.1, WALL, UNKNOWN, UNKNOWN, UNKNOWN]],
])("reads greys under %j", (fields, expected) => {
  expect(costs(fields)).toEqual(expected);
});

test("occupancyCost prices what is partly occupied", () => {
  const occupancyCost = (occupancy: number) => (occupancy > 50 ? WALL : 2);
  expect(costs({ mode: "raw" }, pgm([[0, 50, 51]]), { occupancyCost })).toEqual([2, 2, WALL]);
});

test("a pixel that is not opaque is unknown", () => {
  expect(costs({}, png([2, 1], [8, 4], [0, 255, 255, 255, 254]))).toEqual([1, UNKNOWN]);
});

test("the origin is the lower-left corner of the image's lower-left pixel", () => {
  const image = pgm([
    [255, 255],
    [0, 255],
  ]);
  const { grid, resolution, toCell, toWorld } = parseRosMap(rosYaml({ origin: "[-10, 4, 0]", resolution: 0.5 }), image);
  expect([picture(grid), resolution]).toEqual(["#./..", 0.5]);
  expect(toCell({ x: -9.9, y: 4.6 })).toEqual({ x: 0, y: 1 });
  expect(toCell({ x: -10.1, y: 4 })).toEqual({ x: -1, y: 0 });
  expect(toWorld({ x: 1, y: 0 })).toEqual({ x: -9.25, y: 4.25 });
  expect(() => toCell([1, 2] as never)).toThrow(/position must be/);
});

test("a position on a cell's edge is in that cell, despite rounding", () => {
  expect(parseRosMap(rosYaml(), FREE).toCell({ x: 0.15, y: 0.35 })).toEqual({ x: 3, y: 7 });
});

test("yaw turns the map anticlockwise about its origin", () => {
  const { toCell, toWorld } = parseRosMap(rosYaml({ origin: `[1, 2, ${Math.PI / 2}]`, resolution: 1 }), FREE);
  const position = toWorld({ x: 3, y: 0 });
  expect(position).toEqual({ x: expect.closeTo(0.5), y: expect.closeTo(5.5) });
  expect(toCell(position)).toEqual({ x: 3, y: 0 });
});

test("robotRadius closes exactly the cells within it of a wall", () => {
  const row = fc.array(fc.constantFrom(0, 205, ...Array(20).fill(255)), { minLength: 12, maxLength: 12 });
  const halfCells = fc.oneof(fc.nat(12), fc.constant(1e9));
  const property = fc.property(fc.array(row, { minLength: 1 }), halfCells, fc.boolean(), (rows, halves, isBold) => {
    const options = { robotRadius: halves * 0.025, unknown: isBold ? 1 : WALL };
    const { grid } = parseRosMap(rosYaml(), pgm(rows), options);
    const cells = [...rows].reverse().flatMap((greys, y) => greys.map((grey, x) => ({ x, y, grey })));
    const walls = cells.filter(({ grey }) => grey === 0 || (grey === 205 && !isBold));
    expect(cells.map(({ x, y }) => grid.isBlocked(x, y))).toEqual(
      cells.map(({ x, y }) => walls.some((wall) => (wall.x - x) ** 2 + (wall.y - y) ** 2 <= (halves / 2) ** 2)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [rosYaml({ resolution: undefined }), {}, /ROS map: the YAML has no "resolution"/],
  [rosYaml({ resolution: "0,05" }), {}, /resolution must be a number, but is "0,05"/],
  [rosYaml({ resolution: 0 }), {}, /above 0/],
  [rosYaml({ origin: "[0, 0]" }), {}, /\[x, y, yaw\]/],
  [rosYaml({ origin: "[0, 0, nan]" }), {}, /origin.*"nan"/],
  [rosYaml({ occupied_thresh: 65 }), {}, /occupied_thresh must be from 0 to 1/],
  [rosYaml({ negate: "maybe" }), {}, /negate/],
  [rosYaml({ mode: "binary" }), {}, /mode must be one of "trinary"/],
  [`${rosYaml()}negate: 1`, {}, /unique at line 7/],
  [rosYaml({ note: "x".repeat(70_000) }), {}, /longer than 65536/],
  [rosYaml(), { robotRadius: -1 }, /robotRadius/],
  [rosYaml(), { unknown: 0 }, /unknown must be a number from/],
  [rosYaml(), { cost: {} }, /occupancyCost/],
])("refusal %#", (yaml, options, message) => {
  expect(() => parseRosMap(yaml, FREE, options as object)).toThrow(message);
});
