// The codes that cross the WASM boundary. Both compilers read this file, so it holds only enums and plain constants.

/** How many of the two cells beside a diagonal step must be open. */
export enum DiagonalRule {
  BothOpen,
  OneOpen,
  Always,
  Never,
}

export enum Algorithm {
  Auto,
  AStar,
  Dijkstra,
  Bfs,
  Bidirectional,
  Jps,
  Hierarchical,
  /** Only ever reported: a navigator asks for it by its strategy. */
  DStarLite,
}

export enum Strategy {
  Auto,
  DStarLite,
  Replan,
  Local,
}

export enum Heuristic {
  Tightest,
  Octile,
  Manhattan,
  Euclidean,
  Chebyshev,
}

export const WORDS_PER_DOUBLE = 2;

/** The 32-bit words of a query, which starts on a double. Its goals, and then its avoided cells, come last. */
export enum QueryWord {
  Weight = 0,
  MaxCost = 2,
  Within = 4,
  TurnCost = 6,
  Algorithm = 8,
  Heuristic,
  Size,
  Heading,
  Nearest,
  Smooth,
  Trace,
  AvoidCount,
  GoalCount,
  /** The core's own. */
  Grid,
  Start,
  Goals,
}

export enum Outcome {
  NoPath,
  Reached,
  Nearest,
}

/** The 32-bit words of an answer, which starts on a double. */
export enum AnswerWord {
  Cost = 0,
  Outcome = 2,
  Algorithm,
  Expanded,
  /** If there is a path: its waypoints, then if asked for its smoothed ones and the four lists of its trace. */
  Lists,
}

/** The 32-bit words of a flood, each the address of a list. */
export enum FloodWord {
  Costs,
  Sources,
  Positions,
  Linked,
}

/** The 32-bit words of a list. */
export enum ListWord {
  Items,
  Length,
}

/** A position packs into 32 bits, as `y << COORDINATE_BITS | x`. */
export const COORDINATE_BITS = 16;
export const COORDINATE_MASK = 0xffff;

/** A path fits `maxCost` if it is over by less than this share, which covers all rounding. */
export const MAX_COST_TOLERANCE = 1e-6;

/** No cell packs to it, because no side is 65,536 long. */
export const NO_POSITION = -1;
/** Stands between a link's two ends in a list of positions. */
export const LINK = NO_POSITION;
/** In a list of indices, where there is no cell to point to. */
export const NO_INDEX = -1;
/** The heading of a unit that faces no way yet. The others are 0 to 7, clockwise from east with y down. */
export const NO_HEADING = 8;

/** In place of the share of a preparation that is done, if the terrain has changed since its first step. */
export const TERRAIN_CHANGED = -1;

export const MAX_UNIT_SIZE = 64;
export const MAX_LINKS = 65536;
