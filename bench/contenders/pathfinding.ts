import PF from "pathfinding";
import { costAt, isWeighted, toMatrix } from "../harness/terrain.js";
import type { Contender } from "./contender.js";

const UNSEARCHED = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };
const FOUR_DIRECTIONS = { diagonalMovement: PF.DiagonalMovement.Never, heuristic: PF.Heuristic.manhattan };
const EIGHT_DIRECTIONS = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };

function isOpened(node: PF.Node & { opened?: boolean }): boolean {
  return node.opened === true;
}

/**
 * A search leaves its state on the grid's nodes, and the documented cure, `clone()`, can take longer than the
 * search. The finders fetch every node they mark through these two methods, so only those nodes need resetting.
 */
function trackFetchedNodes(grid: PF.Grid): PF.Node[] {
  const fetched: PF.Node[] = [];
  const getNodeAt = grid.getNodeAt.bind(grid);
  const getNeighbors = grid.getNeighbors.bind(grid);
  grid.getNodeAt = (x, y) => {
    const node = getNodeAt(x, y);
    fetched.push(node);
    return node;
  };
  grid.getNeighbors = (node, movement) => {
    const neighbors = getNeighbors(node, movement);
    for (const neighbor of neighbors) if (!isOpened(neighbor)) fetched.push(neighbor);
    return neighbors;
  };
  return fetched;
}

function variant(name: string, createFinder: (options: PF.FinderOptions) => PF.Finder): Contender {
  return {
    name,
    ruleFor: ({ terrain, rule }) => (isWeighted(terrain) ? null : rule),
    loaderFor(terrain, rule) {
      const walls = toMatrix(terrain.height, terrain.width, (y, x) => Number(costAt(terrain, x, y) === Infinity));
      const finder = createFinder(rule === "never" ? FOUR_DIRECTIONS : EIGHT_DIRECTIONS);
      return () => {
        const grid = new PF.Grid(walls);
        const fetched = trackFetchedNodes(grid);
        return ({ start, goal }) => {
          for (const node of fetched.splice(0)) if (isOpened(node)) Object.assign(node, UNSEARCHED);
          const cells = finder.findPath(start.x, start.y, goal.x, goal.y, grid);
          const isStay = start.x === goal.x && start.y === goal.y;
          return () => (cells.length > 0 ? cells.map(([x, y]) => ({ x, y })) : isStay ? [start] : null);
        };
      };
    },
  };
}

/** Both, because which is faster depends on the map. */
export const pathfindingContenders: Contender[] = [
  variant("pathfinding JPS", (options) => PF.JumpPointFinder(options)),
  variant("pathfinding A*", (options) => new PF.AStarFinder(options)),
];
