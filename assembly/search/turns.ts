// A* with a price on turning. A state is a cell and the heading on it, and its arrival is the heading before.
import { DIRECTION_COUNT, NO_DIRECTION } from "../grid/direction";
import { strideOf } from "../grid/position";
import { Frontier } from "./frontier";
import { Trait } from "./policy";
import { offerLinks } from "./steps";

/** A unit without a heading may face any way. */
export function plantHeadings(frontier: Frontier, heading: i32): void {
  const cell = frontier.passability.cellOf(frontier.root);
  frontier.forgetGroups();
  for (let faced = 0; faced < DIRECTION_COUNT; faced++) {
    if (heading === NO_DIRECTION || heading === faced)
      frontier.plant(frontier.stateOf<Turning>(cell, faced), frontier.root);
  }
}

@unmanaged
export class Turning {
  @inline get traits(): Trait {
    return Trait.Aimed | Trait.Headed;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, _arrival: i32): void {
    const passability = frontier.passability;
    const heading = <i32>frontier.nodes.at(index).heading;
    if (passability.isHalt(cell)) offerLinks<Turning>(frontier, position, heading, cost, position);

    // A cell's first state is its cheapest, so no later one gains by turning there.
    const wanted = this.isFirstOn(frontier, cell, heading) ? u32.MAX_VALUE : 1 << heading;
    for (let rest = passability.allowedSteps(cell, false) & wanted; rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const next = passability.neighbour(cell, direction);
      const turning = direction === heading ? 0 : frontier.metric.turn;
      const through = cost + turning + frontier.metric.stepCost(frontier.terrain, direction, next);
      frontier.offer<Turning>(
        frontier.stateOf<Turning>(next, direction),
        position + strideOf(direction),
        through,
        heading,
        position,
      );
    }
  }

  @inline private isFirstOn(frontier: Frontier, cell: i32, heading: i32): bool {
    const first = frontier.firstStateOn(cell);
    for (let other = 0; other < DIRECTION_COUNT; other++) {
      if (other !== heading && frontier.marks.isClosed(first + other)) return false;
    }
    return true;
  }
}
