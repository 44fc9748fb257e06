/** The ways in which a policy can bend the loop. With none, it is A* from cell to cell towards one target. */
export enum Trait {
  None = 0,
  /** Nodes can be far from their parents, and are kept to trace the route by. Others go back to the pool. */
  Jumps = 1,
  /** Nodes leave the queue bucket by bucket, unsorted. No move may cost less than a bucket is wide. */
  Unsorted = 2,
  /** An opposite frontier comes to meet this one. */
  TwoWay = 4,
  /** The frontier's guide sharpens the estimate. */
  Guided = 8,
  /** The frontier's aim gives the estimate and says which cells end the search. Links may be followed. */
  Aimed = 16,
  /** A state is a cell and a heading. */
  Headed = 32,
}

/**
 * What makes the one best-first loop a particular algorithm. A policy has no state and is never built: code that is
 * generic over it calls `changetype<P>(0)`, and the compiler inlines the answers.
 */
export interface Policy<Frontier> {
  readonly traits: Trait;
  /** Offers the frontier each successor of the node that it has just taken. */
  expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void;
}
