import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maze, mixed, patrols, plain, terrain } from "../../bindings/generate/index.js";
import type { Grid } from "../../bindings/index.js";

/** Every cell's cost, row-major, with `Infinity` for walls and obstacles alike. */
function costsOf(grid: Grid): number[] {
  return Array.from({ length: grid.width * grid.height }, (_, cell) => {
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    return grid.isBlocked(x, y) ? Infinity : grid.getCost(x, y);
  });
}

const countOf = (grid: Grid, cost: number): number => costsOf(grid).filter((value) => value === cost).length;
const shareOf = (grid: Grid, cost: number): number => countOf(grid, cost) / (grid.width * grid.height);
const side = fc.integer({ min: 3, max: 70 });
const anyMap = fc.record({ width: side, height: side, seed: fc.nat(), diagonal: fc.constant("never" as const) });

describe.each([
  ["plain", plain, 800],
  ["maze", maze, 500],
  ["terrain", terrain, 600],
  ["patrols", patrols, 400],
  ["mixed", mixed, 2000],
] as const)("%s", (_, generate, defaultSide) => {
  test("has its default size and far-apart, connected ends", () => {
    const { grid, start, goal } = generate();
    expect([grid.width, grid.height, goal.x - start.x]).toEqual([defaultSide, defaultSide, defaultSide - 1]);
    expect(grid.connected(start, goal)).toBe(true);
  });

  test("joins its ends by straight steps at any size", () => {
    fc.assert(
      fc.property(anyMap, (options) => {
        const { grid, start, goal } = generate(options);
        expect(grid.isBlocked(start.x, start.y)).toBe(false);
        expect(grid.findPath(start, goal)).not.toBeNull();
      }),
    );
  });

  test("draws a pinned map for each seed", () => {
    const draw = (seed: number): string => costsOf(generate({ width: 90, height: 70, seed }).grid).join();
    expect(createHash("sha1").update(draw(7)).digest("hex")).toMatchSnapshot();
    expect(draw(8)).not.toBe(draw(7));
  });

  test("passes grid options on", () => {
    expect(generate({ width: 9, height: 9, engine: "reference" }).grid.engine).toBe("reference");
  });
});

test.each([plain, mixed])("%o stays connected when it is nearly all walls", (generate) => {
  fc.assert(
    fc.property(anyMap, (options) => {
      const { grid, start, goal } = generate({ ...options, density: 0.9, obstacleSize: 1 });
      expect(grid.connected(start, goal)).toBe(true);
    }),
  );
});

test.each([0, 0.1, 0.35])("a density of %d is the share of walls", (density) => {
  expect(shareOf(plain({ width: 200, height: 200, density }).grid, Infinity)).toBeCloseTo(density, 2);
  expect(shareOf(plain({ width: 200, height: 200, density, obstacleSize: 1 }).grid, Infinity)).toBeCloseTo(density, 2);
});

test("terrain follows the mix", () => {
  const { grid } = terrain({ width: 200, height: 200, mix: { 9: 1, 5: 0, 2: 3 } });
  expect(shareOf(grid, 2)).toBeCloseTo(0.75, 1);
  expect(countOf(grid, 2) + countOf(grid, 9)).toBe(200 * 200);
});

test("a maze opens every room and one door fewer", () => {
  const rooms = 11 * 6;
  expect(countOf(maze({ width: 21, height: 11, corridorWidth: 1 }).grid, 1)).toBe(2 * rooms - 1);
});

describe("tick", () => {
  test("moves a patrol one cell, leaving no trail", () => {
    const { grid, tick } = patrols({ width: 30, height: 30, density: 0, count: 1, patrolSize: 2 });
    for (let time = 0; time < 100; time++) {
      const before = costsOf(grid);
      tick();
      expect(countOf(grid, Infinity)).toBe(4);
      expect(costsOf(grid).filter((cost, cell) => cost !== before[cell])).toHaveLength(4);
    }
  });

  test("keeps a cell blocked while any patrol is on it", () => {
    // Every beat spans the same 3x3 interior, so all patrols are back where they began after four ticks.
    const { grid, tick } = patrols({ width: 5, height: 5, density: 0, count: 8, patrolSize: 1 });
    const first = costsOf(grid);
    for (let time = 0; time < 4; time++) tick();
    expect(costsOf(grid)).toEqual(first);
  });

  test("never covers or cuts off the ends, however crowded", () => {
    fc.assert(
      fc.property(anyMap, (options) => {
        const { grid, start, goal, tick } = patrols({ ...options, density: 0.6, count: 60 });
        for (let time = 0; time < 10; time++) {
          tick();
          expect([grid.isBlocked(start.x, start.y), grid.connected(start, goal)]).toEqual([false, true]);
        }
      }),
      { numRuns: 30 },
    );
  });
});

test.each([
  [plain, { width: 2 }, /width.*3.*2/],
  [plain, { height: 10.5 }, /height.*10\.5/],
  [plain, { width: 60_000, height: 60_000 }, /cells/],
  [plain, { seed: -1 }, /seed/],
  [plain, { seed: "1" }, /seed/],
  [plain, { density: Number.NaN }, /density.*NaN/],
  [plain, { diagonal: "sometimes" }, /sometimes/],
  [plain, null, /options.*null/],
  [plain, 100, /options.*100/],
  [maze, { density: 0.1 }, /density.*corridorWidth/],
  [terrain, { mix: { 10: 1 } }, /mix.*10/],
  [terrain, { mix: { 1: -1 } }, /mix.*-1/],
  [terrain, { mix: { 1: 0 } }, /mix.*above 0/],
  [terrain, { mix: 4 }, /mix/],
  [patrols, { count: -1 }, /count/],
])("%o refuses %o", (generate, options, message) => {
  expect(() => generate(options as never)).toThrow(message);
});
