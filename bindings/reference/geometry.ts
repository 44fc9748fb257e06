// Which cells a straight segment between two cells' centres touches. Every decision is made in integers.
import type { Position } from "../model/engine.js";
import { columnOf, rowOf } from "../model/position.js";
import type { Ground } from "./ground.js";

/**
 * Whether nothing blocks the segment, its two end cells aside.
 * `visit` gets each cell up to the first blockage, both ends included, with the share of the segment that lies in it.
 */
export function walkSegment(
  ground: Ground,
  from: Position,
  to: Position,
  visit?: (cell: number, share: number) => void,
): boolean {
  const { cells } = ground;
  const [fromX, fromY, toX, toY] = [columnOf(from), rowOf(from), columnOf(to), rowOf(to)];
  const spanX = Math.abs(toX - fromX);
  const spanY = Math.abs(toY - fromY);
  let x = fromX;
  let y = fromY;
  let enteredAt = 0;
  while (x !== toX || y !== toY) {
    if ((x !== fromX || y !== fromY) && !ground.isOpen(x, y)) return false;
    // The segment leaves this column at the share halfCellsX / (2 * spanX) of its length, and this row likewise.
    const halfCellsX = 2 * Math.abs(x - fromX) + 1;
    const halfCellsY = 2 * Math.abs(y - fromY) + 1;
    const leavesColumn = halfCellsX * spanY <= halfCellsY * spanX;
    const leavesRow = halfCellsY * spanX <= halfCellsX * spanY;
    const nextX = leavesColumn ? x + Math.sign(toX - x) : x;
    const nextY = leavesRow ? y + Math.sign(toY - y) : y;
    if (!ground.allowsCrossing(x, y, nextX, nextY)) return false;

    const leftAt = leavesColumn ? halfCellsX / (2 * spanX) : halfCellsY / (2 * spanY);
    visit?.(cells.indexOf(x, y), leftAt - enteredAt);
    enteredAt = leftAt;
    x = nextX;
    y = nextY;
  }
  visit?.(cells.indexOf(x, y), 1 - enteredAt);
  return true;
}
