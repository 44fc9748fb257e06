import { describe, expect, test } from "vitest";
import { forAllWorlds, pointNear } from "./games.js";
import { rulesFor } from "./rules.js";
import { DIAGONALS, randomPoint } from "./scenes.js";
import { expectSmoothed, inspect } from "./segments.js";

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test("both engines see, and smooth, as the geometry allows", () => {
    forAllWorlds(diagonal, ({ random, ...twins }) => {
      for (const grid of [twins.grid, twins.reference]) {
        const rules = rulesFor(grid);
        for (let round = 0; round < 5; round++) {
          const [start, goal] = [randomPoint(random, grid), randomPoint(random, grid)];
          for (const to of [goal, pointNear(random, grid, start, 1), pointNear(random, grid, start, 4)]) {
            expect(grid.lineOfSight(start, to)).toBe(inspect(rules, start, to).isClear);
          }
          const path = grid.findPath(start, goal, { smooth: true });
          expect(path?.cost).toBe(grid.findPath(start, goal)?.cost);
          if (path !== null) expectSmoothed(rules, path);
        }
      }
    });
  });
});
