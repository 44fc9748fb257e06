import type { Contender } from "./contender.js";
import { easystar } from "./easystar.js";
import { javascriptAstar } from "./javascript-astar.js";
import { l1PathFinder } from "./l1-path-finder.js";
import { pathfindingContenders } from "./pathfinding.js";

export const PEERS: readonly Contender[] = [...pathfindingContenders, easystar, javascriptAstar, l1PathFinder];
