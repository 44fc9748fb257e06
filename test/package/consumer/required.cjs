const { Grid } = require("leapgrid");
const { createPool } = require("leapgrid/pool");

createPool(new Grid(3, 1))
  .then((pool) => pool.findPath({ x: 0, y: 0 }, { x: 2, y: 0 }))
  .then((path) => console.log(JSON.stringify(path.cost)));
