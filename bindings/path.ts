// A search's result. It keeps the engine's compact route, and spells it out only on demand.
import type { Route } from "./engine.js";
import { ALGORITHMS, nameOf } from "./names.js";
import { columnOf, rowOf } from "./position.js";
import type { PathStats, Point } from "./types.js";

/** A path as plain data, as `JSON.stringify` writes it. */
export type PathJson = Pick<Path, "cost" | "distance" | "reached" | "waypoints" | "points" | "stats">;

/** A path from a start to a goal. It is a copy: later searches, edits and `dispose()` leave it alone. */
export class Path {
  /** The sum over all steps of the step's length times the cost of the cell it enters. */
  readonly cost: number;
  /** Whether the path ends at its goal. */
  readonly reached: boolean = true;

  readonly #route: Route;
  readonly #origin: Point;
  #waypoints: Point[] | undefined;
  #points: Point[] | undefined;
  #stats: PathStats | undefined;

  /** Paths come from `Grid.findPath`: this constructor is not part of the public API. */
  constructor(route: Route, origin: Point) {
    this.cost = route.cost;
    this.#route = route;
    this.#origin = origin;
  }

  /** The start, each turn and the goal. Built on first use. */
  get waypoints(): Point[] {
    this.#waypoints ??= this.#buildWaypoints();
    return this.#waypoints;
  }

  /** Every cell, the start and the goal included. Built on first use. */
  get points(): Point[] {
    // From waypoints of its own, because the caller may have used up the public list.
    this.#points ??= cellsAlong(this.#buildWaypoints());
    return this.#points;
  }

  /** The geometric length along the waypoints, whatever the terrain and `diagonalCost`. */
  get distance(): number {
    const { waypoints } = this.#route;
    let distance = 0;
    for (let i = 1; i < waypoints.length; i++) {
      const dx = columnOf(waypoints[i]) - columnOf(waypoints[i - 1]);
      const dy = rowOf(waypoints[i]) - rowOf(waypoints[i - 1]);
      // Math.hypot rounds differently from one JavaScript engine to the next.
      distance += Math.sqrt(dx * dx + dy * dy);
    }
    return distance;
  }

  /** Which algorithm ran, and how many nodes it expanded. */
  get stats(): PathStats {
    this.#stats ??= {
      algorithm: nameOf(ALGORITHMS, this.#route.algorithm) as PathStats["algorithm"],
      expanded: this.#route.expanded,
    };
    return this.#stats;
  }

  /** The path as plain data, which `postMessage` and `structuredClone` can carry too. */
  toJSON(): PathJson {
    const { cost, distance, reached, waypoints, points, stats } = this;
    return { cost, distance, reached, waypoints, points, stats };
  }

  /** What `console.log` shows in Node: all but the long list of points. */
  [Symbol.for("nodejs.util.inspect.custom")](): Omit<PathJson, "points"> {
    const { cost, distance, reached, waypoints, stats } = this;
    return { cost, distance, reached, waypoints, stats };
  }

  #buildWaypoints(): Point[] {
    const { x, y } = this.#origin;
    return this.#route.waypoints.map((position) => ({ x: x + columnOf(position), y: y + rowOf(position) }));
  }
}

/** Every cell on the straight and diagonal runs between `waypoints`. */
function cellsAlong(waypoints: readonly Point[]): Point[] {
  let { x, y } = waypoints[0];
  const cells: Point[] = [{ x, y }];
  for (const next of waypoints) {
    while (x !== next.x || y !== next.y) {
      x += Math.sign(next.x - x);
      y += Math.sign(next.y - y);
      cells.push({ x, y });
    }
  }
  return cells;
}
