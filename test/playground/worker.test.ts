import { Grid } from "leapgrid";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, searchOf } from "../../playground/model/settings.js";
import { BAND_COUNT } from "../../playground/model/shades.js";
import { findField } from "../../playground/worker/field.js";
import { findRoute } from "../../playground/worker/route.js";

const start = { x: 0, y: 0 };

test("a field's goal lies in its first ring, and a cell with no way in none", () => {
  const { bands } = findField(Grid.fromText("..##."), { goal: start, size: 1 });
  expect([...bands]).toEqual([1, BAND_COUNT / 2, BAND_COUNT, 0, 0]);
});

test("the ends of a link are not counted as turns", () => {
  const grid = Grid.fromText("..#..");
  grid.addLink({ x: 1, y: 0 }, { x: 3, y: 0 }, 1);
  const route = findRoute(grid, { start, goal: { x: 4, y: 0 }, ...searchOf(DEFAULT_SETTINGS, "A") });
  expect(route).toMatchObject({ cost: 3, turns: 0 });
});
