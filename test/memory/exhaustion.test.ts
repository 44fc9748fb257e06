// Running out of memory, at every point of an operation where that can happen.
import { expect, test } from "vitest";
import { expectCost, PALETTES, STRATEGIES } from "../engine/scenes.js";
import { runChild } from "./child.js";

type Trial = [operation: string, options: object, palette: number[], warmUp?: object];

const MEMORY_CAP = "--wasm-max-mem-pages=64";
/** A failure may leave the small records of what it was building, until the grid goes, but no array of cells. */
const RECORD_BYTES = 1024;
const { ones, terrain, fractions } = PALETTES;
/** On the line that the child looks along after each failure. */
const avoid = [{ x: 1, y: 1 }];

test.each<Trial>([
  ["construction", {}, fractions],
  ["load", {}, fractions],
  ["link", {}, ones, { size: 2 }],
  ["barrier", {}, ones, { size: 2 }],
  ["setCost", { cost: 0.3 }, ones, { size: 3 }],
  ["prepare", {}, terrain],
  ["field", { avoid }, terrain],
  ["range", { avoid }, terrain],
  ["trips", {}, ones],
  ["slices", { avoid, trace: true }, terrain],
  ["search", { avoid, turnCost: 1 }, terrain],
  ["search", { avoid, within: 40 }, ones],
  ["search", { size: 3, nearest: true }, fractions],
  ["setCost", { cost: 0.3 }, ones],
  ["fill", { cost: 0.3 }, terrain],
  ["search", { algorithm: "dijkstra", trace: true }, terrain],
  ["search", { algorithm: "bidirectional", smooth: true }, terrain],
  ["search", { algorithm: "hierarchical" }, ones],
  ...STRATEGIES.map((strategy): Trial => ["navigator", { strategy, trace: true }, terrain]),
])("%s %j throws a clear error, harms no grid, and works once there is room", (operation, options, palette, warmUp) => {
  const { errors, harmed, leakedBytes, actual, expected } = runChild(
    "exhaustion",
    { operation, options, palette, warmUp },
    [MEMORY_CAP],
  );
  expect(errors).toEqual([expect.stringMatching(/^RangeError: Out of memory/)]);
  expect(harmed).toBe(0);
  expect(leakedBytes).toBeLessThan(RECORD_BYTES);
  for (const [index, cost] of actual.entries()) expectCost(cost, expected[index]);
});
