// Searches a weighted grid from corner to corner.
import { corners, patchwork, peakMb, report, settings } from "./support.mjs";

const { side, palette, algorithm } = settings;
const emptyMb = peakMb();
const grid = patchwork(side, palette);
// One very cheap cell makes the heuristic worthless, so that it cannot spare the search any of the grid.
grid.setCost(0, 0, 1 / 64);
const { expanded } = grid.findPath(...corners(grid), { algorithm }).stats;
report({ expanded, emptyMb, peakMb: peakMb() });
