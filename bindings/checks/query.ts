// Checks the options of a search. Every refusal is made here, so that both engines refuse the same calls.
import { Algorithm, DiagonalRule, Heuristic, Strategy } from "../../assembly/protocol.js";
import type { Engine, Query } from "../engine.js";
import { ALGORITHMS, HEURISTICS, nameOf, STRATEGIES } from "../names.js";
import type { FindPathOptions, NavigatorOptions } from "../types.js";
import { MAX_DIAGONAL_COST, MIN_DIAGONAL_COST, type Settings } from "./settings.js";
import { checkBoolean, checkChoice, checkOptionNames, wrongValue } from "./values.js";

const OPTION_NAMES = ["algorithm", "heuristic", "weight", "maxCost", "smooth", "trace"];
const NAVIGATOR_OPTION_NAMES = /* @__PURE__ */ OPTION_NAMES.concat("strategy");

/** The query of a search without options. */
export const DEFAULT_QUERY: Query = /* @__PURE__ */ Object.freeze({
  algorithm: Algorithm.Auto,
  heuristic: Heuristic.Tightest,
  weight: 1,
  maxCost: Infinity,
  smooth: false,
  trace: false,
});

/** The query that `options` ask for, if it can be honoured on this grid. */
export function toQuery(options: FindPathOptions, settings: Settings, engine: Engine): Query {
  checkOptionNames(options, OPTION_NAMES);
  const query = readQuery(options);
  checkQuery(query, settings, engine);
  return query;
}

/** What a navigator is asked to do, for as long as it lives. */
export interface Plan {
  readonly strategy: Strategy;
  readonly query: Query;
}

/** The plan that a navigator's `options` ask for, if it can be honoured on this grid as it is now. */
export function toPlan(options: NavigatorOptions, settings: Settings, engine: Engine): Plan {
  checkOptionNames(options, NAVIGATOR_OPTION_NAMES);
  const { strategy: strategyName = "auto" } = options;
  const strategy = checkChoice("strategy", strategyName, STRATEGIES);
  const query = readQuery(options);
  if (strategy === Strategy.DStarLite && query.algorithm !== Algorithm.Auto) {
    throw algorithmRefusal(query.algorithm, 'cannot run under strategy "dstar-lite". Pick another strategy');
  }
  checkQuery(query, settings, engine);
  return { strategy, query };
}

/** Throws unless `algorithm` can run on the present terrain: the one refusal that an edit can bring about. */
export function checkAlgorithmSuitsTerrain(algorithm: Algorithm, engine: Engine): void {
  if ((algorithm === Algorithm.Jps || algorithm === Algorithm.Bfs) && !engine.isUniform()) {
    throw algorithmRefusal(algorithm, "needs uniform terrain, but this grid has mixed costs. Give its cells one cost");
  }
}

function readQuery(options: FindPathOptions): Query {
  const { algorithm, heuristic, weight = DEFAULT_QUERY.weight, maxCost = DEFAULT_QUERY.maxCost } = options;
  const { smooth = DEFAULT_QUERY.smooth, trace = DEFAULT_QUERY.trace } = options;
  if (!(Number.isFinite(weight) && weight >= 1)) throw wrongValue("weight", "a finite number of at least 1", weight);
  if (!(typeof maxCost === "number" && maxCost >= 0)) throw wrongValue("maxCost", "a number of at least 0", maxCost);
  return {
    algorithm: algorithm === undefined ? DEFAULT_QUERY.algorithm : readAlgorithm(algorithm),
    heuristic: heuristic === undefined ? DEFAULT_QUERY.heuristic : checkChoice("heuristic", heuristic, HEURISTICS),
    weight,
    maxCost,
    smooth: checkBoolean("smooth", smooth),
    trace: checkBoolean("trace", trace),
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

function checkQuery(query: Query, settings: Settings, engine: Engine): void {
  checkAlgorithmTakesOptions(query);
  checkAlgorithmSuitsTerrain(query.algorithm, engine);
  checkAlgorithmSuitsSteps(query.algorithm, settings);
  checkAdmissible(query.heuristic, settings);
}

function checkAlgorithmTakesOptions({ algorithm, heuristic, weight }: Query): void {
  const isUninformed = algorithm === Algorithm.Dijkstra || algorithm === Algorithm.Bfs;
  if (isUninformed && heuristic !== Heuristic.Tightest) {
    throw algorithmRefusal(algorithm, "takes no heuristic. Leave heuristic out");
  }
  if ((isUninformed || algorithm === Algorithm.Bidirectional) && weight > 1) {
    throw algorithmRefusal(algorithm, `cannot honour weight ${weight}. Leave weight out`);
  }
}

function checkAlgorithmSuitsSteps(algorithm: Algorithm, { rule, diagonalCost }: Settings): void {
  if (algorithm === Algorithm.Bfs && rule !== DiagonalRule.Never && diagonalCost !== MIN_DIAGONAL_COST) {
    throw algorithmRefusal(
      algorithm,
      `needs equal steps, but diagonalCost is ${diagonalCost}. Make the grid with diagonal "never" or diagonalCost 1`,
    );
  }
}

function checkAdmissible(heuristic: Heuristic, { rule, diagonalCost }: Settings): void {
  if (rule === DiagonalRule.Never) return;
  const overestimates =
    (heuristic === Heuristic.Manhattan && diagonalCost < MAX_DIAGONAL_COST) ||
    (heuristic === Heuristic.Euclidean && diagonalCost < Math.SQRT2);
  if (overestimates) {
    throw new RangeError(
      `heuristic "${nameOf(HEURISTICS, heuristic)}" overestimates a diagonal step of diagonalCost ${diagonalCost}, ` +
        'so it could miss the cheapest path. Use "octile", and weight to trade cost for speed',
    );
  }
}

function algorithmRefusal(algorithm: Algorithm, causeAndRemedy: string): RangeError {
  return new RangeError(`algorithm "${nameOf(ALGORITHMS, algorithm)}" ${causeAndRemedy}, or use algorithm "auto"`);
}
