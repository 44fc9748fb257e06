import { Grid } from "leapgrid";

const GRID_COUNT = 2000;
const SIDE = 16;

// The goal of each grid has a cost of its own, so grids that shared cells would answer wrongly.
const grids = Array.from({ length: GRID_COUNT }, (_, index) => {
  const grid = new Grid(SIDE, SIDE);
  grid.setCost(1, 0, index + 1);
  return grid;
});

export default grids.map((grid) => ({
  engine: grid.engine,
  cost: grid.findPath({ x: 0, y: 0 }, { x: 1, y: 0 }).cost,
}));
