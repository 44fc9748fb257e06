// The scene in which a unit crosses a map while obstacles move.
import { type PatrolledMap, patrols } from "../../generate/index.js";
import { formatSpeedup, formatTable, formatTime } from "../io/report.js";
import { crossMap, METHODS, type Method, nameMethod, patrolsOnTerrain } from "../measure/experiments.js";
import { timed } from "../measure/timing.js";
import { type Scene, traceSearch } from "./scene.js";

/** One crossing. Times are means over its ticks, so the first search and the slowest repairs all count. */
interface Walk {
  readonly ticks: number;
  readonly editMilliseconds: number;
  readonly pathMilliseconds: number;
}

/** A quick walk is repeated for this long, and the last one counts. A slower one warms up as it goes. */
const WARM_UP_MILLISECONDS = 300;

/** The time per tick of each navigator strategy, against a full A* search. */
export function showPatrols(): Scene {
  const figures = raceStrategies("flat ground", patrols) + raceStrategies("costs 1, 4, 8", patrolsOnTerrain);
  const picture = traceSearch(patrolsOnTerrain(), { algorithm: "astar" });
  return { figures, caption: "the full astar of the first tick, with the patrols in purple", ...picture };
}

function raceStrategies(heading: string, createMap: () => PatrolledMap): string {
  const walks = METHODS.map((method) => walkWarm(createMap, method));
  const [baseline] = walks;
  return formatTable([
    [heading, "ticks", "patrols per tick", "path per tick", "speed"],
    ...walks.map(({ ticks, editMilliseconds, pathMilliseconds }, index) => [
      nameMethod(METHODS[index]),
      String(ticks),
      formatTime(editMilliseconds),
      formatTime(pathMilliseconds),
      formatSpeedup(pathMilliseconds, baseline.pathMilliseconds),
    ]),
  ]);
}

function walkWarm(createMap: () => PatrolledMap, method: Method): Walk {
  const warmAt = performance.now() + WARM_UP_MILLISECONDS;
  let latest = walk(createMap(), method);
  while (performance.now() < warmAt) latest = walk(createMap(), method);
  return latest;
}

function walk(map: PatrolledMap, method: Method): Walk {
  let editTotal = 0;
  let pathTotal = 0;
  const ticks = crossMap(map, method, (findPath) => {
    editTotal += timed(map.tick).milliseconds;
    const { result: path, milliseconds } = timed(findPath);
    pathTotal += milliseconds;
    return path;
  });
  return { ticks, editMilliseconds: editTotal / ticks, pathMilliseconds: pathTotal / ticks };
}
