// The regions that a query's start may reach. No cell outside them can be reached, though some inside may not be.
import { BitSet } from "../grid/bit-set";
import { READ_AHEAD } from "../grid/bitboard";
import { EAST, stepX, WEST } from "../grid/direction";
import { Grid } from "../grid/grid";
import { xOf, yOf } from "../grid/position";
import { Connection } from "../grid/regions";
import { create } from "../memory/allocator";
import { Query } from "./query";

@unmanaged
export class Reach {
  private grid: Grid;
  private regions: BitSet;
  private isDoubtful: bool;

  static create(owner: usize): Reach {
    const reach = create<Reach>(owner);
    reach.regions = BitSet.create(owner);
    return reach;
  }

  /** What the regions know of a query. They know nothing of barriers, and little of links. */
  connection(query: Query): Connection {
    if (query.isDirect) return query.connection;
    const range = query.squaredRange;
    if (query.squaredDistanceFrom(query.start) <= range) return Connection.Certain;
    this.gather(query);
    for (let i = 0; i < query.goalCount; i++) {
      if (this.squaredDistanceTo(query.goals.get(i), range) > range) continue;
      return this.isDoubtful ? Connection.Doubtful : Connection.Certain;
    }
    return Connection.None;
  }

  /** From the goals to the nearest cell in reach, which may be the start. */
  squaredGap(query: Query): f64 {
    this.gather(query);
    let gap = query.squaredDistanceFrom(query.start);
    for (let i = 0; i < query.goalCount; i++) gap = min(gap, this.squaredDistanceTo(query.goals.get(i), gap));
    return gap;
  }

  /** Ends the doubt of every region in reach. */
  settle(query: Query): void {
    const grid = query.grid;
    const links = grid.links.outgoing;
    grid.regions.settleAround(grid.passability.cellOf(query.start));
    for (let link = 0; link < links.count; link++) {
      const exit = grid.passability.cellOf(links.farEnd(link));
      if (grid.passability.open.has(exit)) grid.regions.settle(exit);
    }
  }

  /** Once the unit can come to one link, it is taken to come to all. */
  private gather(query: Query): void {
    const grid = query.grid;
    const passability = grid.passability;
    const start = passability.cellOf(query.start);
    this.grid = grid;
    this.isDoubtful = false;
    this.regions.reset(grid.regions.regionLimit);
    this.add(start);
    const stepsOut = passability.open.has(start) ? 0 : passability.legalSteps(start);
    for (let rest = stepsOut; rest !== 0; rest &= rest - 1) this.add(passability.neighbour(start, ctz(rest)));

    const links = grid.links.outgoing;
    let isLinked = links.isAt(links.firstAt(query.start), query.start);
    for (let link = 0; link < links.count && !isLinked; link++) {
      isLinked = this.holds(passability.cellOf(links.nearEnd(link)));
    }
    for (let link = 0; link < links.count && isLinked; link++) this.add(passability.cellOf(links.farEnd(link)));
  }

  private add(cell: i32): void {
    if (!this.grid.passability.open.has(cell)) return;
    const region = this.grid.regions.regionOf(cell);
    this.regions.addSpan(region, region);
    if (this.grid.regions.isDoubtful(region)) this.isDoubtful = true;
  }

  private holds(cell: i32): bool {
    return this.grid.passability.open.has(cell) && this.regions.has(this.grid.regions.regionOf(cell));
  }

  /** To the nearest cell in reach, or Infinity if that is beyond `limit`. It looks row by row, outwards. */
  private squaredDistanceTo(goal: u32, limit: f64): f64 {
    const x = xOf(goal);
    const y = yOf(goal);
    const height = this.grid.passability.height;
    let best: f64 = Infinity;
    for (let rows = 0; rows <= max(y, height - 1 - y); rows++) {
      const rise = <f64>rows * rows;
      if (rise > min(best, limit)) break;
      const most = <i32>sqrt(min(best, limit) - rise);
      let run: f64 = Infinity;
      if (rows <= y) run = this.runInRow(x, y - rows, most);
      if (rows > 0 && y + rows < height) run = min(run, this.runInRow(x, y + rows, most));
      best = min(best, rise + run * run);
    }
    return best;
  }

  private runInRow(x: i32, y: i32, most: i32): f64 {
    const eastward = this.runAlong(EAST, x, y, min(most, this.grid.passability.width - 1 - x));
    return min(eastward, this.runAlong(WEST, x, y, min(most, x)));
  }

  /** The steps to the first cell in reach, or Infinity if they are more than `most`. */
  private runAlong(direction: i32, x: i32, y: i32, most: i32): f64 {
    const passability = this.grid.passability;
    const lane = passability.lane(direction);
    for (let steps = 0; steps <= most; ) {
      const cells = lane.open.ahead(lane.bitAt(x, y) + steps);
      const isOpen = (cells & 1) !== 0;
      if (isOpen && this.holds(passability.cellAt(x + steps * stepX(direction), y))) return steps;
      steps += min(<i32>ctz(isOpen ? ~cells : cells), READ_AHEAD);
    }
    return Infinity;
  }
}
