// Straight segments between cell centres. Which cells one crosses is decided in integers, so nothing rounds.
import { directionOf, signOf } from "../grid/direction";
import { Grid } from "../grid/grid";
import { sidesNeededBy } from "../grid/move-table";
import { xOf, yOf } from "../grid/position";

export function lengthBetween(from: u32, to: u32): f64 {
  const dx = <f64>(xOf(to) - xOf(from));
  const dy = <f64>(yOf(to) - yOf(from));
  return sqrt(dx * dx + dy * dy);
}

/**
 * The mean terrain cost along a segment, or Infinity if something between its two end cells is in the way.
 * Without `isWeighed`, every cell counts as 1.
 */
export function meanCostAlong(grid: Grid, from: u32, to: u32, isWeighed: bool): f64 {
  const passability = grid.passability;
  const open = passability.open;
  const neededSides = sidesNeededBy(passability.rule);
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const across = signOf(dx);
  const down = signOf(dy) * passability.stride;

  // Time runs from 0 to `duration` along the segment, which meets column and row borders at whole times.
  const columnTime = <i64>max(abs(dy), 1);
  const rowTime = <i64>max(abs(dx), 1);
  const duration = 2 * columnTime * rowTime;
  let nextColumn = dx === 0 ? duration : columnTime;
  let nextRow = dy === 0 ? duration : rowTime;
  let time: i64 = 0;
  let total: f64 = 0;
  const last = passability.cellOf(to);
  let cell = passability.cellOf(from);
  while (cell !== last) {
    if (time > 0 && !open.has(cell)) return Infinity;
    const leaving = min(nextColumn, nextRow);
    if (isWeighed) total += grid.terrain.exactCost(cell) * <f64>(leaving - time);
    if (nextColumn === nextRow && i32(open.has(cell + across)) + i32(open.has(cell + down)) < neededSides) {
      return Infinity;
    }
    if (passability.barrierCount > 0) {
      const direction = directionOf(nextColumn === leaving ? across : 0, nextRow === leaving ? signOf(dy) : 0);
      if (passability.isBarred(cell, direction)) return Infinity;
    }
    if (nextColumn === leaving) {
      cell += across;
      nextColumn += 2 * columnTime;
    }
    if (nextRow === leaving) {
      cell += down;
      nextRow += 2 * rowTime;
    }
    time = leaving;
  }
  return isWeighed ? (total + grid.terrain.exactCost(last) * <f64>(duration - time)) / <f64>duration : 1;
}
