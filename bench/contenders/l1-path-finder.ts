import createPlanner from "l1-path-finder";
import type { Point } from "leapgrid";
import ndarray from "ndarray";
import { isWeighted, wallFlags } from "../harness/terrain.js";
import type { Contender } from "./contender.js";

function toPoints(coordinates: readonly number[]): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, index) => ({
    x: coordinates[2 * index],
    y: coordinates[2 * index + 1],
  }));
}

export const l1PathFinder: Contender = {
  name: "l1-path-finder",
  ruleFor: ({ terrain }) => (isWeighted(terrain) ? null : "never"),
  loaderFor(terrain) {
    const walls = ndarray(wallFlags(terrain), [terrain.width, terrain.height], [1, terrain.width]);
    return () => {
      const planner = createPlanner(walls);
      return ({ start, goal }) => {
        const turns: number[] = [];
        const length = planner.search(start.x, start.y, goal.x, goal.y, turns);
        return () => (length === Infinity ? null : toPoints(turns));
      };
    };
  },
};
