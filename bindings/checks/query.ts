// Checks the options of a search. Every refusal is made here, so that both engines refuse the same calls.
import { Algorithm, DiagonalRule, Heuristic } from "../../assembly/protocol.js";
import type { Engine, Query } from "../engine.js";
import { ALGORITHMS, HEURISTICS, nameOf } from "../names.js";
import type { FindPathOptions } from "../types.js";
import { MAX_DIAGONAL_COST, MIN_DIAGONAL_COST, type Settings } from "./settings.js";
import { checkChoice, checkOptionNames, wrongValue } from "./values.js";

const OPTION_NAMES = ["algorithm", "heuristic", "weight", "maxCost"];

/** The query of a search without options. */
export const DEFAULT_QUERY: Query = /* @__PURE__ */ Object.freeze({
  algorithm: Algorithm.Auto,
  heuristic: Heuristic.Tightest,
  weight: 1,
  maxCost: Infinity,
});

/** The query that `options` ask for, if it can be honoured on this grid. */
export function toQuery(options: FindPathOptions, settings: Settings, engine: Engine): Query {
  checkOptionNames(options, OPTION_NAMES);
  const { algorithm, heuristic, weight = DEFAULT_QUERY.weight, maxCost = DEFAULT_QUERY.maxCost } = options;
  if (!(Number.isFinite(weight) && weight >= 1)) throw wrongValue("weight", "a finite number of at least 1", weight);
  if (!(typeof maxCost === "number" && maxCost >= 0)) throw wrongValue("maxCost", "a number of at least 0", maxCost);
  const query: Query = {
    algorithm: algorithm === undefined ? DEFAULT_QUERY.algorithm : checkChoice("algorithm", algorithm, ALGORITHMS),
    heuristic: heuristic === undefined ? DEFAULT_QUERY.heuristic : checkChoice("heuristic", heuristic, HEURISTICS),
    weight,
    maxCost,
  };
  checkAlgorithmTakesOptions(query);
  checkAlgorithmSuitsGrid(query.algorithm, settings, engine);
  checkAdmissible(query.heuristic, settings);
  return query;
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

function checkAlgorithmSuitsGrid(algorithm: Algorithm, { rule, diagonalCost }: Settings, engine: Engine): void {
  if ((algorithm === Algorithm.Jps || algorithm === Algorithm.Bfs) && !engine.isUniform()) {
    throw algorithmRefusal(algorithm, "needs uniform terrain, but this grid has mixed costs. Give its cells one cost");
  }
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
