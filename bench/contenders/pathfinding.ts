import PF from "pathfinding";
import { costAt, isWeighted, toMatrix } from "../terrain.js";
import type { Contender } from "./contender.js";

const UNSEARCHED = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };

/**
 * A search leaves its state on the grid's nodes, and the documented cure, `clone()`, can take longer than the
 * search. Jump point search fetches every node it marks through `getNodeAt`, so only those need resetting.
 */
function trackMarkedNodes(grid: PF.Grid): PF.Node[] {
  const marked: PF.Node[] = [];
  const getNodeAt = grid.getNodeAt.bind(grid);
  grid.getNodeAt = (x, y) => {
    const node = getNodeAt(x, y);
    marked.push(node);
    return node;
  };
  return marked;
}

export const pathfinding: Contender = {
  name: "pathfinding",
  ruleFor: ({ terrain, rule }) => (isWeighted(terrain) ? null : rule),
  loaderFor(terrain, rule) {
    const walls = toMatrix(terrain.height, terrain.width, (y, x) => Number(costAt(terrain, x, y) === Infinity));
    const finder = PF.JumpPointFinder(
      rule === "never"
        ? { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan }
        : { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile },
    );
    return () => {
      const grid = new PF.Grid(walls);
      const marked = trackMarkedNodes(grid);
      return ({ start, goal }) => {
        const cells = finder.findPath(start.x, start.y, goal.x, goal.y, grid);
        for (const node of marked.splice(0)) if ("opened" in node && node.opened) Object.assign(node, UNSEARCHED);
        const isStay = start.x === goal.x && start.y === goal.y;
        return () => (cells.length > 0 ? cells.map(([x, y]) => ({ x, y })) : isStay ? [start] : null);
      };
    };
  },
};
