// A user's program. The package test compiles and runs it in a project that has installed leapgrid.
import { Grid, type Path } from "leapgrid";
import { parseMovingAiMap } from "leapgrid/formats";
import { maze } from "leapgrid/generate";
import { createPool, type Pool } from "leapgrid/pool";

const corridor: Grid = parseMovingAiMap("type octile\nheight 1\nwidth 3\nmap\n...\n");
const path: Path | null = corridor.findPath({ x: 0, y: 0 }, { x: 2, y: 0 });
const { grid, start, goal } = maze({ width: 21, height: 21, seed: 1 });
const pool: Pool = await createPool(grid);
const isPooled = (await pool.findPath(start, goal)) !== null;

// @ts-expect-error A width is a number. This stops compiling if the types are ever lost.
export const misuse = () => new Grid("3", 1);

console.log(
  JSON.stringify({ engine: corridor.engine, cost: path?.cost, isSolvable: grid.connected(start, goal), isPooled }),
);
