// A user's program for any host with workers. It prints one line of JSON.
import { createPool } from "leapgrid/pool";
import { createGrids, queries, routesOn, spellOut, WALL } from "./routes.js";

async function main() {
  const grids = createGrids();
  const grid = grids.at(-1);
  const pool = await createPool(grid, { workers: 2 });
  grid.fill(WALL, Infinity);
  const pooled = spellOut(await pool.findPaths(queries));
  await pool.close();
  return { engine: grid.engine, routes: grids.map(routesOn), pooled };
}

main()
  .catch(String)
  .then((outcome) => console.log(JSON.stringify(outcome)));
