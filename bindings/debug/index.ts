// Ways to see what a search did, and to test a heuristic. Nothing here needs Node.

export type { Pixels } from "./canvas.js";
export {
  checkHeuristic,
  type Findings,
  type HeuristicCheckOptions,
  type HeuristicReport,
  type InconsistentStep,
  type Overestimate,
} from "./check-heuristic.js";
export type { HeuristicFunction } from "./estimates.js";
export { type PixelOptions, toPixels } from "./pixels.js";
export { toText } from "./text.js";
