// Where a search may end when one cell does not say it all, and how far off that is at least, links included.
import { BitSet } from "../grid/bit-set";
import { Bearings } from "../grid/landmarks";
import { xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { Beacons } from "./beacons";
import { Metric } from "./metric";
import { Query } from "./query";

/** Over more chunks of cells, gathering their landmark distances would cost more than it saves. */
const MOST_CHUNKS_WITH_BEARINGS = 64;

@unmanaged
export class Aim {
  /** The cells that end the search. */
  arrivals: BitSet;
  private query: Query;
  private metric: Metric;
  private goals: Beacons;
  /** The estimate from a goal to the farthest cell that counts as arrival. */
  private radius: f64;
  /** Of the links that would make the estimate inconsistent. No way through one is cheaper than `linkBound`. */
  private entrances: Beacons;
  private linkBound: f64;
  /** Whether no cell ends the search, which is after the one nearest a goal. */
  isRoaming: bool;
  private nearestSquared: f64;

  static create(metric: Metric, owner: usize): Aim {
    const aim = create<Aim>(owner);
    aim.metric = metric;
    aim.arrivals = BitSet.create(owner);
    aim.goals = Beacons.create(metric, owner);
    aim.entrances = Beacons.create(metric, owner);
    return aim;
  }

  get nearestGoal(): u32 {
    return this.goals.nearest;
  }

  /** The regions must have shown that some goal may be reached. */
  atGoals(query: Query): void {
    const passability = query.grid.passability;
    const range = query.squaredRange;
    this.clear(query, false);
    if (query.squaredDistanceFrom(query.start) <= range) {
      this.addGoal(query.start, 0);
      return;
    }
    for (let i = 0; i < query.goalCount; i++) {
      const goal = query.goals.get(i);
      if (range > 0 || passability.open.has(passability.cellOf(goal))) this.addGoal(goal, range);
    }
  }

  roam(query: Query): void {
    this.clear(query, true);
    this.goals.add(query.start);
    this.nearestSquared = Infinity;
  }

  /** Whether a cell is nearer a goal than any that a roaming search has come to. */
  isNearestYet(position: u32): bool {
    const squared = this.query.squaredDistanceFrom(position);
    if (squared >= this.nearestSquared) return false;
    this.nearestSquared = squared;
    return true;
  }

  /** Says whether they now cover all arrivals. */
  addTo(bearings: Bearings): bool {
    const passability = this.query.grid.passability;
    const chunks = this.arrivals.chunks;
    if (chunks.length === 0 || chunks.length > MOST_CHUNKS_WITH_BEARINGS) return false;
    for (let i = 0; i < chunks.length; i++) {
      const first = chunks.get(i);
      const cells = this.arrivals.chunkAt(first) & <u32>passability.open.word(first);
      for (let rest = cells; rest !== 0; rest &= rest - 1) bearings.addGoal(passability.positionAt(first + ctz(rest)));
    }
    return true;
  }

  /** Call once the bearings are set. */
  allowForLinks(bearings: Bearings): void {
    const passability = this.query.grid.passability;
    const links = this.query.grid.links.outgoing;
    this.entrances.clear(this.query.start);
    this.linkBound = Infinity;
    for (let link = 0; link < links.count; link++) {
      const from = links.nearEnd(link);
      const to = links.farEnd(link);
      if (!passability.open.has(passability.cellOf(from)) || !passability.open.has(passability.cellOf(to))) continue;
      const cost = this.metric.unitsOf(links.cost(link));
      const through = cost + this.estimateOnFoot(to, bearings);
      if (cost >= this.metric.estimate(from, to) && through >= this.estimateOnFoot(from, bearings)) continue;
      this.entrances.add(from);
      this.linkBound = min(this.linkBound, through);
    }
  }

  /** Only for an open cell. */
  estimate(position: u32, bearings: Bearings): f64 {
    const onFoot = this.estimateOnFoot(position, bearings);
    return onFoot <= this.linkBound ? onFoot : min(onFoot, this.linkBound + this.entrances.estimate(position));
  }

  @inline private estimateOnFoot(position: u32, bearings: Bearings): f64 {
    const direct = max<f64>(this.goals.estimate(position) - this.radius, 0);
    return bearings.isInUse ? max(direct, bearings.estimate(position)) : direct;
  }

  private clear(query: Query, isRoaming: bool): void {
    this.query = query;
    this.isRoaming = isRoaming;
    this.radius = 0;
    this.arrivals.reset(query.grid.passability.cellCount);
    this.goals.clear(query.start);
  }

  private addGoal(goal: u32, squaredRange: f64): void {
    const passability = this.query.grid.passability;
    const rows = <i32>sqrt(squaredRange);
    const x = xOf(goal);
    this.goals.add(goal);
    for (let y = max(yOf(goal) - rows, 0); y <= min(yOf(goal) + rows, passability.height - 1); y++) {
      const rise = abs(y - yOf(goal));
      const run = <i32>sqrt(squaredRange - <f64>rise * rise);
      const last = min(x + run, passability.width - 1);
      this.arrivals.addSpan(passability.cellAt(max(x - run, 0), y), passability.cellAt(last, y));
      this.radius = max(this.radius, this.metric.estimateOver(run, rise));
    }
  }
}
