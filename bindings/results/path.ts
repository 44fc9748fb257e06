// A search's result. It keeps the engine's compact route, and spells it out only on demand.
import { Algorithm, LINK } from "../../assembly/protocol.js";
import { wrongType } from "../checks/values.js";
import type { FrontierTrace, Position, Route } from "../model/engine.js";
import { ALGORITHMS, nameOf } from "../model/names.js";
import { distanceBetween, positionsAlong, splitAtLinks, toPoint } from "../model/position.js";
import type { Frontier, PathStats, PathTrace, Point } from "../model/types.js";
import { type PackedPaths, packRoutes, unpackRoutes } from "./packed-paths.js";

/** A path as plain data, as `JSON.stringify` writes it. */
export type PathJson = Pick<Path, "cost" | "distance" | "reached" | "waypoints" | "points" | "links" | "stats">;

/** A path from a start to a goal. It is a copy: later searches, edits and `dispose()` leave it alone. */
export class Path {
  /** The sum over all steps of the step's length times the cost of the cell it enters, plus links and turns. */
  readonly cost: number;
  /** Whether the path arrives at a goal. It is false only under `nearest`. */
  readonly reached: boolean;

  readonly #route: Route;
  readonly #origin: Point;
  #waypoints: Point[] | undefined;
  #points: Point[] | undefined;
  #links: number[] | undefined;
  #legs: Point[][] | undefined;
  #stats: PathStats | undefined;
  #trace: PathTrace | undefined;

  /** Paths come from searches: this constructor is not part of the public API. */
  constructor(route: Route, origin: Point) {
    this.cost = route.cost;
    this.reached = route.reached;
    this.#route = route;
    this.#origin = origin;
  }

  /** Paths in a compact form that `postMessage` carries quickly, for `Path.unpack` of the same version. */
  static pack(paths: readonly (Path | null)[]): PackedPaths {
    return packRoutes(paths, (path, index) => {
      if (!(path instanceof Path)) throw wrongType(`paths[${index}]`, "a Path or null", path);
      return { route: path.#route, origin: path.#origin };
    });
  }

  /** The paths that `Path.pack` was given. */
  static unpack(packed: PackedPaths): (Path | null)[] {
    return unpackRoutes(packed, (route, origin) => new Path(route, origin));
  }

  /** The start, each turn and the goal, or under `smooth` the ends of the straight segments. Built on first use. */
  get waypoints(): Point[] {
    this.#waypoints ??= this.#toPoints(this.#segmentEnds());
    return this.#waypoints;
  }

  /** Every cell, the start and the goal included. Built on first use. */
  get points(): Point[] {
    this.#points ??= this.#toPoints(positionsAlong(this.#route.waypoints));
    return this.#points;
  }

  /** Each `i` at which the move from `points[i]` to `points[i + 1]` is a link. Built on first use. */
  get links(): number[] {
    this.#links ??= linkIndices(this.#route.waypoints);
    return this.#links;
  }

  /** The waypoints split at each link: the lines to walk or to draw. Built on first use. */
  get legs(): Point[][] {
    this.#legs ??= splitAtLinks(this.#segmentEnds()).map((leg) => this.#toPoints(leg));
    return this.#legs;
  }

  /** The geometric length along the waypoints, links left out, whatever the terrain and `diagonalCost`. */
  get distance(): number {
    const ends = this.#segmentEnds();
    let distance = 0;
    for (let i = 1; i < ends.length; i++) {
      if (ends[i - 1] !== LINK && ends[i] !== LINK) distance += distanceBetween(ends[i - 1], ends[i]);
    }
    return distance;
  }

  /** Which algorithm ran, and how many nodes it expanded. */
  get stats(): PathStats {
    this.#stats ??= { algorithm: reportedName(this.#route.algorithm), expanded: this.#route.expanded };
    return this.#stats;
  }

  /** The cells that the search looked at, or `undefined` without the `trace` option. Built on first use. */
  get trace(): PathTrace | undefined {
    const { trace } = this.#route;
    if (trace === null) return undefined;
    this.#trace ??= { forward: this.#toFrontier(trace.forward), backward: this.#toFrontier(trace.backward) };
    return this.#trace;
  }

  /** All but the legs and the trace as plain data, which `postMessage` and `structuredClone` can carry too. */
  toJSON(): PathJson {
    const { cost, distance, reached, waypoints, points, links, stats } = this;
    return { cost, distance, reached, waypoints, points, links, stats };
  }

  /** What `console.log` shows in Node: all but the long list of points. */
  [Symbol.for("nodejs.util.inspect.custom")](): Omit<PathJson, "points"> {
    const { cost, distance, reached, waypoints, links, stats } = this;
    return { cost, distance, reached, waypoints, links, stats };
  }

  #segmentEnds(): readonly Position[] {
    return this.#route.smoothed ?? this.#route.waypoints;
  }

  #toFrontier({ expanded, open }: FrontierTrace): Frontier {
    return { expanded: this.#toPoints(expanded), open: this.#toPoints(open) };
  }

  #toPoints(positions: readonly Position[]): Point[] {
    const cells = positions.includes(LINK) ? positions.filter((position) => position !== LINK) : positions;
    return cells.map((position) => toPoint(position, this.#origin));
  }
}

/** An engine's answer as the caller gets it. */
export function toPath(route: Route | null, origin: Point): Path | null {
  return route === null ? null : new Path(route, origin);
}

/** Every leg but the last ends where a link begins. */
function linkIndices(waypoints: readonly Position[]): number[] {
  const indices: number[] = [];
  let pointCount = 0;
  for (const leg of splitAtLinks(waypoints).slice(0, -1)) {
    pointCount += positionsAlong(leg).length;
    indices.push(pointCount - 1);
  }
  return indices;
}

function reportedName(algorithm: Algorithm): PathStats["algorithm"] {
  if (algorithm === Algorithm.DStarLite) return "dstar-lite";
  return nameOf(ALGORITHMS, algorithm) as PathStats["algorithm"];
}
