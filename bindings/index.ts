// The package's main entry. It does no work at import and needs nothing from Node.
export type { EditListener, GridEdit, OnEditOptions } from "./edits.js";
export { FlowField } from "./fields/flow-field.js";
export { MovementRange } from "./fields/movement-range.js";
export { Grid } from "./grid.js";
export { Navigator } from "./navigator.js";
export type { PackedPaths } from "./packed-paths.js";
export { Path, type PathJson } from "./path.js";
export { Search } from "./slicing/search.js";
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
} from "./types.js";
export { useWasmModule } from "./wasm/instantiate.js";
