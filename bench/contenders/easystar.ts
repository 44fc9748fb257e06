import EasyStar from "easystarjs";
import type { Point } from "leapgrid";
import { costAt, toMatrix } from "../harness/terrain.js";
import type { Contender } from "./contender.js";

export const easystar: Contender = {
  name: "easystarjs",
  ruleFor: ({ rule }) => rule,
  loaderFor(terrain, rule) {
    // Each distinct cost is a tile type. A wall gets -1, which is no acceptable tile.
    const tileCosts = [...new Set(terrain.costs)].filter(Number.isFinite);
    const tiles = toMatrix(terrain.height, terrain.width, (y, x) => tileCosts.indexOf(costAt(terrain, x, y)));
    return () => {
      const finder = new EasyStar.js();
      finder.setGrid(tiles);
      finder.setAcceptableTiles([...tileCosts.keys()]);
      for (const [tile, cost] of tileCosts.entries()) finder.setTileCost(tile, cost);
      finder.enableSync();
      finder.disableCornerCutting();
      if (rule !== "never") finder.enableDiagonals();
      return ({ start, goal }) => {
        let path: Point[] | null = null;
        finder.findPath(start.x, start.y, goal.x, goal.y, (found) => {
          path = found;
        });
        finder.calculate();
        return () => (path?.length === 0 ? [start] : path);
      };
    };
  },
};
