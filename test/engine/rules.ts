// The rules of movement, written again from the manual on the public API, and a walk of a path under them.
import assert from "node:assert/strict";
import type { Point, UnitOptions } from "../../bindings/index.js";
import { TOLERANCE } from "./scenes.js";

export const STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

export const keyOf = ({ x, y }) => `${x},${y}`;
export const isAt = (a, b) => a.x === b.x && a.y === b.y;
export const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
export const listOf = (goal): Point[] => (Array.isArray(goal) ? goal : [goal]);

export function cellsOf({ width, height }, corner = { x: 0, y: 0 }) {
  const cells: Point[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push({ x: corner.x + x, y: corner.y + y });
  return cells;
}

export function distanceTo(goal, { x, y }) {
  return Math.min(...listOf(goal).map((each) => Math.sqrt((each.x - x) ** 2 + (each.y - y) ** 2)));
}

/** Without a `start`, every avoided cell counts. */
export function rulesFor(grid, { size = 1, avoid = [] }: UnitOptions = {}, start = undefined) {
  const footprint = (position) => cellsOf({ width: size, height: size }, position);
  const covered = start ? footprint(start) : [];
  const avoided = avoid.filter((cell) => !covered.some((each) => isAt(each, cell)));
  const isClosed = (cell) =>
    !grid.contains(cell.x, cell.y) || grid.isBlocked(cell.x, cell.y) || avoided.some((each) => isAt(each, cell));

  const isThinWall = (a, b) => grid.isMoveBlocked(a, b) || grid.isMoveBlocked(b, a);
  const cost = (position) => {
    const cells = footprint(position);
    if (cells.some(isClosed)) return Infinity;
    const straddles = cells.some(
      ({ x, y }) =>
        (x > position.x && isThinWall({ x: x - 1, y }, { x, y })) ||
        (y > position.y && isThinWall({ x, y: y - 1 }, { x, y })),
    );
    return straddles ? Infinity : Math.max(...cells.map(({ x, y }) => grid.getCost(x, y)));
  };
  const isFree = (from, to) => size > 1 || !grid.isMoveBlocked(from, to);
  const crosses = (from, to) => {
    if (from.x === to.x || from.y === to.y) return isFree(from, to);
    const routes = [
      { x: to.x, y: from.y },
      { x: from.x, y: to.y },
    ].filter((via) => isFree(from, via) && isFree(via, to) && (grid.diagonal === "always" || cost(via) < Infinity));
    return routes.length >= (grid.diagonal === "one-open" || grid.diagonal === "always" ? 1 : 2);
  };
  const stepCost = (from, to) => {
    const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const isDiagonal = dx + dy === 2;
    if (Math.max(dx, dy) !== 1 || (isDiagonal && grid.diagonal === "never")) return Infinity;
    const entry = cost(to);
    return entry < Infinity && crosses(from, to) ? entry * (isDiagonal ? grid.diagonalCost : 1) : Infinity;
  };
  const linkCost = (from, to) => {
    const link = grid.getLinks().find((each) => isAt(each.from, from) && isAt(each.to, to));
    return link && cost(to) < Infinity ? link.cost : Infinity;
  };
  return { cost, crosses, stepCost, linkCost };
}

export function expectClose(actual, expected, label = "") {
  const isClose = actual === expected || Math.abs(actual - expected) <= Math.min(actual, expected) * TOLERANCE;
  if (!isClose) assert.fail(`${label}: expected a cost of ${expected}, but got ${actual}`);
}

export function expectAtMost(cost, limit, label = "") {
  if (!(cost <= limit * (1 + TOLERANCE))) assert.fail(`${label}: expected a cost of at most ${limit}, but got ${cost}`);
}

/** Compares as JSON, which is many times quicker than a deep comparison. */
export function expectSame(actual, expected, label = "") {
  if (actual === expected) return;
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) assert.fail(`${label}: expected ${wanted}, but got ${got}`);
}

/** Checks every move of a path, its cost and where it ends, and, unless it is smoothed, its waypoints. */
export function expectWalk(rules, path, start, goal, options, label = "") {
  const { turnCost = 0, within = 0, maxCost = Infinity, nearest = false, smooth = false } = options;
  const { points, links } = path;
  const legs = [[start]];
  let heading = options.heading && keyOf(options.heading);
  let cost = 0;
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const isLink = links.includes(i - 1);
    cost += isLink ? rules.linkCost(from, to) : rules.stepCost(from, to);
    if (cost === Infinity) assert.fail(`${label}: illegal move from ${keyOf(from)} to ${keyOf(to)}`);
    if (isLink) {
      legs.push([to]);
      continue;
    }
    const step = keyOf({ x: to.x - from.x, y: to.y - from.y });
    const leg = legs.at(-1);
    if (heading !== undefined && step !== heading) cost += turnCost;
    if (step === heading && leg.length > 1) leg.pop();
    leg.push(to);
    heading = step;
  }
  expectClose(path.cost, cost, label);
  expectAtMost(path.cost, maxCost, label);
  const hasArrived = distanceTo(goal, points.at(-1)) <= within;
  expectSame(
    [keyOf(points[0]), path.reached, hasArrived || nearest, links.length],
    [keyOf(start), hasArrived, true, legs.length - 1],
    label,
  );
  if (!smooth) expectSame([path.legs, path.waypoints], [legs, legs.flat()], label);
}
