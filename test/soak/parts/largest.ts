// The largest grid, and the longest path at the highest cost, against closed forms. It needs about 5 GB.
import assert from "node:assert/strict";
import { type FindPathOptions, Grid } from "../../../bindings/index.js";
import { expectClose } from "../../engine/rules.js";

const SIDE = 8192;
const LAST = SIDE - 1;
const DEAREST = 65_535;
const CHEAPEST = 0.01;
const DEAREST_TURN = 1e9;
const LANES = SIDE / 2;

function check(name, cost, expected) {
  expectClose(cost, expected, name);
  console.log(`${name}: ${cost}, ${Math.round(process.uptime())} s`);
}

/** Every other row is a lane, and the last lane runs to the left. */
function walkSerpentine() {
  const grid = new Grid(SIDE, SIDE, { cost: [DEAREST], engine: "wasm" });
  for (let y = 1; y < SIDE; y += 2) grid.fill({ x: y % 4 === 1 ? 0 : 1, y, width: LAST, height: 1 }, Infinity);
  const [start, goal] = [
    { x: 0, y: 0 },
    { x: 0, y: LAST },
  ];
  const steps = LANES * SIDE + LANES - 1;
  const turns = 2 * LANES - 1;
  const search = (options: FindPathOptions, expected) => {
    const path = grid.findPath(start, goal, options);
    assert.equal(path.waypoints.length, turns + 2);
    check(`The longest path by ${path.stats.algorithm} ${JSON.stringify(options)}`, path.cost, expected);
  };
  search({}, steps * DEAREST);

  grid.setCost(goal.x, goal.y, CHEAPEST);
  const total = (steps - 1) * DEAREST + CHEAPEST;
  search({ maxCost: total }, total);
  search({ algorithm: "bidirectional" }, total);
  search({ turnCost: DEAREST_TURN }, total + turns * DEAREST_TURN);
  check("Its flow field", grid.flowField(goal).cost(start.x, start.y), total);
  grid.dispose();
}

/** The records of its last rows lie above 2 GiB, both in memory and in its bytes. */
function prepareAndSave() {
  const reach = 100;
  const grid = new Grid(SIDE, SIDE, { cost: [Infinity], diagonal: "never", engine: "wasm" });
  grid.fill({ x: LAST - 2 * reach, y: LAST - reach, width: 2 * reach + 1, height: reach + 1 }, 1);
  grid.fill({ x: LAST - reach, y: LAST - reach + 1, width: 1, height: reach }, Infinity);
  const search = (each, name) => {
    assert(each.prepared);
    const ends = [LAST - 2 * reach, LAST].map((x) => ({ x, y: LAST }));
    check(name, each.findPath(ends[0], ends[1]).cost, 4 * reach);
  };
  grid.prepare();
  search(grid, "The largest prepared grid");
  const bytes = grid.serialize();
  grid.dispose();
  search(Grid.deserialize(bytes), `Loaded from ${bytes.length} bytes`);
}

walkSerpentine();
prepareAndSave();
