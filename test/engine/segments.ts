// Checks segments by clipping them against each cell's square, a method that neither engine uses.
import { expect } from "vitest";
import { keyOf } from "./rules.js";

const EPSILON = 1e-9;

/** The shares of a segment's length at which it enters and leaves one row or column. */
function slab(from, to, cell) {
  if (from === to) return from === cell ? [0, 1] : [1, 0];
  return [(cell - 0.5 - from) / (to - from), (cell + 0.5 - from) / (to - from)].sort((a, b) => a - b);
}

export function inspect(rules, from, to) {
  const crossed = [];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
      const [across, down] = [slab(from.x, to.x, x), slab(from.y, to.y, y)];
      const enter = Math.max(0, across[0], down[0]);
      const share = Math.min(1, across[1], down[1]) - enter;
      if (share > EPSILON) crossed.push({ x, y, enter, share });
    }
  }
  crossed.sort((a, b) => a.enter - b.enter);
  const isClear =
    crossed.slice(1, -1).every((cell) => rules.cost(cell) < Infinity) &&
    crossed.slice(1).every((cell, i) => rules.crosses(crossed[i], cell));
  const meanCost = crossed.reduce((sum, cell) => sum + cell.share * rules.cost(cell), 0);
  return { isClear, cost: meanCost * Math.hypot(to.x - from.x, to.y - from.y) };
}

export function expectSmoothed(rules, { points, links, legs, distance }, label = "") {
  const ends = [...links, points.length - 1];
  expect(legs, label).toHaveLength(ends.length);
  let index = 0;
  let length = 0;
  legs.forEach((waypoints, leg) => {
    expect([waypoints[0], waypoints.at(-1)], label).toEqual([points[index], points[ends[leg]]]);
    for (let segment = 1; segment < waypoints.length; segment++) {
      const [from, to] = [waypoints[segment - 1], waypoints[segment]];
      let stretch = 0;
      for (; keyOf(points[index]) !== keyOf(to); index++)
        stretch += inspect(rules, points[index], points[index + 1]).cost;
      const { isClear, cost } = inspect(rules, from, to);
      expect(isClear, label).toBe(true);
      expect(cost, label).toBeLessThanOrEqual(stretch * (1 + 1e-7));
      length += Math.hypot(to.x - from.x, to.y - from.y);
    }
    index = ends[leg] + 1;
  });
  expect(distance, label).toBeCloseTo(length, 6);
}
