// The public name of each code that engines use.
import { Algorithm, DiagonalRule, Heuristic, Strategy } from "../../assembly/protocol.js";
import type { AlgorithmName, DiagonalName, HeuristicName, StrategyName } from "./types.js";

export const DIAGONAL_RULES: Readonly<Record<DiagonalName, DiagonalRule>> = {
  "both-open": DiagonalRule.BothOpen,
  "one-open": DiagonalRule.OneOpen,
  always: DiagonalRule.Always,
  never: DiagonalRule.Never,
};

export const ALGORITHMS: Readonly<Record<AlgorithmName, Algorithm>> = {
  auto: Algorithm.Auto,
  astar: Algorithm.AStar,
  dijkstra: Algorithm.Dijkstra,
  bfs: Algorithm.Bfs,
  bidirectional: Algorithm.Bidirectional,
  jps: Algorithm.Jps,
  hierarchical: Algorithm.Hierarchical,
};

export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = {
  auto: Strategy.Auto,
  "dstar-lite": Strategy.DStarLite,
  replan: Strategy.Replan,
  local: Strategy.Local,
};

export const HEURISTICS: Readonly<Record<HeuristicName, Heuristic>> = {
  octile: Heuristic.Octile,
  manhattan: Heuristic.Manhattan,
  euclidean: Heuristic.Euclidean,
  chebyshev: Heuristic.Chebyshev,
};

/** The name under which one of the tables above lists `code`. */
export function nameOf<Name extends string, Code>(table: Readonly<Record<Name, Code>>, code: Code): Name {
  return (Object.keys(table) as Name[]).find((name) => table[name] === code) as Name;
}
