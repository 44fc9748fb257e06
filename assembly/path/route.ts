// A route as its waypoints: the start, each turn and the goal, with `LINK` between the ends of each link.
import { NO_DIRECTION, signOf } from "../grid/direction";
import { Grid } from "../grid/grid";
import { positionOf, stepsBetween, strideOf, xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { LINK } from "../protocol";

@unmanaged
export class Route {
  waypoints: List<u32>;
  /** The step that leads to the last waypoint. */
  private heading: u32;

  static create(owner: usize): Route {
    const route = create<Route>(owner);
    route.waypoints = create<List<u32>>(changetype<usize>(route));
    return route;
  }

  beginAt(position: u32): void {
    this.waypoints.length = 0;
    this.waypoints.push(position);
    this.heading = 0;
  }

  reverse(): void {
    const waypoints = this.waypoints;
    waypoints.reverse();
    if (waypoints.length > 1) this.heading = headingOf(waypoints.get(waypoints.length - 2), this.end);
  }

  /** Goes on along another route, whose leg to the waypoint `first` passes this one's end. */
  append(other: Route, first: i32): void {
    for (let i = first; i < other.waypoints.length; i++) this.extendTo(other.waypoints.get(i));
  }

  /** The first waypoint that ends a leg through a cell, or 0 if no leg passes it. Only without links. */
  legThrough(position: u32): i32 {
    const waypoints = this.waypoints;
    for (let leg = 1; leg < waypoints.length; leg++) {
      const from = waypoints.get(leg - 1);
      const steps = stepsBetween(from, position);
      const isNearEnough = steps <= stepsBetween(from, waypoints.get(leg));
      if (isNearEnough && from + headingOf(from, waypoints.get(leg)) * steps === position) return leg;
    }
    return 0;
  }

  /** Becomes the rest of another route from one of its cells. False if it has no such cell. */
  copyFrom(other: Route, position: u32): bool {
    const leg = other.legThrough(position);
    if (leg === 0) return false;
    this.beginAt(position);
    this.append(other, leg);
    return true;
  }

  copy(other: Route): void {
    this.beginAt(other.waypoints.get(0));
    this.append(other, 1);
  }

  /** Lists the cells from one waypoint on, and returns the index after the last: the length, or that of a `LINK`. */
  listCells(cells: List<u32>, first: i32): i32 {
    let position = this.waypoints.get(first);
    cells.length = 0;
    cells.push(position);
    let leg = first + 1;
    for (; leg < this.waypoints.length && !this.isLinkAt(leg); leg++) {
      const end = this.waypoints.get(leg);
      const heading = headingOf(position, end);
      while (position !== end) {
        position += heading;
        cells.push(position);
      }
    }
    return leg;
  }

  /** A link keeps the heading. */
  countTurns(startHeading: i32): i32 {
    let turns = 0;
    let facing = startHeading === NO_DIRECTION ? 0 : strideOf(startHeading);
    for (let leg = 1; leg < this.waypoints.length; leg++) {
      if (this.isLinkAt(leg) || this.isLinkAt(leg - 1)) continue;
      const heading = headingOf(this.waypoints.get(leg - 1), this.waypoints.get(leg));
      turns += i32(facing !== 0 && facing !== heading);
      facing = heading;
    }
    return turns;
  }

  /** From the costs as they were set, not as the search rounded them. Cells of one cost are multiplied, not added. */
  costOn(grid: Grid): f64 {
    const terrain = grid.terrain;
    if (terrain.isUniform && terrain.isRoundingFree && !grid.hasLinks) return terrain.cheapest * this.lengthOn(grid);
    let total: f64 = 0;
    let stretchCost = terrain.cheapest;
    let straights = 0;
    let diagonals = 0;
    for (let leg = 1; leg < this.waypoints.length; leg++) {
      let position = this.waypoints.get(leg - 1);
      if (this.isLinkAt(leg)) {
        total += grid.links.outgoing.costBetween(position, this.waypoints.get(++leg));
        continue;
      }
      const end = this.waypoints.get(leg);
      const isSlanted = xOf(position) !== xOf(end) && yOf(position) !== yOf(end);
      const heading = headingOf(position, end);
      while (position !== end) {
        position += heading;
        const cost = terrain.exactCost(grid.passability.cellOf(position));
        if (cost !== stretchCost) {
          total += stretchCost * (straights + diagonals * grid.diagonalCost);
          stretchCost = cost;
          straights = 0;
          diagonals = 0;
        }
        diagonals += i32(isSlanted);
        straights += i32(!isSlanted);
      }
    }
    return total + stretchCost * (straights + diagonals * grid.diagonalCost);
  }

  /** Only without links. */
  private lengthOn(grid: Grid): f64 {
    let straights: f64 = 0;
    let diagonals: f64 = 0;
    for (let leg = 1; leg < this.waypoints.length; leg++) {
      const from = this.waypoints.get(leg - 1);
      const to = this.waypoints.get(leg);
      const dx = abs<f64>(xOf(to) - xOf(from));
      const dy = abs<f64>(yOf(to) - yOf(from));
      straights += abs(dx - dy);
      diagonals += min(dx, dy);
    }
    return straights + diagonals * grid.diagonalCost;
  }

  @inline get end(): u32 {
    return this.waypoints.last;
  }

  /** `position` lies in one of the eight directions from the end, or is the end. */
  @inline extendTo(position: u32): void {
    // Without branches, since turns are hard to predict.
    const waypoints = this.waypoints;
    const heading = inline.always(headingOf(waypoints.last, position));
    const isTurn = i32(heading !== 0) & i32(heading !== this.heading);
    waypoints.reserve();
    waypoints.length += isTurn;
    waypoints.set(waypoints.length - 1, position);
    this.heading ^= (this.heading ^ heading) & -isTurn;
  }

  /** By a link. */
  leapTo(position: u32): void {
    this.waypoints.push(LINK);
    this.waypoints.push(position);
    this.heading = 0;
  }

  @inline private isLinkAt(index: i32): bool {
    return this.waypoints.get(index) === <u32>LINK;
  }
}

/** What one step towards `to` adds to a position. */
function headingOf(from: u32, to: u32): u32 {
  return positionOf(0, signOf(yOf(to) - yOf(from))) + signOf(xOf(to) - xOf(from));
}
