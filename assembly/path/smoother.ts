// Pulls a route straight. From each anchor it doubles its reach until a shortcut fails, then bisects, so the time
// is near linear in the route's length. Further passes, each from the other end, drop the corners that are left over.
import { Grid } from "../grid/grid";
import { xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { LINK } from "../protocol";
import { Route } from "./route";
import { lengthBetween, meanCostAlong } from "./sight";

/** Even, so that the points end up in their own order. */
const PASS_COUNT = 4;
/** How many points past the first hidden one are still tried. */
const LOOKAHEAD = 4;
/** Lets a shortcut that only ties with its stretch win, whatever the rounding. */
const TIE_SLACK = 1 + 1e-10;

@unmanaged
export class Smoother {
  private grid: Grid;
  private isWeighed: bool;
  /** Whether the points run from the goal to the start. */
  private isReversed: bool;
  private smoothed: List<u32>;
  private points: List<u32>;
  /** Of the segment that ends at each point. A running total would lose cheap cells after dear ones. */
  private costs: List<f64>;

  static create(owner: usize): Smoother {
    const smoother = create<Smoother>(owner);
    smoother.smoothed = create<List<u32>>(owner);
    smoother.points = create<List<u32>>(owner);
    smoother.costs = create<List<f64>>(owner);
    return smoother;
  }

  /** Each stretch between links is smoothed by itself. The result holds until the next call. */
  smooth(grid: Grid, route: Route): List<u32> {
    const smoothed = this.smoothed;
    this.grid = grid;
    this.isWeighed = !grid.terrain.isUniform;
    smoothed.length = 0;
    for (let first = 0; first < route.waypoints.length; first++) {
      if (first > 0) smoothed.push(LINK);
      first = route.listCells(this.points, first);
      this.smoothPoints();
      for (let i = 0; i < this.points.length; i++) smoothed.push(this.points.get(i));
    }
    return smoothed;
  }

  private smoothPoints(): void {
    const grid = this.grid;
    const points = this.points;
    if (points.length === 1) return;

    // No segment may touch a blocked start, so the first step out of one is set aside.
    const start = points.get(0);
    const isStartBlocked = !grid.passability.open.has(grid.passability.cellOf(start));
    points.reverse();
    if (isStartBlocked) points.length--;
    for (let pass = 0; pass < PASS_COUNT; pass++) {
      this.isReversed = pass % 2 === 0;
      this.pull();
      points.reverse();
    }
    if (isStartBlocked) {
      if (points.length > 1 && isStraightOn(points.get(points.length - 2), points.last, start)) points.length--;
      points.push(start);
    }
    points.reverse();
  }

  private pull(): void {
    const points = this.points;
    this.costs.length = 0;
    this.costs.push(0);
    for (let i = 1; i < points.length; i++) this.costs.push(this.costBetween(i - 1, i));

    // Kept points overwrite those behind the anchor.
    let keptCount = 1;
    for (let anchor = 0; anchor < points.length - 1; ) {
      anchor = this.farthestShortcut(anchor);
      const point = points.get(anchor);
      if (keptCount > 1 && isStraightOn(points.get(keptCount - 2), points.get(keptCount - 1), point)) keptCount--;
      points.set(keptCount++, point);
    }
    points.length = keptCount;
  }

  private farthestShortcut(anchor: i32): i32 {
    const last = this.points.length - 1;
    let reached = anchor + 1;
    let failed = last + 1;
    while (reached + 1 < failed) {
      const next = failed > last ? min(2 * reached - anchor, last) : (reached + failed) >> 1;
      if (this.isShortcut(anchor, next)) reached = next;
      else failed = next;
    }
    // Sight can come back beyond a point that is hidden.
    for (let next = min(reached + LOOKAHEAD, last); next > reached + 1; next--) {
      if (this.isShortcut(anchor, next)) return next;
    }
    return reached;
  }

  private isShortcut(from: i32, to: i32): bool {
    const direct = this.costBetween(from, to);
    if (!this.isWeighed || direct === Infinity) return direct < Infinity;
    let stretch: f64 = 0;
    for (let i = from + 1; i <= to; i++) stretch += this.costs.get(i);
    return direct <= stretch * TIE_SLACK;
  }

  private costBetween(from: i32, to: i32): f64 {
    const one = this.points.get(this.isReversed ? to : from);
    const other = this.points.get(this.isReversed ? from : to);
    return lengthBetween(one, other) * meanCostAlong(this.grid, one, other, this.isWeighed);
  }
}

/** Whether a route goes on in the same direction at `middle`. */
function isStraightOn(before: u32, middle: u32, after: u32): bool {
  const inX = <i64>(xOf(middle) - xOf(before));
  const inY = <i64>(yOf(middle) - yOf(before));
  const outX = <i64>(xOf(after) - xOf(middle));
  const outY = <i64>(yOf(after) - yOf(middle));
  return inX * outY === inY * outX && inX * outX + inY * outY > 0;
}
