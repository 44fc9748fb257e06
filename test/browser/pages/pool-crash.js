import { Grid } from "leapgrid";
import { createPool } from "leapgrid/pool";

const workers = [];
globalThis.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    workers.push(this);
  }
};

const grid = new Grid(3, 1);
const pool = await createPool(grid, { workers: 1 });
// The worker throws on a request that is not one.
workers[0].postMessage(null);
grid.setCost(1, 0, 5);
const { cost } = await pool.findPath({ x: 0, y: 0 }, { x: 2, y: 0 });
await pool.close();

export default { cost, started: workers.length };
