// What the tests of extreme sizes and of memory share.
import { expect } from "vitest";
import { TOLERANCE } from "../engine/scenes.js";

export const STRATEGIES = ["auto", "dstar-lite", "replan", "local"] as const;

export function expectCost(actual: number, expected: number): void {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(expected * TOLERANCE);
}
