import { Frontier } from "./frontier";

/**
 * What makes the one best-first loop a particular algorithm. A policy has no state and is never built: code that is
 * generic over it calls `changetype<P>(0)`, and the compiler inlines the answers.
 */
export interface Policy {
  /** Whether nodes leave the queue in the order in which they came. */
  readonly isBreadthFirst: bool;
  /** Whether a node can be many steps from its parent. If so, expanded nodes are kept, to trace the route by. */
  readonly isJumping: bool;
  /** Whether an opposite frontier is coming to meet this one. */
  readonly isTwoWay: bool;
  /** Offers the frontier each successor of the node that it has just taken. */
  expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void;
}
