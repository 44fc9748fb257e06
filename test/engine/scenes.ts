// Seeded random grids and edits, and an independent walk of a path.
import assert from "node:assert/strict";
import fc from "fast-check";
import { Grid } from "../../bindings/index.js";

export const DIAGONALS = ["both-open", "one-open", "always", "never"] as const;
export const DIAGONAL_COSTS = [Math.SQRT2, Math.SQRT2, 1, 1.4, 1.5, 2];

export const PALETTES = {
  ones: [1],
  "one fraction": [0.1],
  terrain: [1, 4, 8],
  fractions: [0.3, 0.7, 1, 1.1, 2.5],
  extremes: [0.01, 1, 65535],
};

export const TOLERANCE = 1e-5;
export const RUNS = { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 30), endOnFailure: true };

/** Tiny, or on either side of a scan's reach and of a word's end. */
const side = fc.oneof(fc.integer({ min: 1, max: 20 }), fc.constantFrom(55, 56, 57, 63, 64, 65, 127, 128, 129));
export const scene = fc.record({
  seed: fc.noBias(fc.nat()),
  width: side,
  height: side,
  diagonalCost: fc.constantFrom(...DIAGONAL_COSTS),
  palette: fc.constantFrom(...Object.values(PALETTES)),
});

export function seeded(seed) {
  let state = seed >>> 0;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { next, below, pick: (items) => items[below(items.length)] };
}

export function randomPoint(random, { width, height }) {
  return { x: random.below(width), y: random.below(height) };
}

export function randomRect(random, grid, longestSide) {
  const { x, y } = randomPoint(random, grid);
  const side = (room) => 1 + random.below(Math.min(room, longestSide));
  return { x, y, width: side(grid.width - x), height: side(grid.height - y) };
}

/** The same cells on both engines: patches of each cost, under scattered walls. */
export function randomTwins(random, width, height, palette, options) {
  const costs = new Float64Array(width * height).fill(random.pick(palette));
  for (let patch = 0; patch < 12; patch++) {
    const rect = randomRect(random, { width, height }, 24);
    const cost = random.next() < 0.15 ? Infinity : random.pick(palette);
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      costs.fill(cost, y * width + rect.x, y * width + rect.x + rect.width);
    }
  }
  const density = random.pick([0, 0, 0.01, 0.1, 0.25, 0.4]);
  for (let cell = 0; cell < costs.length; cell++) if (random.next() < density) costs[cell] = Infinity;
  const load = (engine) => Grid.fromArray(costs, width, height, { ...options, cost: (value) => value, engine });
  return [load("wasm"), load("reference")];
}

export function editAlike(random, grids, palette) {
  const { x, y } = randomPoint(random, grids[0]);
  const cost = random.next() < 0.4 ? Infinity : random.pick(palette);
  const isBlocked = random.next() < 0.6;
  const rect = randomRect(random, grids[0], random.pick([3, 40]));
  const edit = random.pick([
    (grid) => grid.setBlocked(x, y, isBlocked),
    (grid) => grid.setCost(x, y, cost),
    (grid) => grid.setCost(x, y, cost),
    (grid) => grid.fill(rect, cost),
    (grid) => grid.fill({ x, y: 0, width: 1, height: grid.height }, cost),
  ]);
  for (const grid of grids) edit(grid);
}

const SIDES_NEEDED = { "both-open": 2, "one-open": 1, always: 0, never: 3 };

/** Checks every step of a path, its waypoints and its cost. */
export function expectLegal(grid, path, start, goal, { diagonal = "both-open", diagonalCost = Math.SQRT2 } = {}) {
  const { points } = path;
  const turns = [start];
  let cost = 0;
  for (let i = 1; i < points.length; i++) {
    const [from, to, next] = [points[i - 1], points[i], points[i + 1]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const isDiagonal = dx !== 0 && dy !== 0;
    const openSides = Number(!grid.isBlocked(to.x, from.y)) + Number(!grid.isBlocked(from.x, to.y));
    const isOneStep = Math.max(Math.abs(dx), Math.abs(dy)) === 1;
    if (!isOneStep || grid.isBlocked(to.x, to.y) || (isDiagonal && openSides < SIDES_NEEDED[diagonal])) {
      assert.fail(`Illegal step from ${from.x},${from.y} to ${to.x},${to.y}`);
    }
    cost += grid.getCost(to.x, to.y) * (isDiagonal ? diagonalCost : 1);
    if (next === undefined || next.x - to.x !== dx || next.y - to.y !== dy) turns.push(to);
  }
  assert.equal(JSON.stringify([points[0], points.at(-1), path.waypoints]), JSON.stringify([start, goal, turns]));
  assert(Math.abs(path.cost - cost) <= cost * 1e-9, `The steps cost ${cost}, not ${path.cost}`);
}

export const STRATEGIES = ["auto", "dstar-lite", "replan", "local"] as const;

export function expectCost(actual, expected) {
  assert(Math.abs(actual - expected) <= expected * TOLERANCE, `Expected a cost of ${expected}, but got ${actual}`);
}
