import { Grid } from "leapgrid";

const grid = Grid.fromText("...\n##.\n...");
const { cost, waypoints } = grid.findPath({ x: 0, y: 0 }, { x: 0, y: 2 });

export default { engine: grid.engine, cost, waypoints };
