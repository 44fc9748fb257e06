// Walks many navigators towards distinct goals, with edits between their polls.
import { createRandom } from "../../../dist/bindings/generate/random.js";
import { patchwork, peakMb, report, settings } from "./support.mjs";

const { side, palette, count, rounds, reach } = settings;
const random = createRandom(1);
const grid = patchwork(side, palette);
const near = (coordinate) => Math.min(side - 1, Math.max(0, coordinate - reach + random(2 * reach)));
const navigators = Array.from({ length: count }, (_, index) => {
  const goal = { x: Math.floor((index * side) / count), y: random(side) };
  return grid.createNavigator({ x: near(goal.x), y: near(goal.y) }, goal);
});

let found = 0;
for (let round = 0; round < rounds; round++) {
  for (const navigator of navigators) {
    const path = navigator.path();
    if (path === null) continue;
    found++;
    // An obstacle on its own route leaves a navigator no choice but to search.
    const { points } = path;
    if (points.length <= 3) continue;
    const { x, y } = points[points.length >> 1];
    navigator.moveTo(points[1]);
    grid.setBlocked(x, y, true);
  }
}
report({ found, peakMb: peakMb() });
