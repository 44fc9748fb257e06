// The peak resident memory of a whole process.
import { describe, expect, test } from "vitest";
import { PALETTES } from "../engine/scenes.js";
import { runChild } from "./child.js";

const WHOLE_SEARCH_MB = 90;
const CHURN_MB = 600;
const CROWD_MB = 300;

describe.each(["terrain", "fractions"])("a weighted 2000x2000 grid of %s", (name) => {
  test.each(["astar", "dijkstra", "bidirectional"])("is searched whole by %s within budget", (algorithm) => {
    const side = 2000;
    const { expanded, peakMb, emptyMb } = runChild("whole-search", { side, palette: PALETTES[name], algorithm });
    expect(expanded).toBeGreaterThan(side ** 2 / 2);
    // The grid and its search, without what Node takes when it is idle.
    expect(peakMb - emptyMb).toBeLessThanOrEqual(WHOLE_SEARCH_MB);
  });
});

test.each([
  { count: 50_000, side: 16, cost: 4 },
  { count: 50_000, side: 64, cost: 4 },
  { count: 200, side: 1024, cost: 4 },
])("$count grids of side $side are dropped in one loop without dispose()", (settings) => {
  const { found, peakMb } = runChild("churn", settings);
  expect(found).toBe(settings.count);
  expect(peakMb).toBeLessThan(CHURN_MB);
});

test.each(["ones", "terrain"])("500 navigators fit on a 1024x1024 grid of %s", (name) => {
  const [count, rounds] = [500, 4];
  const { found, peakMb } = runChild("crowd", { side: 1024, palette: PALETTES[name], count, rounds, reach: 150 });
  // A few goals end up under an obstacle.
  expect(found).toBeGreaterThan(count * (rounds - 1));
  expect(peakMb).toBeLessThanOrEqual(CROWD_MB);
});

test("each feature takes the bytes per cell that docs/limits.md says", () => {
  const stated = { walls: 6, costs: 4, fractions: 4, barriers: 1.5, size: 14, prepared: 32, search: 4, turns: 4.3 };
  const measured = runChild("footprint", { side: 1024 });
  for (const [name, bytes] of Object.entries(stated)) expect(measured[name] / bytes, name).toBeCloseTo(1, 1);
});
