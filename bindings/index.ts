// The package's main entry. It does no work at import and needs nothing from Node.
export { Grid } from "./grid.js";
export { Path, type PathJson } from "./path.js";
export type {
  AlgorithmName,
  CostFunction,
  CostTable,
  DeserializeOptions,
  DiagonalName,
  EngineName,
  FindPathOptions,
  GridOptions,
  HeuristicName,
  PathStats,
  Point,
  Rect,
} from "./types.js";
