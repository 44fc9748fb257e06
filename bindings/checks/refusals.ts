// What a named algorithm or heuristic cannot honour. Every refusal is made here, so that both engines refuse alike.
import { Algorithm, DiagonalRule, Heuristic, Strategy } from "../../assembly/protocol.js";
import type { Engine, Goals, Query } from "../model/engine.js";
import { ALGORITHMS, HEURISTICS, nameOf } from "../model/names.js";
import type { Bounds } from "./bounds.js";
import { MAX_DIAGONAL_COST, MIN_DIAGONAL_COST, type Settings } from "./settings.js";

/** What the checks of a query read of its grid. */
export interface QueriedGrid {
  readonly bounds: Bounds;
  readonly settings: Settings;
  liveCore(): Engine;
}

/** Throws unless the query can run on the grid as it is now. */
export function checkQuery(query: Query, goals: Goals, grid: QueriedGrid): void {
  const engine = grid.liveCore();
  if (query.algorithm !== Algorithm.Auto) {
    checkAlgorithmTakesOptions(query);
    checkAlgorithmTakesGoals(query, goals);
    checkAlgorithmSuitsGrid(query.algorithm, engine);
    checkAlgorithmSuitsSteps(query.algorithm, grid.settings);
  }
  checkAdmissible(query.heuristic, grid.settings);
}

/** Throws unless `algorithm` can run on the present terrain and links: the refusals that an edit can bring about. */
export function checkAlgorithmSuitsGrid(algorithm: Algorithm, engine: Engine): void {
  if ((algorithm === Algorithm.Jps || algorithm === Algorithm.Bfs) && !engine.isUniform()) {
    throw algorithmRefusal(algorithm, "needs uniform terrain, but this grid has mixed costs. Give its cells one cost");
  }
  if ((algorithm === Algorithm.Bfs || algorithm === Algorithm.Bidirectional) && engine.linkCount() > 0) {
    throw algorithmRefusal(algorithm, "cannot follow links, but this grid has some. Remove them");
  }
}

/** Throws if the algorithm needs the one cell at which the path ends, and there is no such cell. */
export function checkAlgorithmTakesGoals({ algorithm, within, nearest }: Query, goals: Goals): void {
  if (algorithm !== Algorithm.Bidirectional) return;
  if (typeof goals !== "number" && goals.length > 1) {
    throw algorithmRefusal(algorithm, `cannot search from ${goals.length} goals. Pass one goal`);
  }
  if (within > 0) throw algorithmRefusal(algorithm, `cannot honour within ${within}. Leave within out`);
  if (nearest) throw algorithmRefusal(algorithm, "cannot honour nearest. Leave nearest out");
}

/** Throws if the strategy is an algorithm of its own, and another is named. */
export function checkStrategyTakesAlgorithm(strategy: Strategy, algorithm: Algorithm): void {
  if (strategy === Strategy.DStarLite && algorithm !== Algorithm.Auto) {
    throw algorithmRefusal(algorithm, 'cannot run under strategy "dstar-lite". Pick another strategy');
  }
}

function checkAlgorithmTakesOptions({ algorithm, heuristic, weight, turnCost }: Query): void {
  const isUninformed = algorithm === Algorithm.Dijkstra || algorithm === Algorithm.Bfs;
  if (isUninformed && heuristic !== Heuristic.Tightest) {
    throw algorithmRefusal(algorithm, "takes no heuristic. Leave heuristic out");
  }
  if ((isUninformed || algorithm === Algorithm.Bidirectional) && weight > 1) {
    throw algorithmRefusal(algorithm, `cannot honour weight ${weight}. Leave weight out`);
  }
  const ignoresHeadings =
    algorithm === Algorithm.Jps || algorithm === Algorithm.Bfs || algorithm === Algorithm.Bidirectional;
  if (ignoresHeadings && turnCost > 0) {
    throw algorithmRefusal(algorithm, `cannot honour turnCost ${turnCost}. Leave turnCost out`);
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
