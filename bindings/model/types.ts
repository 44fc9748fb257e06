// The public types that are plain data.

/** A cell. Both coordinates are integers. */
export interface Point {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/** A rectangle of cells, given by its top-left cell and its size. */
export interface Rect extends Point {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** How many of the two cells beside a diagonal step must be open, or `"never"` for four directions. */
export type DiagonalName = "both-open" | "one-open" | "always" | "never";

/** A search algorithm. `"auto"` picks the fastest exact one for the grid. `"hierarchical"` is not exact. */
export type AlgorithmName = "auto" | "astar" | "dijkstra" | "bfs" | "bidirectional" | "jps" | "hierarchical";

/** How a navigator keeps up with edits. All but `"local"` are exact, and only `"replan"` is independent of history. */
export type StrategyName = "auto" | "dstar-lite" | "replan" | "local";

/** An estimate of the distance left, always scaled by the cheapest cell. */
export type HeuristicName = "octile" | "manhattan" | "euclidean" | "chebyshev";

/** The WebAssembly core, or the plain TypeScript engine that checks it and stands in for it. */
export type EngineName = "wasm" | "reference";

/** Gives a cell's cost: 0.01 to 65,535, or `Infinity` for a wall. `x` and `y` include the grid's origin. */
export type CostFunction<Value> = (value: Value, x: number, y: number) => number;

/** The cost of each value in a map. A value that is not listed is a wall. */
export type CostTable = Readonly<Record<string | number, number>> | readonly number[];

/** The options of `Grid.deserialize`. */
export interface DeserializeOptions {
  /** Default `"auto"`: WebAssembly, or the reference engine where WebAssembly cannot compile. */
  readonly engine?: EngineName | "auto" | undefined;
}

/** The options for making a grid from cells of type `Value`. */
export interface GridOptions<Value = number> extends DeserializeOptions {
  /** Gives each cell its cost: a function `(value, x, y) => cost`, or a table in which an unlisted value is a wall. */
  readonly cost?: CostFunction<Value> | CostTable | undefined;
  /** When a diagonal step is allowed. Default `"both-open"`, which never cuts a corner. */
  readonly diagonal?: DiagonalName | undefined;
  /** The length of a diagonal step, from 1 to 2. Default √2. */
  readonly diagonalCost?: number | undefined;
  /** The coordinates of the top-left cell, which may be negative. Default `{ x: 0, y: 0 }`. */
  readonly origin?: Point | undefined;
}

/** A one-way move between any two cells, such as a portal or a stair. */
export interface Link {
  /** The cell that it leaves. */
  readonly from: Point;
  /** The cell that it enters. */
  readonly to: Point;
  /** All that taking it costs. */
  readonly cost: number;
}

/** The options of `Grid.connected` and `Grid.reachable`, which say where a unit fits. */
export interface UnitOptions {
  /** The side of a square unit, from 1, the default, to 64. Its position is its top-left cell. */
  readonly size?: number | undefined;
  /** Cells that are walls for this call alone. Those that the unit covers at its start are ignored. */
  readonly avoid?: readonly Point[] | undefined;
}

/** The options of `Grid.flowField`. */
export interface FlowFieldOptions extends UnitOptions {
  /** Cells that are blocked for this field alone. Like any blocked cell, each still has a way out. */
  readonly avoid?: readonly Point[] | undefined;
  /** Cells that cost more than this have no way. Default `Infinity`. */
  readonly maxCost?: number | undefined;
}

/** The options of `Grid.findPath`. */
export interface FindPathOptions extends UnitOptions {
  /** Default `"auto"`: the fastest exact one. A named one throws if it cannot honour the grid or another option. */
  readonly algorithm?: AlgorithmName | undefined;
  /** Default: the tightest that is admissible. One that overestimates on the grid is refused. */
  readonly heuristic?: HeuristicName | undefined;
  /**
   * Trades cost for speed: the path costs at most this many times the cheapest, except under `"hierarchical"` or the
   * `"local"` strategy. At least 1, the default.
   */
  readonly weight?: number | undefined;
  /** Paths that cost more than this do not count, so the result may be `null`. Default `Infinity`. */
  readonly maxCost?: number | undefined;
  /** Makes `waypoints` straight segments at any angle. `points` and `cost` stay as they are. Default `false`. */
  readonly smooth?: boolean | undefined;
  /** Records the cells that the search looked at in `path.trace`. Default `false`. */
  readonly trace?: boolean | undefined;
  /** If no goal can be reached, goes to the reachable cell nearest one, and sets `reached` false. Default `false`. */
  readonly nearest?: boolean | undefined;
  /** Any cell within this straight-line distance of a goal counts as arrival. Default 0. */
  readonly within?: number | undefined;
  /** Added once for each change of direction, whatever the angle. From 0, the default, to 1e9. */
  readonly turnCost?: number | undefined;
  /** The step that the unit faces at the start, such as `{ x: 1, y: 0 }`. Without it, the first step is no turn. */
  readonly heading?: Point | undefined;
}

/** One query of `Grid.findPaths`. */
export interface PathQuery extends FindPathOptions {
  /** Where the path begins. */
  readonly start: Point;
  /** Where it ends, or a list to take the cheapest from. */
  readonly goal: Point | readonly Point[];
}

/** What is read of an `AbortSignal`. */
export interface CancelSignal {
  /** Whether to give up. */
  readonly aborted: boolean;
  /** What to reject with. */
  readonly reason?: unknown;
}

/** The options of `Grid.findPathAsync`. */
export interface FindPathAsyncOptions extends FindPathOptions {
  /** An `AbortSignal`, which stops the search and rejects its promise with the signal's reason. */
  readonly signal?: CancelSignal | undefined;
}

/** The budget of `Search.step`. With both limits, the step ends at the first that it meets. */
export interface StepOptions {
  /** How long to search. Default 2, or no limit if `expansions` is given. */
  readonly milliseconds?: number | undefined;
  /** How many nodes to expand. Default: no limit. */
  readonly expansions?: number | undefined;
}

/** The options of `Grid.createNavigator`. */
export interface NavigatorOptions extends FindPathOptions {
  /** Default `"auto"`: the fastest exact one. `"dstar-lite"` takes no named `algorithm`. */
  readonly strategy?: StrategyName | undefined;
}

/** The cells that one direction of a search looked at. */
export interface Frontier {
  /** The cells it expanded, in order. */
  readonly expanded: Point[];
  /** The cells still queued when it ended, the next first. */
  readonly open: Point[];
}

/** The cells that a search looked at. */
export interface PathTrace {
  /** The search from the start. */
  readonly forward: Frontier;
  /** The search from the goal. Its lists are empty if none ran. */
  readonly backward: Frontier;
}

/** How a path was found. */
export interface PathStats {
  /** The algorithm that ran. */
  readonly algorithm: Exclude<AlgorithmName, "auto"> | "dstar-lite";
  /** How many nodes it expanded. */
  readonly expanded: number;
}

/** The options of `Grid.prepare`. */
export interface PrepareOptions {
  /** The most that the data may keep: 32 bytes a cell, or 16 if that is all that fits. Less throws. Default: no limit. */
  readonly maxBytes?: number | undefined;
  /** Called after each step with the share that is done, the last time with 1. Throw from it to give up. */
  readonly onProgress?: ((done: number) => void) | undefined;
}
