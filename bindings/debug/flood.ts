// Dijkstra's algorithm backwards over a whole grid. The engines stop at one target, and keep their costs to themselves.
import { DIAGONAL_RULES } from "../names.js";
import { allowsCorner } from "../reference/geometry.js";
import { MinHeap } from "../reference/heap.js";
import type { CellTable } from "./cell-table.js";

/** Is told what a flood finds. Cells are indices into its table. */
export interface FloodVisitor {
  /** Once for each open cell that can reach the goal, nearest first, with the cost of doing so. */
  cell(cell: number, costToGoal: number): void;
  /** Once for each legal step between two such cells. */
  step(from: number, to: number, stepCost: number): void;
}

/** Visits everything from which the open cell `goal` can be reached. */
export function floodBackFrom(goal: number, table: CellTable, visitor: FloodVisitor): void {
  const { diagonal, diagonalCost } = table.grid;
  const rule = DIAGONAL_RULES[diagonal];
  const costToGoal = new Float64Array(table.size).fill(Infinity);
  const isSettled = new Uint8Array(table.size);
  const queue = new MinHeap();
  costToGoal[goal] = 0;
  queue.push(goal, 0);
  while (!queue.isEmpty) {
    const to = queue.pop();
    if (isSettled[to]) continue;
    isSettled[to] = 1;
    visitor.cell(to, costToGoal[to]);

    const x = table.xOf(to);
    const y = table.yOf(to);
    for (let fromY = y - 1; fromY <= y + 1; fromY++) {
      for (let fromX = x - 1; fromX <= x + 1; fromX++) {
        const from = table.indexOf(fromX, fromY);
        if (from === to || !table.isOpen(fromX, fromY)) continue;
        const isDiagonal = fromX !== x && fromY !== y;
        if (isDiagonal && (diagonal === "never" || !allowsCorner(table, rule, fromX, fromY, x, y))) continue;
        const stepCost = (isDiagonal ? diagonalCost : 1) * table.getCost(to);
        visitor.step(from, to, stepCost);
        if (costToGoal[to] + stepCost >= costToGoal[from]) continue;
        costToGoal[from] = costToGoal[to] + stepCost;
        queue.push(from, costToGoal[from]);
      }
    }
  }
}
