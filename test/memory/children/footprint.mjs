// The bytes per cell that each feature adds to the core's memory, reserved whether or not they are ever touched.
import { arenaFor } from "../../../dist/bindings/wasm/arena.js";
import { corners, Grid, report, settings } from "./support.mjs";

const { side } = settings;
const { core } = arenaFor(side * side);
const added = {};
function measure(name, action) {
  const before = core.bytesInUse();
  const result = action();
  added[name] = (core.bytesInUse() - before) / side ** 2;
  return result;
}

const grid = measure("walls", () => new Grid(side, side));
const [start] = corners(grid);
const [next, near] = [
  { x: 1, y: 0 },
  { x: 4, y: 4 },
];
measure("search", () => grid.findPath(start, near, { algorithm: "astar" }));
measure("costs", () => grid.setCost(0, 0, 2));
measure("fractions", () => grid.setCost(0, 0, 0.1));
measure("barriers", () => grid.setMoveBlocked(start, next, true));
measure("size", () => grid.findPath(start, near, { size: 2 }));
measure("turns", () => grid.findPath(start, near, { turnCost: 1 }));
measure("prepared", () => grid.prepare());
report(added);
