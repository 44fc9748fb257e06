// One unit's standing query. It checks arguments, and leaves the reuse of earlier searches to the engine's planner.
import type { Bounds } from "./checks/bounds.js";
import { checkAlgorithmSuitsTerrain, type Plan } from "./checks/query.js";
import type { Engine, Planner, Position, Query } from "./engine.js";
import { Path } from "./path.js";
import { toPoint } from "./position.js";
import type { Point } from "./types.js";

/** What a navigator needs of its grid. */
interface GridAccess {
  readonly origin: Point;
  readonly bounds: Bounds;
  /** Throws once the grid has been disposed. */
  liveCore(): Engine;
}

/** Keeps one unit's path up to date as it moves and as its grid is edited. It searches only in `path()`. */
export class Navigator {
  readonly #grid: GridAccess;
  readonly #query: Query;
  #planner: Planner | null;
  #position: Position;
  #goal: Position;

  /** Navigators come from `Grid.createNavigator`: this constructor is not part of the public API. */
  constructor(grid: GridAccess, start: Position, goal: Position, { strategy, query }: Plan) {
    this.#grid = grid;
    this.#query = query;
    this.#planner = grid.liveCore().createPlanner(strategy);
    this.#position = start;
    this.#goal = goal;
  }

  /** Where the unit is, as a new point. */
  get position(): Point {
    return toPoint(this.#position, this.#grid.origin);
  }

  /** Where the unit is going, as a new point. */
  get goal(): Point {
    return toPoint(this.#goal, this.#grid.origin);
  }

  /** Puts the unit on any cell, on its path or off it. */
  moveTo(position: Point): void {
    this.#livePlanner();
    this.#position = this.#grid.bounds.position(position, "position");
  }

  /** Sends the unit to another cell. */
  setGoal(goal: Point): void {
    this.#livePlanner();
    this.#goal = this.#grid.bounds.position(goal, "goal");
  }

  /** The path from the position to the goal on the grid as it is now, or `null` if there is none. */
  path(): Path | null {
    const planner = this.#livePlanner();
    checkAlgorithmSuitsTerrain(this.#query.algorithm, this.#grid.liveCore());
    const route = planner.findPath(this.#position, this.#goal, this.#query);
    return route === null ? null : new Path(route, this.#grid.origin);
  }

  /** Frees the navigator's memory now, without waiting for the garbage collector. Later moves and searches throw. */
  dispose(): void {
    this.#planner?.dispose();
    this.#planner = null;
  }

  #livePlanner(): Planner {
    if (this.#planner === null) throw new Error("This navigator has been disposed, and cannot be used again");
    // A planner's memory goes with its grid.
    this.#grid.liveCore();
    return this.#planner;
  }
}
