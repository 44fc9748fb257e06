// One unit's standing query. It checks arguments, and leaves the reuse of earlier searches to the engine's planner.
import { NO_HEADING } from "../assembly/protocol.js";
import { type Plan, toHeading } from "./checks/query.js";
import { checkAlgorithmSuitsGrid, checkAlgorithmTakesGoals } from "./checks/refusals.js";
import { STEPS } from "./model/direction.js";
import type { Goals, Planner, Position, Query } from "./model/engine.js";
import { isEmpty, listOf, toPoint } from "./model/position.js";
import type { Point } from "./model/types.js";
import { type Path, toPath } from "./results/path.js";
import type { GridState } from "./state/grid-state.js";

/** Keeps one unit's path up to date as it moves and as its grid is edited. It searches only in `path()`. */
export class Navigator {
  readonly #grid: GridState;
  #query: Query;
  #planner: Planner | null;
  #position: Position;
  #goals: Goals;

  /** Navigators come from `Grid.createNavigator`: this constructor is not part of the public API. */
  constructor(grid: GridState, { start, goals, query, strategy }: Plan) {
    this.#grid = grid;
    this.#query = query;
    this.#planner = grid.liveCore().createPlanner(strategy);
    this.#position = start;
    this.#goals = goals;
  }

  /** Where the unit is, as a new point. */
  get position(): Point {
    return toPoint(this.#position, this.#grid.settings.origin);
  }

  /** The step that the unit faces, as a new point, or `undefined` if it was never given. */
  get heading(): Point | undefined {
    const { heading } = this.#query;
    return heading === NO_HEADING ? undefined : { ...STEPS[heading] };
  }

  /** The first of `goals`, or `undefined` if the list is empty. */
  get goal(): Point | undefined {
    return this.goals[0];
  }

  /** Where the unit may go, as new points. */
  get goals(): Point[] {
    return listOf(this.#goals).map((goal) => toPoint(goal, this.#grid.settings.origin));
  }

  /** Puts the unit on any cell, on its path or off it. Without a `heading`, it keeps the one it had. */
  moveTo(position: Point, heading?: Point): void {
    this.#livePlanner();
    const moved = this.#grid.bounds.position(position, "position");
    if (heading !== undefined) this.#query = { ...this.#query, heading: toHeading(heading) };
    this.#position = moved;
  }

  /** Sends the unit to another cell, or to the cheapest of several. */
  setGoal(goal: Point | readonly Point[]): void {
    this.#livePlanner();
    const goals = this.#grid.bounds.goals(goal, "goal");
    checkAlgorithmTakesGoals(this.#query, goals);
    this.#goals = goals;
  }

  /** The path from the position to the goal on the grid as it is now, or `null` if there is none. */
  path(): Path | null {
    const planner = this.#livePlanner();
    checkAlgorithmSuitsGrid(this.#query.algorithm, this.#grid.liveCore());
    if (isEmpty(this.#goals)) return null;
    return toPath(planner.findPath(this.#position, this.#goals, this.#query), this.#grid.settings.origin);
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
