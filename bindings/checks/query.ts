// Checks the arguments of a search, and fills in the options left out.
import { Algorithm, Heuristic, MAX_UNIT_SIZE, NO_HEADING, type Strategy } from "../../assembly/protocol.js";
import { directionOf } from "../model/direction.js";
import type { Goals, Query, Request } from "../model/engine.js";
import { ALGORITHMS, HEURISTICS, STRATEGIES } from "../model/names.js";
import type { FindPathOptions, NavigatorOptions, PathQuery, Point } from "../model/types.js";
import { type Bounds, checkIsPoint } from "./bounds.js";
import { checkQuery, checkStrategyTakesAlgorithm, type QueriedGrid } from "./refusals.js";
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkLimit,
  checkOptionNames,
  describe,
  isAddedCost,
  isObject,
  wrongAddedCost,
  wrongType,
  wrongValue,
} from "./values.js";

export const UNIT_OPTION_NAMES = ["size", "avoid"];
export const FIELD_OPTION_NAMES = ["maxCost", "size", "avoid"];
const OPTION_NAMES = [
  "algorithm",
  "heuristic",
  "weight",
  "maxCost",
  "smooth",
  "trace",
  "nearest",
  "within",
  "size",
  "avoid",
  "turnCost",
  "heading",
];
export const ASYNC_OPTION_NAMES = /* @__PURE__ */ OPTION_NAMES.concat("signal");
const NAVIGATOR_OPTION_NAMES = /* @__PURE__ */ OPTION_NAMES.concat("strategy");
const BATCH_OPTION_NAMES = /* @__PURE__ */ ["start", "goal"].concat(OPTION_NAMES);

/** The query of a search without options. */
export const DEFAULT_QUERY: Query = /* @__PURE__ */ Object.freeze({
  algorithm: Algorithm.Auto,
  heuristic: Heuristic.Tightest,
  weight: 1,
  maxCost: Infinity,
  smooth: false,
  trace: false,
  nearest: false,
  within: 0,
  size: 1,
  avoid: [],
  turnCost: 0,
  heading: NO_HEADING,
});

/** The query that `options` ask for, if they set only those `known` and can be honoured on this grid. */
export function toQuery(options: FindPathOptions, goals: Goals, grid: QueriedGrid, known = OPTION_NAMES): Query {
  checkOptionNames(options, known);
  const query = readQuery(options, grid.bounds);
  checkQuery(query, goals, grid);
  return query;
}

/** The same, with the two ends. */
export function toRequest(
  start: Point,
  goal: Point | readonly Point[],
  options: FindPathOptions,
  grid: QueriedGrid,
  known = OPTION_NAMES,
): Request {
  const source = grid.bounds.position(start, "start");
  const goals = grid.bounds.goals(goal, "goal");
  return { start: source, goals, query: toQuery(options, goals, grid, known) };
}

/** The requests of a batch. An error says which query is at fault. */
export function toRequests(queries: readonly PathQuery[], grid: QueriedGrid): Request[] {
  if (!Array.isArray(queries)) throw wrongType("queries", "an array of { start, goal }", queries);
  const requests: Request[] = [];
  for (const query of queries) {
    if (!isObject(query as unknown)) throw wrongType(`queries[${requests.length}]`, "an object { start, goal }", query);
    try {
      requests.push(toRequest(query.start, query.goal, query, grid, BATCH_OPTION_NAMES));
    } catch (error) {
      if (error instanceof Error) error.message = `queries[${requests.length}]: ${error.message}`;
      throw error;
    }
  }
  return requests;
}

/** What a navigator is first asked to do. */
export interface Plan extends Request {
  readonly strategy: Strategy;
}

/** The plan that a navigator's arguments ask for, if it can be honoured on this grid as it is now. */
export function toPlan(
  start: Point,
  goal: Point | readonly Point[],
  options: NavigatorOptions,
  grid: QueriedGrid,
): Plan {
  const request = toRequest(start, goal, options, grid, NAVIGATOR_OPTION_NAMES);
  const { strategy: strategyName = "auto" } = options;
  const strategy = checkChoice("strategy", strategyName, STRATEGIES);
  checkStrategyTakesAlgorithm(strategy, request.query.algorithm);
  return { ...request, strategy };
}

/** The code of the step that a unit faces. */
export function toHeading(heading: Point): number {
  checkIsPoint("heading", heading);
  const { x, y } = heading;
  const direction = directionOf(x, y);
  if (direction >= 0) return direction;
  const Refusal = typeof x === "number" && typeof y === "number" ? RangeError : TypeError;
  throw new Refusal(
    `heading must be one of the eight steps, such as { x: 1, y: 0 }, but is { x: ${describe(x)}, y: ${describe(y)} }`,
  );
}

function readQuery(options: FindPathOptions, bounds: Bounds): Query {
  const { algorithm, heuristic, weight = DEFAULT_QUERY.weight, maxCost = DEFAULT_QUERY.maxCost } = options;
  const { smooth = DEFAULT_QUERY.smooth, trace = DEFAULT_QUERY.trace, nearest = DEFAULT_QUERY.nearest } = options;
  const { within = DEFAULT_QUERY.within, size = DEFAULT_QUERY.size, turnCost = DEFAULT_QUERY.turnCost } = options;
  const { avoid, heading } = options;
  if (!(Number.isFinite(weight) && weight >= 1)) throw wrongValue("weight", "a finite number of at least 1", weight);
  if (!(Number.isFinite(within) && within >= 0)) throw wrongValue("within", "a finite number of at least 0", within);
  if (!isAddedCost(turnCost)) throw wrongAddedCost("turnCost", turnCost);
  return {
    algorithm: algorithm === undefined ? DEFAULT_QUERY.algorithm : readAlgorithm(algorithm),
    heuristic: heuristic === undefined ? DEFAULT_QUERY.heuristic : checkChoice("heuristic", heuristic, HEURISTICS),
    weight,
    maxCost: checkLimit("maxCost", maxCost),
    smooth: checkBoolean("smooth", smooth),
    trace: checkBoolean("trace", trace),
    nearest: checkBoolean("nearest", nearest),
    within,
    size: checkInteger("size", size, 1, MAX_UNIT_SIZE),
    avoid: avoid === undefined ? DEFAULT_QUERY.avoid : bounds.positions(avoid, "avoid"),
    turnCost,
    heading: heading === undefined ? DEFAULT_QUERY.heading : toHeading(heading),
  };
}

function readAlgorithm(name: string): Algorithm {
  if (name === "dstar-lite") {
    throw new RangeError(
      'algorithm "dstar-lite" keeps its search from one call to the next, so it needs a navigator. ' +
        'Use grid.createNavigator(start, goal, { strategy: "dstar-lite" })',
    );
  }
  return checkChoice("algorithm", name, ALGORITHMS);
}
