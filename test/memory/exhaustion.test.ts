// Running out of memory, at every point of an operation where that can happen.
import { expect, test } from "vitest";
import { expectCost, PALETTES, STRATEGIES } from "../engine/scenes.js";
import { runChild } from "./child.js";

type Trial = [operation: string, options: object, palette: number[]];

const MEMORY_CAP = "--wasm-max-mem-pages=64";
const { ones, terrain, fractions } = PALETTES;

test.each<Trial>([
  ["construction", {}, fractions],
  ["setCost", { cost: 0.3 }, ones],
  ["fill", { cost: 0.3 }, terrain],
  ["search", { algorithm: "dijkstra", trace: true }, terrain],
  ["search", { algorithm: "bidirectional", smooth: true }, terrain],
  ["search", { algorithm: "hierarchical" }, ones],
  ...STRATEGIES.map((strategy): Trial => ["navigator", { strategy, trace: true }, terrain]),
])("%s %j throws a clear error, harms no grid, and works once there is room", (operation, options, palette) => {
  const { errors, harmed, actual, expected } = runChild("exhaustion", { operation, options, palette }, [MEMORY_CAP]);
  expect(errors).toEqual([expect.stringMatching(/^RangeError: Out of memory/)]);
  expect(harmed).toBe(0);
  for (const [index, cost] of actual.entries()) expectCost(cost, expected[index]);
});
