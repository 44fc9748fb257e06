// Every cell and every move from which a goal can be reached, from the goal outwards.
import { forEachMove } from "../reference/moves.js";
import type { CellTable } from "./cell-table.js";

/** Is told what a flood finds. Cells are indices into its table. */
interface FloodVisitor {
  /** Once for each open cell that can reach the goal, nearest first, with the cost of doing so. */
  cell(cell: number, costToGoal: number): void;
  /** Once for each legal step or link between two such cells. */
  step(from: number, to: number, stepCost: number): void;
}

/** Visits everything from which the open cell `goal` can be reached. */
export function floodBackFrom(goal: number, table: CellTable, visitor: FloodVisitor): void {
  const { costs } = table.grid.flowField(table.pointOf(goal));
  const reached = new Int32Array(table.size)
    .map((_, cell) => cell)
    .filter((cell) => costs[cell] !== Infinity && !table.isBlocked(cell))
    .sort((a, b) => costs[a] - costs[b]);
  for (const from of reached) {
    visitor.cell(from, costs[from]);
    forEachMove(table.ground, from, (to, cost) => {
      if (costs[to] !== Infinity) visitor.step(from, to, cost);
    });
  }
}
