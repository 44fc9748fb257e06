// Makes one operation run out of memory at each of its allocations in turn. Needs --wasm-max-mem-pages.
import { arenaFor } from "../../../dist/bindings/wasm/arena.js";
import { corners, Grid, patchwork, report, settings } from "./support.mjs";

const SIDE = 128;
const BYSTANDER_SIDE = 16;
const BALLAST_BYTES = 512n;
const BLOCKS_PER_TRY = 4;
const TRIPS = 300;
const PILLAR_PITCH = 149;
const REPEATS = 3;
const { operation, palette, options, warmUp } = settings;
const bystander = patchwork(BYSTANDER_SIDE, [1, 4, 8]);
const grid = patchwork(SIDE, palette);
const [start, goal] = corners(grid);
// Pillars give jumps many places to land.
if (operation === "trips")
  for (let cell = PILLAR_PITCH; cell < SIDE * SIDE - 1; cell += PILLAR_PITCH)
    grid.setBlocked(cell % SIDE, Math.floor(cell / SIDE), true);
const reference = grid.clone({ engine: "reference" });

const hop = { x: 2, y: 2 };
const bytes = grid.serialize();
const observe = () => ({
  // First, because the next search would lift what a failed one had left on the grid.
  sight: grid.lineOfSight(start, hop),
  prepared: grid.prepared,
  cells: Buffer.from(grid.serialize()).toString("base64"),
  hop: grid.findPath(start, hop).cost,
  bystander: bystander.findPath(...corners(bystander)).cost,
});

const navigators = new Map();
const searches = new Map();
const costOfTrip = (each, trip) =>
  each.findPath({ x: 0, y: trip % SIDE }, { x: goal.x, y: (trip * trip) % SIDE })?.cost ?? 0;
const operations = {
  construction: (each) => each.clone().getCost(goal.x, goal.y),
  load: () => Grid.deserialize(bytes).getCost(goal.x, goal.y),
  link: (each) => each.addLink(hop, goal, 1),
  barrier: (each) => each.setMoveBlocked(goal, { x: goal.x - 1, y: goal.y }, true),
  prepare: (each) => each.prepare(),
  field: (each) => each.flowField(goal, options).cost(start.x, start.y),
  range: (each) => each.reachable(start, Infinity, options).cost(goal.x, goal.y),
  trips: (each) => Array.from({ length: TRIPS }, (_, trip) => costOfTrip(each, trip)).reduce((sum, cost) => sum + cost),
  slices: (each) => {
    if (!searches.has(each)) searches.set(each, each.startSearch(start, goal, options));
    while (!searches.get(each).step({ expansions: 100 }));
    return searches.get(each).path.cost;
  },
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

if (warmUp) grid.findPath(start, hop, warmUp);
const before = JSON.stringify(observe());
const { core } = arenaFor(SIDE * SIDE);
const ballast = [];
while (failureOf(() => ballast.push(core.allocate(BALLAST_BYTES, 0))) === null);

const errors = new Set();
let harmed = 0;
let leakedBytes = 0;
let result;
const attempt = () =>
  failureOf(() => {
    result = operations[operation](grid);
  });

/** How much more memory is in use each time that the same failure is repeated. */
function leakOfRepeats() {
  const before = core.bytesInUse();
  for (let repeat = 0; repeat < REPEATS; repeat++) if (attempt() === null) return 0;
  return (core.bytesInUse() - before) / REPEATS;
}

while (true) {
  const failure = attempt();
  if (failure === null) break;
  errors.add(failure);
  if (JSON.stringify(observe()) !== before) harmed++;
  leakedBytes = Math.max(leakedBytes, leakOfRepeats());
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
  leakedBytes,
  actual: [cheapest(grid), result ?? 0],
  expected: [cheapest(reference), expected ?? 0],
});
