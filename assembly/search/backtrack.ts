// Follows a finished search back from the end of a route.
import { NO_DIRECTION } from "../grid/direction";
import { shifted, xOf, yOf } from "../grid/position";
import { Route } from "../path/route";
import { DiagonalRule } from "../protocol";
import { NO_NODE } from "../queue/nodes";
import { Frontier } from "./frontier";

/** Extends a route to the root of a search that moved cell by cell. The heading is `NO_DIRECTION` if its states have none. */
export function followSteps(route: Route, frontier: Frontier, endHeading: i32): void {
  const isHeaded = endHeading !== NO_DIRECTION;
  let heading = endHeading;
  while (true) {
    const cell = frontier.passability.cellOf(route.end);
    const state = isHeaded ? frontier.firstStateOn(cell) + heading : cell;
    const index = frontier.nodeAt(state);
    const arrival = index < 0 ? frontier.marks.get(state) : <i32>frontier.nodes.at(index).arrival;
    if (arrival !== NO_DIRECTION) {
      route.extendTo(shifted(route.end, isHeaded ? heading : arrival, -1));
      heading = arrival;
    } else if (index >= 0 && frontier.nodes.at(index).parent !== NO_NODE) {
      route.leapTo(frontier.nodes.at(index).parent);
    } else {
      return;
    }
  }
}

/** Extends a route to the root of a search that jumped. */
export function followJumps(route: Route, frontier: Frontier): void {
  const passability = frontier.passability;
  let node = frontier.nodes.at(frontier.nodeAt(passability.cellOf(route.end)));
  while (node.parent !== NO_NODE) {
    const parent = frontier.nodes.at(node.parent);
    if (<i32>node.arrival === NO_DIRECTION) {
      route.leapTo(parent.position);
    } else {
      const dx = abs<f64>(xOf(node.position) - xOf(parent.position));
      const dy = abs<f64>(yOf(node.position) - yOf(parent.position));
      const scanned = <i32>(passability.rule === DiagonalRule.Never ? dx : abs(dx - dy));
      route.extendTo(shifted(node.position, node.arrival, -scanned));
      route.extendTo(parent.position);
    }
    node = parent;
  }
}
