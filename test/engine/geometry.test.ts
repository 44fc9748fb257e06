// Checks segments by clipping them against each cell's square, a method that neither engine uses.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIAGONALS, RUNS, randomPoint, randomTwins, scene, seeded } from "./scenes.js";

const EPSILON = 1e-9;
const BLOCKED_SIDES_ALLOWED = { "both-open": 0, never: 0, "one-open": 1, always: 2 };

/** The shares of a segment's length at which it enters and leaves one row or column. */
function slab(from, to, cell) {
  if (from === to) return from === cell ? [0, 1] : [1, 0];
  return [(cell - 0.5 - from) / (to - from), (cell + 0.5 - from) / (to - from)].sort((a, b) => a - b);
}

function inspect(grid, from, to) {
  const blockedAtCorner = new Map();
  let isClear = true;
  let meanCost = 0;
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
      const [across, down] = [slab(from.x, to.x, x), slab(from.y, to.y, y)];
      const enter = Math.max(0, across[0], down[0]);
      const share = Math.min(1, across[1], down[1]) - enter;
      const isEnd = (x === from.x && y === from.y) || (x === to.x && y === to.y);
      if (share > EPSILON) {
        meanCost += share * grid.getCost(x, y);
        isClear &&= isEnd || !grid.isBlocked(x, y);
      } else if (share > -EPSILON && grid.isBlocked(x, y)) {
        blockedAtCorner.set(enter.toFixed(7), (blockedAtCorner.get(enter.toFixed(7)) ?? 0) + 1);
      }
    }
  }
  isClear &&= Math.max(0, ...blockedAtCorner.values()) <= BLOCKED_SIDES_ALLOWED[grid.diagonal];
  return { isClear, cost: meanCost * Math.hypot(to.x - from.x, to.y - from.y) };
}

function expectSmoothed(grid, { points, waypoints }) {
  expect([waypoints[0], waypoints.at(-1)]).toEqual([points[0], points.at(-1)]);
  let index = 0;
  for (let leg = 1; leg < waypoints.length; leg++) {
    let stretch = 0;
    for (; points[index].x !== waypoints[leg].x || points[index].y !== waypoints[leg].y; index++) {
      stretch += inspect(grid, points[index], points[index + 1]).cost;
    }
    const { isClear, cost } = inspect(grid, waypoints[leg - 1], waypoints[leg]);
    expect(isClear).toBe(true);
    expect(cost).toBeLessThanOrEqual(stretch * (1 + 1e-7));
  }
}

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test("both engines see, and smooth, as the geometry allows", () => {
    const property = fc.property(scene, ({ seed, width, height, diagonalCost, palette }) => {
      const random = seeded(seed);
      for (const grid of randomTwins(random, width, height, palette, { diagonal, diagonalCost })) {
        for (let round = 0; round < 5; round++) {
          const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
          expect(grid.lineOfSight(start, goal)).toBe(inspect(grid, start, goal).isClear);
          const path = grid.findPath(start, goal, { smooth: true });
          expect(path?.cost).toBe(grid.findPath(start, goal)?.cost);
          if (path !== null) expectSmoothed(grid, path);
        }
      }
    });
    fc.assert(property, RUNS);
  });
});
