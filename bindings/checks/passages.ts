// Checks barred steps and links.
import { MAX_LINKS } from "../../assembly/protocol.js";
import { directionOf, STRAIGHTS } from "../model/direction.js";
import type { Engine, Position } from "../model/engine.js";
import { columnOf, rowOf } from "../model/position.js";
import type { Point } from "../model/types.js";
import type { Bounds } from "./bounds.js";
import { isAddedCost, wrongAddedCost } from "./values.js";

/** The straight step that leads from one point to the other. */
export function toMove(from: Point, to: Point, bounds: Bounds): { source: Position; direction: number } {
  const source = bounds.position(from, "from");
  const target = bounds.position(to, "to");
  const direction = directionOf(columnOf(target) - columnOf(source), rowOf(target) - rowOf(source));
  if (STRAIGHTS.includes(direction)) return { source, direction };
  throw new RangeError(
    `from and to must be one straight step apart, but are ${from.x},${from.y} and ${to.x},${to.y}. ` +
      "A diagonal step follows from the straight ones",
  );
}

/** The two ends of a link. */
export function toLinkEnds(from: Point, to: Point, bounds: Bounds): { source: Position; target: Position } {
  const source = bounds.position(from, "from");
  const target = bounds.position(to, "to");
  if (source === target) throw new RangeError(`A link must join two cells, but from and to are both ${to.x},${to.y}`);
  return { source, target };
}

/** Throws unless the grid can take this link. */
export function checkNewLink(source: Position, target: Position, cost: number, engine: Engine): void {
  if (!isAddedCost(cost)) throw wrongAddedCost("cost", cost);
  if (engine.linkCount() >= MAX_LINKS && engine.linkCost(source, target) === Infinity) {
    throw new RangeError(`A grid holds up to ${MAX_LINKS} links, and this one is full. Remove one first`);
  }
}
