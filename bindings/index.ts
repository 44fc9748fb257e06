// The package's main entry. It does no work at import and needs nothing from Node.

export { Grid } from "./grid.js";
export type {
  AlgorithmName,
  CancelSignal,
  CostFunction,
  CostTable,
  DeserializeOptions,
  DiagonalName,
  EngineName,
  FindPathAsyncOptions,
  FindPathOptions,
  FlowFieldOptions,
  Frontier,
  GridOptions,
  HeuristicName,
  Link,
  NavigatorOptions,
  PathQuery,
  PathStats,
  PathTrace,
  Point,
  PrepareOptions,
  Rect,
  StepOptions,
  StrategyName,
  UnitOptions,
} from "./model/types.js";
export { Navigator } from "./navigator.js";
export { FlowField } from "./results/flow-field.js";
export { MovementRange } from "./results/movement-range.js";
export type { PackedPaths } from "./results/packed-paths.js";
export { Path, type PathJson } from "./results/path.js";
export { Search } from "./slicing/search.js";
export type { EditListener, GridEdit, OnEditOptions } from "./state/edits.js";
export { useWasmModule } from "./wasm/instantiate.js";
