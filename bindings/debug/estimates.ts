// Turns the heuristic that a caller passes into a function that always returns a number.
import { checkChoice, wrongValue } from "../checks/values.js";
import type { HeuristicName, Point } from "../index.js";
import type { CellTable } from "./cell-table.js";

/** Estimates the cost of the cheapest path from `from` to `goal`. */
export type HeuristicFunction = (from: Point, goal: Point) => number;

type Distance = (dx: number, dy: number, diagonalCost: number) => number;

const DISTANCES: Readonly<Record<HeuristicName, Distance>> = {
  octile: (dx, dy, diagonalCost) => Math.abs(dx - dy) + Math.min(dx, dy) * diagonalCost,
  manhattan: (dx, dy) => dx + dy,
  euclidean: (dx, dy) => Math.hypot(dx, dy),
  chebyshev: (dx, dy) => Math.max(dx, dy),
};

/** A named heuristic scaled by the cheapest cell, as searches scale it, or the caller's own, checked. */
export function toEstimate(heuristic: HeuristicName | HeuristicFunction, table: CellTable): HeuristicFunction {
  if (typeof heuristic !== "function") {
    const distance = checkChoice("heuristic", heuristic, DISTANCES);
    const { diagonalCost } = table.grid;
    const cheapest = table.cheapestCost();
    return (from, goal) => cheapest * distance(Math.abs(from.x - goal.x), Math.abs(from.y - goal.y), diagonalCost);
  }
  return (from, goal) => {
    const estimate = heuristic(from, goal);
    if (typeof estimate === "number" && estimate >= 0) return estimate;
    throw wrongValue(
      `The estimate from ${from.x},${from.y} to ${goal.x},${goal.y}`,
      "a number of at least 0",
      estimate,
    );
  };
}
