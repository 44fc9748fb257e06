import fc from "fast-check";
import { expect, test } from "vitest";
import { terrain } from "../../bindings/generate/index.js";
import { Grid } from "../../bindings/index.js";
import { at } from "../api/support.js";
import {
  DIAGONALS,
  editAlike,
  expectLegal,
  RUNS,
  randomPoint,
  randomTwins,
  scene,
  seeded,
  TOLERANCE,
} from "./scenes.js";

test.each(DIAGONALS)("the hierarchy finds a legal path whenever there is one, under diagonal %s", (diagonal) => {
  const property = fc.property(scene, ({ seed, width, height, diagonalCost, palette }) => {
    const random = seeded(seed);
    const twins = randomTwins(random, width + 64, height, palette, { diagonal, diagonalCost });
    const [grid, reference] = twins;
    for (let round = 0; round < 10; round++) {
      const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
      const best = reference.findPath(start, goal);
      const path = grid.findPath(start, goal, { algorithm: "hierarchical" });
      expect(path === null).toBe(best === null);
      if (path !== null) {
        expectLegal(grid, path, start, goal, { diagonal, diagonalCost });
        // The exact fallback must not hide a hierarchy that has lost its way.
        const isFar = Math.max(Math.abs(start.x - goal.x), Math.abs(start.y - goal.y)) >= 48;
        expect(path.stats.algorithm === "hierarchical").toBe(isFar);
        const maxCost = best.cost * (1 + TOLERANCE);
        const limited = grid.findPath(start, goal, { algorithm: "hierarchical", maxCost });
        expect(limited.cost).toBeLessThanOrEqual(maxCost * (1 + TOLERANCE));
      }
      for (let edits = random.below(6); edits > 0; edits--) editAlike(random, twins, palette);
    }
  });
  fc.assert(property, RUNS);
});

test("hierarchical paths over terrain are close to the cheapest", () => {
  const { grid } = terrain({ width: 300, height: 300, seed: 3 });
  const random = seeded(3);
  const excess = [];
  while (excess.length < 60) {
    const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
    const best = grid.findPath(start, goal);
    if (best?.cost) excess.push(grid.findPath(start, goal, { algorithm: "hierarchical" }).cost / best.cost - 1);
  }
  expect(excess.reduce((sum, each) => sum + each) / excess.length).toBeLessThan(0.02);
  expect(Math.max(...excess)).toBeLessThan(0.1);
});

test.each([
  ["column", (across, along) => at(across, along)],
  ["row", (across, along) => at(along, across)],
])("an edit of a border's %s outdates the blocks on both sides", (_, place) => {
  const [side, border] = [80, 32];
  const grid = new Grid(side, side);
  const search = (each) => each.findPath(place(0, 8), place(side - 1, 8), { algorithm: "hierarchical" });
  search(grid);
  for (const gap of [3, 13, 40, 20]) {
    for (let along = 0; along < side; along++) {
      const { x, y } = place(border, along);
      grid.setBlocked(x, y, along !== gap);
    }
    const path = search(grid);
    expect([path.stats.algorithm, path.toJSON()]).toEqual(["hierarchical", search(grid.clone()).toJSON()]);
  }
});
