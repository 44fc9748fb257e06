import { describe, expect, test } from "vitest";
import { checkRandomField, checkRandomRange } from "./floods.js";
import { forAllWorlds, times } from "./games.js";
import { DIAGONALS } from "./scenes.js";

describe.each(DIAGONALS)("under diagonal %s", (diagonal) => {
  test("flow fields agree with the reference, through edits", () => {
    forAllWorlds(diagonal, (world) => {
      for (let round = 0; round < 3; round++) {
        const { field, goal, options } = checkRandomField(world);
        const again = world.grid.clone().flowField(goal, options);
        expect(again.nextIndex.join(), JSON.stringify({ goal, options })).toBe(field.nextIndex.join());
        times(4, () => world.edit());
      }
    });
  });

  test("ranges agree with the reference, through edits", () => {
    forAllWorlds(diagonal, (world) => {
      for (let round = 0; round < 4; round++) {
        const range = checkRandomRange(world);
        times(3, () => world.edit(world.random.pick(range.cells)));
      }
    });
  });
});
