// Edits a grid again and again behind the backs of its navigators.
import { corners, patchwork, peakMb, report, settings } from "./support.mjs";

const SIDE = 64;
const { strategies, edits } = settings;
const grid = patchwork(SIDE, [1, 4, 8]);
const navigators = strategies.map((strategy) => grid.createNavigator(...corners(grid), { strategy }));
for (const navigator of navigators) navigator.path();

function editAndWeigh(count) {
  for (let edit = 0; edit < count; edit += 3) {
    const [x, y] = [edit % SIDE, Math.floor(edit / SIDE) % SIDE];
    grid.setBlocked(x, y, true);
    grid.setCost(x, y, 1 + (edit % 7));
    grid.setBlocked(x, y, false);
  }
  return peakMb();
}

// The first edits pay for the compiler and the young generation of the heap.
const warmMb = editAndWeigh(edits / 4);
report({
  growthMb: editAndWeigh(edits) - warmMb,
  costs: navigators.map((navigator) => navigator.path().cost),
  cheapest: grid.clone({ engine: "reference" }).findPath(...corners(grid)).cost,
});
