// Makes one operation run out of memory at each of its allocations in turn. Needs --wasm-max-mem-pages.
import { arenaFor } from "../../../dist/bindings/wasm/arena.js";
import { corners, patchwork, report, settings } from "./support.mjs";

const SIDE = 128;
const BYSTANDER_SIDE = 16;
const BALLAST_BYTES = 512n;
const BLOCKS_PER_TRY = 4;
const { operation, palette, options } = settings;
const bystander = patchwork(BYSTANDER_SIDE, [1, 4, 8]);
const grid = patchwork(SIDE, palette);
const [start, goal] = corners(grid);
const reference = grid.clone({ engine: "reference" });

const hop = { x: 2, y: 2 };
const observe = () => ({
  cells: Buffer.from(grid.serialize()).toString("base64"),
  hop: grid.findPath(start, hop).cost,
  bystander: bystander.findPath(...corners(bystander)).cost,
});

const navigators = new Map();
const operations = {
  construction: (each) => each.clone().getCost(goal.x, goal.y),
  setCost: (each) => each.setCost(goal.x, goal.y, options.cost),
  fill: (each) => each.fill({ x: 0, y: 0, width: SIDE, height: SIDE / 2 }, options.cost),
  search: (each) => each.findPath(start, goal, options).cost,
  navigator: (each) => {
    if (!navigators.has(each)) navigators.set(each, each.createNavigator(start, goal, options));
    return navigators.get(each).path().cost;
  },
};

function failureOf(action) {
  try {
    action();
    return null;
  } catch (failure) {
    return String(failure);
  }
}

const before = JSON.stringify(observe());
const { core } = arenaFor(SIDE * SIDE);
const ballast = [];
while (failureOf(() => ballast.push(core.allocate(BALLAST_BYTES, 0))) === null);

const errors = new Set();
let harmed = 0;
let result;
while (true) {
  const failure = failureOf(() => {
    result = operations[operation](grid);
  });
  if (failure === null) break;
  errors.add(failure);
  if (JSON.stringify(observe()) !== before) harmed++;
  if (ballast.length === 0) throw new Error(`It fails even without ballast: ${failure}`);
  for (const block of ballast.splice(-BLOCKS_PER_TRY)) core.release(block);
}

for (const block of ballast) core.release(block);
// A twin that never ran short gives the same answer even where that is an approximation.
const expected = operations[operation](reference.clone({ engine: "wasm" }));
operations[operation](reference);
const cheapest = (each) => each.findPath(start, goal).cost;
report({
  errors: [...errors],
  harmed,
  actual: [cheapest(grid), result ?? 0],
  expected: [cheapest(reference), expected ?? 0],
});
