// Replays an edit trace of the Grid-based Path Planning Competition and checks each published cost.
// Usage: tsx .ci/replay-trace.ts TRACE.scen
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Grid } from "leapgrid";

const RELATIVE_TOLERANCE = 1e-5;
const UNREACHABLE = -1;
const OPEN_CELL = ".";

/** Each patch's rows by its id. */
function readPatches(file: string): Map<number, string[]> {
  const patches = readFileSync(file, "utf8").matchAll(/^patch (\d+)\s+height \d+\s+width \d+\s+map\s+([.@\s]+)/gm);
  return new Map([...patches].map(([, id, rows]) => [Number(id), rows.trim().split(/\s+/)]));
}

function applyPatch(grid: Grid, rows: readonly string[], left: number, top: number): void {
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) grid.setCost(left + x, top + y, cell === OPEN_CELL ? 1 : Infinity);
  }
}

const traceFile = process.argv[2];
const lines = readFileSync(traceFile, "utf8")
  .split("\n")
  .map((line) => line.trim().split(/\s+/));
const header = Object.fromEntries(lines);
const patches = readPatches(join(dirname(traceFile), header.patch));
const grid = new Grid(Number(header.width), Number(header.height), { engine: "wasm" });

let queries = 0;
let matches = 0;
for (const [index, [command, _bucket, ...fields]] of lines.entries()) {
  if (command === "P") {
    const [id, left, top] = fields.map(Number);
    const rows = patches.get(id);
    if (!rows) throw new Error(`${traceFile}:${index + 1}: there is no patch ${id}`);
    applyPatch(grid, rows, left, top);
  } else if (command === "Q") {
    const [startX, startY, goalX, goalY, published] = fields.map(Number);
    const cost = grid.findPath({ x: startX, y: startY }, { x: goalX, y: goalY })?.cost ?? UNREACHABLE;
    queries++;
    if (Math.abs(cost - published) <= RELATIVE_TOLERANCE * Math.abs(published)) matches++;
    else console.error(`${traceFile}:${index + 1}: found ${cost}, published ${published}`);
  }
}

console.log(`${matches} of ${queries} queries match`);
if (queries === 0 || matches < queries) process.exitCode = 1;
