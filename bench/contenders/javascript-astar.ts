import library from "javascript-astar";
import { costAt, toMatrix } from "../harness/terrain.js";
import type { Contender } from "./contender.js";

const WALL_WEIGHT = 0;
const { astar, Graph } = library;

export const javascriptAstar: Contender = {
  name: "javascript-astar",
  // Its diagonal steps always cut corners.
  ruleFor: ({ rule }) => (rule === "never" ? "never" : "always"),
  loaderFor(terrain, rule) {
    const diagonal = rule !== "never";
    const heuristic = diagonal ? astar.heuristics.diagonal : astar.heuristics.manhattan;
    const columns = toMatrix(terrain.width, terrain.height, (x, y) => {
      const cost = costAt(terrain, x, y);
      return cost === Infinity ? WALL_WEIGHT : cost;
    });
    return () => {
      const graph = new Graph(columns, { diagonal });
      return ({ start, goal }) => {
        const [from, to] = [graph.grid[start.x][start.y], graph.grid[goal.x][goal.y]];
        const steps = astar.search(graph, from, to, { heuristic });
        // The library forgets to, and would leave the start closed for the next search.
        graph.markDirty(from);
        return () => (steps.length > 0 || from === to ? [start, ...steps] : null);
      };
    };
  },
};
