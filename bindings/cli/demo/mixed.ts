// The scene on a map so large that time and memory both matter.
import { type GeneratedMap, mixed } from "../../generate/index.js";
import type { FindPathOptions } from "../../index.js";
import { chooseEnds } from "../measure/ends.js";
import { HIERARCHICAL, warmUpHierarchy } from "../measure/experiments.js";
import { timed } from "../measure/timing.js";
import { formatTrials, runTrial } from "../measure/trial.js";
import { type Scene, traceSearch } from "./scene.js";

const ASTAR: FindPathOptions = { algorithm: "astar" };
const BIDIRECTIONAL: FindPathOptions = { algorithm: "bidirectional" };
const BYTES_PER_MEGABYTE = 1e6;

/** A*, bidirectional search, and the hierarchy's first and later queries, with the memory that they took. */
export function showMixed(): Scene {
  warmUpHierarchy();
  const map = mixed();
  const firstRoute = formatTrials([
    runTrial("astar", map, ASTAR),
    runTrial("bidirectional", map, BIDIRECTIONAL),
    runTrial("hierarchical, first query", map, HIERARCHICAL, timed),
    runTrial("hierarchical, same again", map, HIERARCHICAL),
  ]);
  const corners: GeneratedMap = { grid: map.grid, ...chooseEnds(map.grid, undefined, undefined) };
  const secondRoute = formatTrials([
    runTrial("astar, new route", corners, ASTAR),
    runTrial("hierarchical, new route", corners, HIERARCHICAL, timed),
  ]);
  const megabytes = Math.round(process.memoryUsage.rss() / BYTES_PER_MEGABYTE);
  const figures = `${firstRoute}${secondRoute}memory: ${megabytes} MB for the whole process, Node included\n`;
  return {
    figures,
    caption: "bidirectional, blue from the start and green from the goal",
    ...traceSearch(map, BIDIRECTIONAL),
  };
}
