// Textbook A*, and Dijkstra's algorithm as A* without an estimate. It favours being plainly right over being fast.
import { Algorithm, DiagonalRule, LINK, NO_HEADING, NO_INDEX } from "../../assembly/protocol.js";
import type { OpenSearch, Position, Query, Route, RouteTrace } from "../model/engine.js";
import { columnOf, distanceBetween, rowOf, turnsOf } from "../model/position.js";
import { Frontier } from "./frontier.js";
import type { Ground } from "./ground.js";
import type { Ledgers } from "./ledger.js";
import { BY_LINK, forEachMove } from "./moves.js";
import { smoothPath } from "./smooth.js";

/** A state is a position and, if turns cost anything, a heading: `cell * headingCount + heading`. */
export class RouteSearch implements OpenSearch {
  readonly #ground: Ground;
  readonly #goals: readonly Position[];
  readonly #query: Query;
  readonly #headingCount: number;
  readonly #isInformed: boolean;
  readonly #frontier: Frontier;
  /** `null` once the ledger has gone back. */
  #ledgers: Ledgers | null;
  readonly #expansions: Position[] = [];
  #expanded = 0;
  #nearest = { state: NO_INDEX, distance: Infinity };

  constructor(ground: Ground, ledgers: Ledgers, start: Position, goals: readonly Position[], query: Query) {
    const { cells } = ground;
    const { algorithm, nearest, within } = query;
    this.#ground = ground;
    this.#goals = goals;
    this.#query = query;
    this.#ledgers = ledgers;
    this.#headingCount = query.turnCost > 0 ? NO_HEADING + 1 : 1;
    // An estimate is used only where it is plainly admissible: towards one known cell, with no shortcuts.
    const hasOneEnd = goals.length === 1 && within === 0 && !nearest;
    this.#isInformed =
      hasOneEnd && ground.links.count === 0 && algorithm !== Algorithm.Dijkstra && algorithm !== Algorithm.Bfs;
    const ledger = ledgers.take(cells.width * cells.height * this.#headingCount);
    const scale = cells.cheapestCost();
    const estimate = (state: number): number => scale * this.#openGroundDistance(this.#positionOf(state), goals[0]);
    this.#frontier = new Frontier(ledger, query.maxCost, this.#isInformed ? estimate : undefined);
    const isHopeless = hasOneEnd && start !== goals[0] && !ground.isOpen(columnOf(goals[0]), rowOf(goals[0]));
    if (!isHopeless) this.#frontier.addRoot(this.#stateOf(cells.cellAt(start), query.heading));
  }

  advance(expansions: number): Route | null | undefined {
    const { within, nearest, trace } = this.#query;
    for (let left = expansions; left > 0; left--) {
      const state = this.#frontier.closeNext();
      if (state === NO_INDEX) return nearest ? this.#routeTo(this.#nearest.state, false) : null;
      const position = this.#positionOf(state);
      const distance = this.#goals.reduce((least, goal) => Math.min(least, distanceBetween(position, goal)), Infinity);
      if (distance <= within) return this.#routeTo(state, true);
      // Under `nearest` states close in order of cost, so the first at some distance is the cheapest there.
      if (distance < this.#nearest.distance) this.#nearest = { state, distance };
      this.#expanded++;
      if (trace) this.#expansions.push(position);
      this.#expand(state);
    }
    return undefined;
  }

  dispose(): void {
    this.#ledgers?.giveBack(this.#frontier.ledger);
    this.#ledgers = null;
  }

  #expand(state: number): void {
    const heading = state % this.#headingCount;
    forEachMove(this.#ground, this.#cellOf(state), (next, cost, direction) => {
      const nextHeading = direction === BY_LINK ? heading : direction;
      const turnCost = heading === NO_HEADING || heading === nextHeading ? 0 : this.#query.turnCost;
      this.#frontier.offer(state, this.#stateOf(next, nextHeading), cost + turnCost, direction === BY_LINK);
    });
  }

  #routeTo(end: number, reached: boolean): Route {
    const { cost, parent, isLinked } = this.#frontier.ledger;
    const trail: Position[] = [];
    for (let state = end; state !== NO_INDEX; state = parent[state]) {
      trail.push(this.#positionOf(state));
      if (isLinked[state]) trail.push(LINK);
    }
    const waypoints = turnsOf(trail.reverse());
    return {
      cost: cost[end],
      reached,
      waypoints,
      algorithm: this.#isInformed ? Algorithm.AStar : Algorithm.Dijkstra,
      expanded: this.#expanded,
      smoothed: this.#query.smooth ? smoothPath(this.#ground, waypoints) : null,
      trace: this.#query.trace ? this.#trace() : null,
    };
  }

  /** The trace of a finished search. It empties the open list to learn its order. */
  #trace(): RouteTrace {
    const open: Position[] = [];
    for (let state = this.#frontier.closeNext(); state !== NO_INDEX; state = this.#frontier.closeNext()) {
      open.push(this.#positionOf(state));
    }
    return { forward: { expanded: this.#expansions, open }, backward: { expanded: [], open: [] } };
  }

  /** The length of the shortest walk between two cells with nothing in the way. */
  #openGroundDistance(from: Position, to: Position): number {
    const { rule, diagonalCost } = this.#ground.shape;
    const dx = Math.abs(columnOf(to) - columnOf(from));
    const dy = Math.abs(rowOf(to) - rowOf(from));
    return rule === DiagonalRule.Never ? dx + dy : Math.abs(dx - dy) + Math.min(dx, dy) * diagonalCost;
  }

  #stateOf(cell: number, heading: number): number {
    return this.#headingCount === 1 ? cell : cell * this.#headingCount + heading;
  }

  #cellOf(state: number): number {
    return Math.floor(state / this.#headingCount);
  }

  #positionOf(state: number): Position {
    return this.#ground.cells.positionOf(this.#cellOf(state));
  }
}
