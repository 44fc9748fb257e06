export enum Kind {
  /** Nodes are one step from their parents, and go back to the pool once expanded. */
  Stepping,
  /** Stepping, with nodes leaving the queue in the order in which they came. */
  BreadthFirst,
  /** Stepping, with an opposite frontier coming to meet this one. */
  TwoWay,
  /** Stepping, with the frontier's guide to sharpen the estimate. */
  Guided,
  /** Nodes can be far from their parents, and are kept to trace the route by. */
  Jumping,
}

/**
 * What makes the one best-first loop a particular algorithm. A policy has no state and is never built: code that is
 * generic over it calls `changetype<P>(0)`, and the compiler inlines the answers.
 */
export interface Policy<Frontier> {
  readonly kind: Kind;
  /** Offers the frontier each successor of the node that it has just taken. */
  expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void;
}
