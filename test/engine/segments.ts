// Checks segments by clipping them against each cell's square, a method that neither engine uses.
import assert from "node:assert/strict";
import { expectSame, isAt } from "./rules.js";

const EPSILON = 1e-9;
const COST_SLACK = 1 + 1e-7;
const DISTANCE_SLACK = 5e-7;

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
  expectSame(legs.length, ends.length, label);
  let index = 0;
  let length = 0;
  legs.forEach((waypoints, leg) => {
    expectSame([waypoints[0], waypoints.at(-1)], [points[index], points[ends[leg]]], label);
    for (let segment = 1; segment < waypoints.length; segment++) {
      const [from, to] = [waypoints[segment - 1], waypoints[segment]];
      const { isClear, cost } = inspect(rules, from, to);
      assert(isClear, `${label}: segment ${segment} is obstructed`);
      // A locally repaired path can pass a cell twice, so the stretch may end at a later visit.
      for (let stretch = 0; !(isAt(points[index], to) && cost <= stretch * COST_SLACK); index++) {
        assert(index < ends[leg], `${label}: segment ${segment} is dearer than its stretch, or leaves the path`);
        stretch += inspect(rules, points[index], points[index + 1]).cost;
      }
      length += Math.hypot(to.x - from.x, to.y - from.y);
    }
    index = ends[leg] + 1;
  });
  assert(Math.abs(distance - length) < DISTANCE_SLACK, `${label}: the distance is ${length}, not ${distance}`);
}
