// The package's main entry. It does no work at import and needs nothing from Node.
export type { EditListener, GridEdit, OnEditOptions } from "./edits.js";
export { Grid } from "./grid.js";
export { Navigator } from "./navigator.js";
export type { PackedPaths } from "./packed-paths.js";
export { Path, type PathJson } from "./path.js";
export type {
  AlgorithmName,
  CostFunction,
  CostTable,
  DeserializeOptions,
  DiagonalName,
  EngineName,
  FindPathOptions,
  Frontier,
  GridOptions,
  HeuristicName,
  NavigatorOptions,
  PathStats,
  PathTrace,
  Point,
  PrepareOptions,
  Rect,
  StrategyName,
} from "./types.js";
export { useWasmModule } from "./wasm/instantiate.js";
