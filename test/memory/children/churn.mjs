// Makes, searches and drops grids in one synchronous loop, where no finalizer can run.
import { corners, Grid, peakMb, report, settings } from "./support.mjs";

const { side, count, cost } = settings;
let found = 0;
for (let made = 0; made < count; made++) {
  const grid = new Grid(side, side, { engine: "wasm" });
  grid.fill({ x: 0, y: 0, width: 1, height: side }, cost);
  if (grid.findPath(...corners(grid)) !== null) found++;
}
report({ found, peakMb: peakMb() });
