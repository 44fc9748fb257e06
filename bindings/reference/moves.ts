// The moves that leave a position.
import { STEPS } from "../model/direction.js";
import type { Ground } from "./ground.js";

/** Stands for a link among the directions. */
export const BY_LINK = -1;

/** Visits every allowed step and link from `cell`, which may itself be closed. */
export function forEachMove(
  ground: Ground,
  cell: number,
  visit: (next: number, cost: number, direction: number) => void,
): void {
  const { cells } = ground;
  const x = cells.xOf(cell);
  const y = cells.yOf(cell);
  for (let direction = 0; direction < STEPS.length; direction++) {
    const cost = ground.stepCost(x, y, direction);
    if (cost !== Infinity) visit(cells.indexOf(x + STEPS[direction].x, y + STEPS[direction].y), cost, direction);
  }
  for (const { to, cost } of ground.links.leaving(cell)) {
    if (ground.getCost(to) !== Infinity) visit(to, cost, BY_LINK);
  }
}
