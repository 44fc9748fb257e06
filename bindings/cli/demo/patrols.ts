// The scene in which a unit crosses a map while obstacles move.
import { type GeneratedMap, type PatrolledMap, patrols, terrain } from "../../generate/index.js";
import type { Path, Point, StrategyName } from "../../index.js";
import { formatSpeedup, formatTable, formatTime } from "../report.js";
import { timed } from "../timing.js";
import { type Scene, traceSearch } from "./scene.js";

/** Gives the path onwards from a unit's position. */
type Guide = (position: Point) => Path | null;
type GuideFactory = (map: GeneratedMap) => Guide;

/** One crossing. Times are means over its ticks, so the first search and the slowest repairs all count. */
interface Walk {
  readonly ticks: number;
  readonly editMilliseconds: number;
  readonly pathMilliseconds: number;
}

const STRATEGIES: readonly StrategyName[] = ["replan", "dstar-lite", "local", "auto"];
/** Ends a walk in which the patrols turn the unit back for ever. */
const MAX_TICKS = 1000;
/** A quick walk is repeated for this long, and the last one counts. A slower one warms up as it goes. */
const WARM_UP_MILLISECONDS = 300;

/** The time per tick of each navigator strategy, against a full A* search. */
export function showPatrols(): Scene {
  const figures = raceStrategies("flat ground", patrols) + raceStrategies("costs 1, 4, 8", patrolsOnTerrain);
  const picture = traceSearch(patrolsOnTerrain(), { algorithm: "astar" });
  return { figures, caption: "the full astar of the first tick, with the patrols in purple", ...picture };
}

/** On flat ground a full search is so quick that there is little to save. On terrain there is much more. */
function patrolsOnTerrain(): PatrolledMap {
  const map = patrols();
  const { width, height } = map.grid;
  const ground = terrain({ width, height }).grid;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (map.grid.getCost(x, y) !== Infinity) map.grid.setCost(x, y, ground.getCost(x, y));
    }
  }
  ground.dispose();
  return map;
}

function raceStrategies(heading: string, createMap: () => PatrolledMap): string {
  const walkWarm = (createGuide: GuideFactory): Walk => {
    const warmAt = performance.now() + WARM_UP_MILLISECONDS;
    let latest = walk(createMap(), createGuide);
    while (performance.now() < warmAt) latest = walk(createMap(), createGuide);
    return latest;
  };
  const baseline = walkWarm(searchInFull);
  const toRow = (name: string, { ticks, editMilliseconds, pathMilliseconds }: Walk): string[] => [
    name,
    String(ticks),
    formatTime(editMilliseconds),
    formatTime(pathMilliseconds),
    formatSpeedup(pathMilliseconds, baseline.pathMilliseconds),
  ];
  return formatTable([
    [heading, "ticks", "patrols per tick", "path per tick", "speed"],
    toRow("astar in full", baseline),
    ...STRATEGIES.map((strategy) =>
      toRow(
        `navigator, ${strategy}`,
        walkWarm((map) => navigate(map, strategy)),
      ),
    ),
  ]);
}

function searchInFull({ grid, goal }: GeneratedMap): Guide {
  return (position) => grid.findPath(position, goal, { algorithm: "astar" });
}

function navigate({ grid, start, goal }: GeneratedMap, strategy: StrategyName): Guide {
  const navigator = grid.createNavigator(start, goal, { strategy });
  return (position) => {
    navigator.moveTo(position);
    return navigator.path();
  };
}

function walk(map: PatrolledMap, createGuide: GuideFactory): Walk {
  const guide = createGuide(map);
  let position = map.start;
  let ticks = 0;
  let editTotal = 0;
  let pathTotal = 0;
  for (; ticks < MAX_TICKS && (position.x !== map.goal.x || position.y !== map.goal.y); ticks++) {
    editTotal += timed(map.tick).milliseconds;
    const { result: path, milliseconds } = timed(() => guide(position));
    pathTotal += milliseconds;
    // A patrol that shuts the unit in makes it wait.
    position = path?.points[1] ?? position;
  }
  map.grid.dispose();
  return { ticks, editMilliseconds: editTotal / ticks, pathMilliseconds: pathTotal / ticks };
}
