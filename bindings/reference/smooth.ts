// Replaces stretches of a cell-by-cell path with straight segments at any angle.
import { LINK } from "../../assembly/protocol.js";
import type { Position } from "../model/engine.js";
import { columnOf, distanceBetween, positionsAlong, rowOf, splitAtLinks } from "../model/position.js";
import { walkSegment } from "./geometry.js";
import type { Ground } from "./ground.js";

/** A segment may be dearer than its stretch by this share, so that rounding does not decide a tie. */
const COST_SLACK = 1e-9;

/** The ends of the segments that replace the path through `waypoints`. Links stay as they are. */
export function smoothPath(ground: Ground, waypoints: readonly Position[]): Position[] {
  return splitAtLinks(waypoints)
    .flatMap((leg) => [LINK, ...smoothLeg(ground, leg)])
    .slice(1);
}

function smoothLeg(ground: Ground, waypoints: readonly Position[]): Position[] {
  const path = positionsAlong(waypoints);
  const last = path.length - 1;
  const ends = [path[0]];
  let anchor = 0;
  while (anchor < last) {
    const from = path[anchor];
    const canReach = (index: number): boolean =>
      segmentCost(ground, from, path[index]) <= stretchCost(ground, path, anchor, index) * (1 + COST_SLACK);
    // Only the start can be blocked, and the step out of it is kept.
    anchor = ground.isOpen(columnOf(from), rowOf(from)) ? farReach(anchor, last, canReach) : anchor + 1;
    if (ends.length > 1 && goesStraightOn(ends[ends.length - 2], from, path[anchor])) ends.pop();
    ends.push(path[anchor]);
  }
  return ends;
}

/** An index in reach of `anchor` whose successor is not. Doubling, then bisecting, keeps the whole near linear. */
function farReach(anchor: number, last: number, canReach: (index: number) => boolean): number {
  let reached = anchor + 1;
  let missed: number | undefined;
  while (reached + 1 < (missed ?? last + 1)) {
    const probe = missed === undefined ? Math.min(anchor + 2 * (reached - anchor), last) : (reached + missed) >> 1;
    if (canReach(probe)) reached = probe;
    else missed = probe;
  }
  return reached;
}

/** The integral of the terrain's cost along a segment, or `Infinity` if it is blocked. */
function segmentCost(ground: Ground, from: Position, to: Position): number {
  let meanCost = 0;
  const isClear = walkSegment(ground, from, to, (cell, share) => {
    meanCost += share * ground.getCost(cell);
  });
  return isClear ? meanCost * distanceBetween(from, to) : Infinity;
}

/** The same integral along the path's own steps, each of which lies half in either of its cells. */
function stretchCost(ground: Ground, path: readonly Position[], first: number, last: number): number {
  const { cells } = ground;
  let cost = 0;
  for (let i = first; i < last; i++) {
    const meanCost = (ground.getCost(cells.cellAt(path[i])) + ground.getCost(cells.cellAt(path[i + 1]))) / 2;
    cost += meanCost * distanceBetween(path[i], path[i + 1]);
  }
  return cost;
}

function goesStraightOn(from: Position, via: Position, to: Position): boolean {
  const [inX, inY] = [columnOf(via) - columnOf(from), rowOf(via) - rowOf(from)];
  const [outX, outY] = [columnOf(to) - columnOf(via), rowOf(to) - rowOf(via)];
  return inX * outY === inY * outX && inX * outX + inY * outY > 0;
}
