// The heart of Dijkstra's algorithm and of A*: offer states at a cost, and close the cheapest.
import { MAX_COST_TOLERANCE, NO_INDEX } from "../../assembly/protocol.js";
import { MinHeap } from "./heap.js";
import type { Ledger } from "./ledger.js";

export class Frontier {
  readonly #open = new MinHeap();
  readonly #costLimit: number;
  readonly #estimate: (state: number) => number;

  constructor(
    readonly ledger: Ledger,
    maxCost: number,
    estimate: (state: number) => number = () => 0,
  ) {
    this.#costLimit = maxCost * (1 + MAX_COST_TOLERANCE);
    this.#estimate = estimate;
  }

  addRoot(state: number): void {
    this.#reach(state, NO_INDEX, 0, false);
  }

  /** Notes a move from a closed state, if it is the cheapest way yet. One of infinite cost is no move. */
  offer(parent: number, state: number, moveCost: number, isLink: boolean): void {
    const { cost, seen, closed, stamp } = this.ledger;
    const total = cost[parent] + moveCost;
    if (total === Infinity || total > this.#costLimit || closed[state] === stamp) return;
    if (seen[state] !== stamp || total < cost[state]) this.#reach(state, parent, total, isLink);
  }

  /** Closes and returns the most promising open state, or `NO_INDEX` if there is none. */
  closeNext(): number {
    const { closed, stamp } = this.ledger;
    while (!this.#open.isEmpty) {
      const state = this.#open.pop();
      // The heap can hold a state more than once.
      if (closed[state] === stamp) continue;
      closed[state] = stamp;
      return state;
    }
    return NO_INDEX;
  }

  #reach(state: number, parent: number, cost: number, isLink: boolean): void {
    const { ledger } = this;
    ledger.seen[state] = ledger.stamp;
    ledger.cost[state] = cost;
    ledger.parent[state] = parent;
    ledger.isLinked[state] = isLink ? 1 : 0;
    this.#open.push(state, cost + this.#estimate(state));
  }
}
