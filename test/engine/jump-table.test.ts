// A grid that has been searched holds noted jumps, and its clone holds none. Their routes must be the same.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { at } from "../api/support.js";
import { cellsOf } from "./rules.js";
import { DIAGONALS, expectCost, RUNS, randomPoint, randomRect, seeded } from "./scenes.js";

const SEEDS = fc.noBias(fc.nat());

test.each(DIAGONALS)("noted jumps follow edits under %s", (diagonal) => {
  const property = fc.property(SEEDS, fc.constantFrom([200, 200], [700, 70], [70, 700]), (seed, [width, height]) => {
    const random = seeded(seed);
    const grid = new Grid(width, height, { diagonal });
    for (let wall = 0; wall < 40; wall++) grid.fill(randomRect(random, grid, 20), Infinity);
    const trips = Array.from({ length: 12 }, () => [randomPoint(random, grid), randomPoint(random, grid)]);
    const routesOn = (searched) => trips.map(([start, goal]) => searched.findPath(start, goal)?.waypoints);
    let routes = routesOn(grid);
    for (let round = 0; round < 12; round++) {
      const corner = random.pick(random.pick(routes) ?? [randomPoint(random, grid)]);
      const beside = { x: corner.x + random.below(3) - 1, y: corner.y + random.below(3) - 1 };
      const { x, y } = grid.contains(beside.x, beside.y) && round % 2 === 0 ? beside : randomPoint(random, grid);
      grid.setCost(x, y, grid.isBlocked(x, y) ? 1 : Infinity);
      routes = routesOn(grid);
      const fresh = grid.clone();
      expect(JSON.stringify(routes)).toBe(JSON.stringify(routesOn(fresh)));
      fresh.dispose();
    }
    grid.dispose();
  });
  fc.assert(property, RUNS);
});

describe("noted jumps round a wall", () => {
  const [start, goal] = [at(0, 0), at(199, 0)];
  /** Beyond the first wall, so that only a noted jump meets it. */
  const secondWall = { x: 120, y: 0, width: 20, height: 150 };
  const walled = () => {
    const grid = new Grid(200, 200);
    for (const x of [50, 170]) grid.fill({ x, y: 0, width: 1, height: 40 }, Infinity);
    return grid;
  };
  const costWithSecondWall = () => {
    const reference = walled().clone({ engine: "reference" });
    reference.fill(secondWall, Infinity);
    return reference.findPath(start, goal).cost;
  };

  test("go with a fill so large that the grid is rebuilt", () => {
    const grid = walled();
    grid.findPath(start, goal);
    grid.fill(secondWall, Infinity);
    expectCost(grid.findPath(start, goal).cost, costWithSecondWall());
  });

  test("neither ignore avoided cells nor remember them", () => {
    const avoid = cellsOf(secondWall, secondWall);
    const [searched, fresh] = [walled(), walled()];
    const { cost } = searched.findPath(start, goal);
    for (const grid of [searched, fresh]) {
      expectCost(grid.findPath(start, goal, { avoid }).cost, costWithSecondWall());
      expect(grid.findPath(start, goal).cost).toBe(cost);
    }
  });
});
