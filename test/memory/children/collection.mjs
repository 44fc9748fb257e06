// Drops a grid and its navigators in a given order, beside others that stay. Needs --expose-gc.
import { setTimeout } from "node:timers/promises";
import { arenaFor } from "../../../dist/bindings/wasm/arena.js";
import { corners, patchwork, report, settings } from "./support.mjs";

const SIDE = 64;
const COLLECTIONS = 4;
const { strategies, order } = settings;

function populate() {
  const grid = patchwork(SIDE, [1, 4, 8]);
  const navigators = strategies.map((strategy) => grid.createNavigator(...corners(grid), { strategy }));
  for (const navigator of navigators) navigator.path();
  return { grid, navigators };
}

function poll({ grid, navigators = [] }) {
  return [grid?.findPath(...corners(grid)), ...navigators.map((navigator) => navigator.path())].flatMap(
    (path) => path?.cost ?? [],
  );
}

/** Resident memory cannot show this: a freed block stays in its arena. */
async function bytesAfterCollection() {
  for (let collection = 0; collection < COLLECTIONS; collection++) {
    globalThis.gc();
    await setTimeout();
  }
  return arenaFor(SIDE * SIDE).core.bytesInUse();
}

const steps = {
  "drop grid": (world) => delete world.grid,
  "drop navigators": (world) => delete world.navigators,
  "drop both": (world) => delete world.grid && delete world.navigators,
  "dispose grid": (world) => world.grid.dispose(),
};

const bystander = populate();
const costs = poll(bystander);
const baseBytes = await bytesAfterCollection();
const world = populate();
const heldBytes = [(await bytesAfterCollection()) - baseBytes];
for (const step of order) {
  steps[step](world);
  heldBytes.push((await bytesAfterCollection()) - baseBytes);
  if (!order.includes("dispose grid")) costs.push(...poll(world));
}
// Newcomers reuse the freed blocks, which shows any that was freed twice or too soon.
for (const each of [populate(), populate(), bystander]) costs.push(...poll(each));
report({ heldBytes, costs });
