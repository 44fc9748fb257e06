// What the child processes share.
import { existsSync, readFileSync } from "node:fs";
// Not the main entry, which is a bundle with arenas of its own.
import { Grid } from "../../../dist/bindings/grid.js";

export { Grid };

const STATUS_FILE = "/proc/self/status";
const KB_PER_MB = 1024;
const PATCH_SIDE = 8;

export const settings = JSON.parse(process.argv[2]);

export function report(result) {
  console.log(JSON.stringify(result));
}

/** The most that this process has had resident. On Linux `maxRSS` will not do: it starts at the parent's size. */
export function peakMb() {
  if (!existsSync(STATUS_FILE)) return process.resourceUsage().maxRSS / KB_PER_MB;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS_FILE, "utf8"))[1]) / KB_PER_MB;
}

/** Scatters patches of each cost. It needs no array of cells, which would count towards the peak. */
export function patchwork(side, palette, options = {}) {
  const cost = (_, x, y) => {
    const patch = Math.floor(y / PATCH_SIDE) * side + Math.floor(x / PATCH_SIDE);
    return palette[(Math.imul(patch * patch, 0x9e3779b1) >>> 16) % palette.length];
  };
  return new Grid(side, side, { cost, engine: "wasm", ...options });
}

export function corners({ width, height }) {
  return [
    { x: 0, y: 0 },
    { x: width - 1, y: height - 1 },
  ];
}
