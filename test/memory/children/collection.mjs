// Drops a grid and its navigators in a given order, beside others that stay. Needs --expose-gc.
import { bytesAfterCollection } from "./arena.mjs";
import { corners, patchwork, report, settings } from "./support.mjs";

const SIDE = 64;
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

const steps = {
  "drop grid": (world) => delete world.grid,
  "drop navigators": (world) => delete world.navigators,
  "drop both": (world) => delete world.grid && delete world.navigators,
  "dispose grid": (world) => world.grid.dispose(),
};

const bystander = populate();
const costs = poll(bystander);
const baseBytes = await bytesAfterCollection(SIDE);
const world = populate();
const heldBytes = [(await bytesAfterCollection(SIDE)) - baseBytes];
for (const step of order) {
  steps[step](world);
  heldBytes.push((await bytesAfterCollection(SIDE)) - baseBytes);
  if (!order.includes("dispose grid")) costs.push(...poll(world));
}
// Newcomers reuse the freed blocks, which shows any that was freed twice or too soon.
for (const each of [populate(), populate(), bystander]) costs.push(...poll(each));
report({ heldBytes, costs });
