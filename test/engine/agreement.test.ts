import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type FindPathOptions, Grid } from "../../bindings/index.js";
import { ENGINES } from "../api/support.js";
import { cellsOf } from "./rules.js";
import {
  DIAGONALS,
  editAlike,
  expectLegal,
  PALETTES,
  RUNS,
  randomPoint,
  randomTwins,
  scene,
  seeded,
  TOLERANCE,
} from "./scenes.js";

function optionsThatApply({ diagonal, diagonalCost }, isUniform) {
  const isStraight = diagonal === "never";
  return [
    {},
    { algorithm: "astar" },
    { algorithm: "dijkstra" },
    { algorithm: "bidirectional" },
    { heuristic: "octile" },
    { heuristic: "chebyshev" },
    { weight: 1.5 },
    { algorithm: "astar", weight: 3 },
    isUniform && { algorithm: "jps" },
    isUniform && { algorithm: "jps", weight: 50 },
    isUniform && (isStraight || diagonalCost === 1) && { algorithm: "bfs" },
    (isStraight || diagonalCost === 2) && { heuristic: "manhattan" },
    (isStraight || diagonalCost >= Math.SQRT2) && { heuristic: "euclidean" },
    (isStraight || diagonalCost >= Math.SQRT2) && { algorithm: "bidirectional", heuristic: "euclidean" },
  ].filter(Boolean);
}

function expectAgreement(random, twins, movement, isUniform) {
  const [grid, reference] = twins;
  const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
  const best = reference.findPath(start, goal, { algorithm: "dijkstra" });
  if (best !== null) expectLegal(reference, best, start, goal, movement);
  if (random.next() < 0.5) expect(grid.connected(start, goal)).toBe(best !== null);

  const all = optionsThatApply(movement, isUniform);
  const first = random.below(all.length);
  for (const options of [...all.slice(first), ...all.slice(0, first)]) {
    const label = JSON.stringify({ start, goal, options });
    const path = grid.findPath(start, goal, options);
    expect(path === null, label).toBe(best === null);
    if (path === null) continue;
    expectLegal(grid, path, start, goal, movement);
    expect(path.cost, label).toBeLessThanOrEqual(best.cost * (options.weight ?? 1) * (1 + TOLERANCE));
    expect(path.cost, label).toBeGreaterThanOrEqual(best.cost * (1 - TOLERANCE));
  }

  if (best === null || best.cost === 0) return;
  const options = all[first];
  const maxCost = best.cost * (1 + TOLERANCE);
  expect(grid.findPath(start, goal, { ...options, maxCost })?.cost).toBeLessThanOrEqual(maxCost * (1 + TOLERANCE));
  expect(grid.findPath(start, goal, { ...options, maxCost: best.cost * (1 - TOLERANCE) })).toBeNull();
}

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test.each(Object.entries(PALETTES))(
    "every algorithm agrees with the reference on %s, through edits",
    (_, palette) => {
      const property = fc.property(scene, ({ seed, width, height, diagonalCost }) => {
        const random = seeded(seed);
        const movement = { diagonal, diagonalCost };
        const twins = randomTwins(random, width, height, palette, movement);
        for (let round = 0; round < 5; round++) {
          expectAgreement(random, twins, movement, palette.length === 1);
          for (let edits = random.below(8); edits > 0; edits--) editAlike(random, twins, palette);
        }
      });
      fc.assert(property, RUNS);
    },
  );

  test("connected follows thousands of single edits", () => {
    const random = seeded(7);
    for (const [width, height] of [
      [5, 4],
      [66, 3],
      [12, 12],
    ]) {
      const twins = randomTwins(random, width, height, [1], { diagonal });
      for (let edit = 0; edit < 4000; edit++) {
        const { x, y } = randomPoint(random, twins[0]);
        const cost = random.next() < 0.45 ? Infinity : 1;
        for (const grid of twins) grid.setCost(x, y, cost);
        const [start, goal] = [randomPoint(random, twins[0]), randomPoint(random, twins[0])];
        expect(twins[0].connected(start, goal)).toBe(twins[1].findPath(start, goal) !== null);
      }
    }
  });

  test("connected follows a cell that closes among any neighbours", () => {
    const cells = cellsOf({ width: 3, height: 3 });
    for (let walls = 0; walls < 2 ** cells.length; walls++) {
      const cost = (_, x, y) => ((walls >> (3 * y + x)) & 1 ? Infinity : 1);
      const [wasm, reference] = ENGINES.map((engine) => {
        const grid = new Grid(3, 3, { cost, diagonal, engine });
        grid.setBlocked(1, 1, true);
        return cells.flatMap((start) => cells.map((goal) => grid.connected(start, goal))).join();
      });
      expect(wasm, `walls ${walls}`).toBe(reference);
    }
  });

  test("a route depends on the present cells alone", () => {
    const property = fc.property(scene, ({ palette, ...shape }) => {
      const random = seeded(shape.seed);
      const [grid] = randomTwins(random, shape.width, shape.height, palette, { diagonal });
      for (let edit = 0; edit < 30; edit++) {
        editAlike(random, [grid], edit < 10 ? PALETTES.fractions : palette);
        grid.findPath(randomPoint(random, grid), randomPoint(random, grid), { algorithm: "hierarchical" });
      }
      const copies = [grid.clone(), Grid.deserialize(grid.serialize())];
      for (const options of <FindPathOptions[]>[
        {},
        { algorithm: "astar" },
        { algorithm: "bidirectional" },
        { weight: 2 },
        { algorithm: "hierarchical" },
      ]) {
        const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
        const describeRoute = (each) => JSON.stringify(each.findPath(start, goal, options));
        for (const copy of copies) expect(describeRoute(copy)).toBe(describeRoute(grid));
      }
    });
    fc.assert(property, RUNS);
  });
});

test("a grid that was all walls forgets the regions that it had before", () => {
  const grid = new Grid(100, 100);
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  grid.fill({ ...whole, y: 50, height: 20 }, Infinity);
  grid.fill(whole, Infinity);
  grid.fill(whole, 1);
  expect(grid.findPath({ x: 0, y: 0 }, { x: 0, y: 99 })?.cost).toBe(99);
});
