// Costs that differ by less than a bucket is wide leave the order of a search to the queue's heap.
import { expect, test } from "vitest";
import { Grid } from "../../bindings/index.js";
import { seeded } from "./scenes.js";

const SIDE = 24;
const SPREAD = 0.0003;
/** A key is lowered past that of the next node about once in 500 searches. */
const SEARCHES = 3000;
const ROUNDING = 1 + 1e-6;

test("A* expands cells in the order of their keys", () => {
  const random = seeded(1);
  const start = { x: 0, y: 0 };
  // The start is the cheapest cell, which scales the estimate by 1.
  const cost = (_, x, y) => (x + y === 0 ? 1 : random.next() < 0.1 ? Infinity : 1 + SPREAD * random.next());
  let expansions = 0;
  for (let round = 0; round < SEARCHES; round++) {
    const grid = new Grid(SIDE, SIDE, { cost });
    const goal = { x: SIDE - 1, y: random.below(SIDE) };
    const range = grid.reachable(start, Infinity);
    const keys = (grid.findPath(start, goal, { trace: true })?.trace.forward.expanded ?? []).map(({ x, y }) => {
      const [across, down] = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
      return range.cost(x, y) + Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
    });
    const firstLate = keys.findIndex((key, index) => keys[index - 1] > key * ROUNDING);
    expect(firstLate, `search ${round}`).toBe(-1);
    expansions += keys.length;
    grid.dispose();
  }
  expect(expansions).toBeGreaterThan(SEARCHES * SIDE);
});
