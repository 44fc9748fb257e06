// Bidirectional A*, after BAE* (Sadhukhan, 2013). A node's key is 2g + h(target) - h(root). Along any path the keys
// of the two sides add up to twice its cost, and neither side's keys fall. So once the two lowest keys add up to
// twice the best meeting, no path that is still open can be cheaper.
import { NO_NODE } from "../queue/nodes";
import { Frontier, Status } from "./frontier";
import { Trait } from "./policy";
import { offerSteps } from "./steps";

@unmanaged
export class Meeting {
  forward: Frontier;
  backward: Frontier;
  position: u32;
  /** Of the cheapest path found, or just above the limit while there is none. */
  private cost: f64;
  private hasMet: bool;

  begin(costLimit: f64): void {
    this.cost = costLimit;
    this.hasMet = false;
    this.forward.plantRoot();
    this.backward.plantRoot();
  }

  advance(budget: i32): Status {
    for (let left = budget; left > 0; left--) {
      const forwardKey = this.forward.lowestKey<TwoWay>();
      const backwardKey = this.backward.lowestKey<TwoWay>();
      if (forwardKey + backwardKey >= 2 * this.cost) return this.hasMet ? Status.Found : Status.NoPath;
      // The start goes first because it may be blocked, and then no backward step leads to it.
      const isForwardNext = this.forward.expanded === 0 || this.forward.waiting <= this.backward.waiting;
      const side = isForwardNext ? this.forward : this.backward;
      this.consider(side, isForwardNext ? this.backward : this.forward);
      side.advance<TwoWay>(1);
    }
    return Status.Paused;
  }

  /** The sides meet where one is about to expand a cell that the other has queued. */
  private consider(side: Frontier, opposite: Frontier): void {
    const node = side.nextNode;
    const other = opposite.nodeAt(side.passability.cellOf(node.position));
    if (other < 0 || node.cost + opposite.nodes.at(other).cost >= this.cost) return;
    this.cost = node.cost + opposite.nodes.at(other).cost;
    this.position = node.position;
    this.hasMet = true;
  }
}

@unmanaged
class TwoWay {
  @inline get traits(): Trait {
    return Trait.TwoWay;
  }

  @inline expand(frontier: Frontier, _index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    const steps = frontier.passability.allowedSteps(cell, frontier.isBackward);
    inline.always(offerSteps<TwoWay>(frontier, steps, cell, position, cost, NO_NODE));
  }
}
