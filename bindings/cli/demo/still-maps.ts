// The scenes that compare a few searches between the ends of one map.
import { type GeneratedMap, maze, plain, terrain } from "../../generate/index.js";
import { formatTrials, runTrial, runWeightTrials } from "../measure/trial.js";
import { type Scene, traceSearch } from "./scene.js";

const PICTURED_WEIGHT = 1.5;

/** Turns before and after smoothing. */
export function showPlain(): Scene {
  const map = plain();
  const trials = (["astar", "jps"] as const).flatMap((algorithm) => [
    runTrial(algorithm, map, { algorithm }),
    runTrial(`${algorithm}, smoothed`, map, { algorithm, smooth: true }),
  ]);
  const picture = traceSearch(map, { algorithm: "astar", smooth: true });
  return { figures: formatTrials(trials), caption: "astar, smoothed", ...picture };
}

/** Jump point search against A*, with eight directions and with four. */
export function showMaze(): Scene {
  const race = (map: GeneratedMap, directions: string): string =>
    formatTrials(
      (["astar", "jps"] as const).map((algorithm) => runTrial(`${algorithm}, ${directions}`, map, { algorithm })),
    );
  const map = maze();
  const figures = race(map, "8 directions") + race(maze({ diagonal: "never" }), "4 directions");
  return {
    figures,
    caption: "astar, which fills the corridors that jps leaps",
    ...traceSearch(map, { algorithm: "astar" }),
  };
}

/** What each weight saves, and what it costs. */
export function showTerrain(): Scene {
  const map = terrain();
  const trials = [runTrial("astar, weight 1", map, { algorithm: "astar" }), ...runWeightTrials(map)];
  const picture = traceSearch(map, { algorithm: "astar", weight: PICTURED_WEIGHT });
  return { figures: formatTrials(trials), caption: `astar, weight ${PICTURED_WEIGHT}`, ...picture };
}
