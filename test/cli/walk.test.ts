import { expect, test } from "vitest";
import { findFlaw } from "../../bindings/cli/commands/walk.js";
import { Grid } from "../../bindings/index.js";

function walk(route: string, cost: number): string | null {
  const points = route.split(" ").map(([x, , y]) => ({ x: Number(x), y: Number(y) }));
  return findFlaw(Grid.fromText(".#.\n...\n..."), { points, cost }, { x: 0, y: 0 }, { x: 2, y: 2 });
}

test("accepts a legal path", () => {
  expect(walk("0,0 0,1 1,2 2,2", 2 + Math.SQRT2)).toBeNull();
});

test.each([
  ["0,1 1,2 2,2", /begin/],
  ["0,0 0,1", /end/],
  ["0,0 0,2 2,2", /0,0 to 0,2 is not to a neighbour/],
  ["0,0 1,0 1,1 2,2", /0,0 to 1,0 is not onto an open cell/],
  ["0,0 1,1 2,2", /cuts a corner/],
  ["0,0 0,1 0,2 1,2 2,2", /claims to cost 3, but its steps add up to 4/],
])("finds the flaw in %s", (route, flaw) => {
  expect(walk(route, 3)).toMatch(flaw);
});
