// Memory that nobody needs does not pile up.
import { expect, test } from "vitest";
import { expectCost, STRATEGIES } from "../engine/scenes.js";
import { runChild } from "./child.js";

/** A log of even one word per edit would take three times this. */
const NOISE_MB = 4;

test("navigators that nobody polls cost nothing over millions of edits", () => {
  const { growthMb, costs, cheapest } = runChild("unpolled", { strategies: STRATEGIES, edits: 3_000_000 });
  expect(growthMb).toBeLessThan(NOISE_MB);
  for (const cost of costs) expectCost(cost, cheapest);
});

function collect(...order: string[]) {
  const { heldBytes, costs } = runChild("collection", { strategies: STRATEGIES, order }, ["--expose-gc"]);
  for (const cost of costs) expectCost(cost, costs[0]);
  expect(heldBytes[0]).toBeGreaterThan(0);
  expect(heldBytes.at(-1)).toBe(0);
  return heldBytes;
}

test("dropped navigators are freed while their grid lives on", () => {
  const [both, gridAlone] = collect("drop navigators", "drop grid");
  expect(gridAlone).toBeLessThan(both);
});

test("a dropped grid lives as long as its navigators", () => {
  const [both, navigatorsAlone] = collect("drop grid", "drop navigators");
  expect(navigatorsAlone).toBe(both);
});

test("a grid and its navigators are freed in one collection", () => {
  expect(collect("drop both")[1]).toBe(0);
});

test("dispose() frees a grid's navigators, and collecting them later frees nothing twice", () => {
  expect(collect("dispose grid", "drop both")[1]).toBe(0);
});

test("unfinished searches hold a bounded amount, which is freed when they are dropped", () => {
  const { idle, crowd, doubled, dropped } = runChild("searches", {}, ["--expose-gc"]);
  expect(crowd).toBeGreaterThan(idle);
  expect(doubled - idle).toBeLessThan(1.5 * (crowd - idle));
  expect(dropped - idle).toBeLessThan(0.1 * (crowd - idle));
});
