// One query from its arguments to its route: it picks the algorithm, runs it slice by slice and checks the result.
import { Grid } from "../grid/grid";
import { Connection } from "../grid/regions";
import { create } from "../memory/allocator";
import { Route } from "../path/route";
import { Algorithm, Heuristic, MAX_COST_TOLERANCE, Status } from "../protocol";
import { Frontier } from "./frontier";
import { Jumping } from "./jumps";
import { Metric, STRAIGHT_UNITS } from "./metric";
import { BestFirst, BreadthFirst } from "./steps";
import { Meeting } from "./two-way";

/** A greater weight changes next to nothing, and would drown the costs in the keys. */
const MAX_WEIGHT: f64 = 1e6;
/** How many of the queue's buckets one step of typical cost spans. */
const BUCKETS_PER_STEP: f64 = 256;
const BUCKETS_PER_JUMPED_STEP: f64 = 16;

@unmanaged
export class Search {
  /** These five are the report, as `ReportWord` lays it out. */
  cost: f64;
  algorithm: Algorithm;
  expanded: i32;
  waypointsAddress: usize;
  waypointCount: i32;

  private grid: Grid;
  private start: u32;
  private goal: u32;
  private maxCost: f64;
  private isInDoubt: bool;
  private metric: Metric;
  private forward: Frontier;
  private meeting: Meeting;
  private route: Route;

  static create(owner: usize): Search {
    const search = create<Search>(owner);
    const self = changetype<usize>(search);
    search.metric = create<Metric>(self);
    search.forward = Frontier.create(search.metric, self);
    search.meeting = create<Meeting>(self);
    search.meeting.forward = search.forward;
    search.meeting.backward = Frontier.create(search.metric, self);
    search.meeting.backward.isBackward = true;
    search.route = Route.create(self);
    return search;
  }

  /** Sets the ends of the query, and says what the regions know of them. */
  aim(grid: Grid, start: u32, goal: u32): Connection {
    this.grid = grid;
    this.start = start;
    this.goal = goal;
    const connection = this.connection;
    this.isInDoubt = connection === Connection.Doubtful;
    return connection;
  }

  /** Call `aim` first. The caller has refused options that do not suit the grid. */
  begin(algorithm: Algorithm, heuristic: Heuristic, weight: f64, maxCost: f64): void {
    const metric = this.metric;
    metric.adapt(this.grid);
    const fastest = metric.isUniform ? Algorithm.Jps : Algorithm.AStar;
    this.algorithm = algorithm === Algorithm.Auto ? fastest : algorithm;
    this.maxCost = maxCost * (1 + MAX_COST_TOLERANCE);
    this.expanded = 0;
    if (algorithm === Algorithm.Bfs) metric.diagonal = metric.straight;
    else if (algorithm !== Algorithm.Dijkstra) metric.estimateBy(heuristic, this.grid.passability.rule);
    this.plant(min(weight, MAX_WEIGHT));
  }

  /** Expands up to `budget` nodes. Once it has found a path, the report is filled. */
  resume(budget: i32): Status {
    const status = this.advance(budget);
    if (status === Status.Paused) return this.isInDoubt ? this.weighDoubt(budget) : status;

    this.expanded += this.forward.expanded;
    if (this.algorithm === Algorithm.Bidirectional) this.expanded += this.meeting.backward.expanded;
    if (status === Status.Found) {
      this.report();
      if (this.cost <= this.maxCost) return Status.Found;
    }
    if (!this.forward.isExact && (status === Status.Found || this.forward.hasGivenUp)) {
      this.plant(1);
      return Status.Paused;
    }
    // Only a search without a limit has seen enough to pay for a flood.
    if (this.isInDoubt && this.maxCost === Infinity) {
      const isFromGoal = this.algorithm === Algorithm.Bidirectional && this.meeting.backward.waiting === 0;
      if (isFromGoal) this.grid.regions.settle(this.grid.passability.cellOf(this.goal));
      else this.grid.regions.settleAround(this.grid.passability.cellOf(this.start));
    }
    return Status.NoPath;
  }

  private get connection(): Connection {
    if (this.start === this.goal) return Connection.Certain;
    const passability = this.grid.passability;
    const goal = passability.cellOf(this.goal);
    if (!passability.open.has(goal)) return Connection.None;
    return this.grid.regions.connection(passability.cellOf(this.start), goal);
  }

  private plant(weight: f64): void {
    const forward = this.forward;
    const unitsPerCost = STRAIGHT_UNITS * this.metric.perCost;
    const isJumping = this.algorithm === Algorithm.Jps;
    const bucketWidth = isJumping
      ? STRAIGHT_UNITS / BUCKETS_PER_JUMPED_STEP
      : (this.grid.terrain.typicalCost * unitsPerCost) / BUCKETS_PER_STEP;
    // The search rounds each step, so it looks a little past the limit. The route's true cost decides.
    const limit = this.maxCost * (1 + MAX_COST_TOLERANCE) * unitsPerCost + 1;

    forward.reset(this.grid, this.start, this.goal, weight, bucketWidth);
    if (this.algorithm === Algorithm.Bidirectional) {
      this.meeting.backward.reset(this.grid, this.goal, this.start, weight, bucketWidth);
      this.meeting.begin(limit);
      return;
    }
    forward.keyLimit = min(limit * weight, f64.MAX_VALUE);
    if (isJumping) forward.plant<Jumping>();
    else if (this.algorithm === Algorithm.Bfs) forward.plant<BreadthFirst>();
    else forward.plant<BestFirst>();
  }

  private advance(budget: i32): Status {
    switch (this.algorithm) {
      case Algorithm.Jps:
        return this.forward.advance<Jumping>(budget);
      case Algorithm.Bfs:
        return this.forward.advance<BreadthFirst>(budget);
      case Algorithm.Bidirectional:
        return this.meeting.advance(budget);
      default:
        return this.forward.advance<BestFirst>(budget);
    }
  }

  /** A long search for a goal that an edit may have cut off can end early, once its region is settled. */
  private weighDoubt(expansions: i32): Status {
    this.grid.regions.chargeDoubt(this.grid.passability.cellOf(this.goal), expansions);
    return this.aim(this.grid, this.start, this.goal) === Connection.None ? Status.NoPath : Status.Paused;
  }

  private report(): void {
    const route = this.route;
    const isTwoWay = this.algorithm === Algorithm.Bidirectional;
    route.beginAt(isTwoWay ? this.meeting.position : this.goal);
    if (this.algorithm === Algorithm.Jps) route.followJumps(this.forward);
    else route.followSteps(this.forward);
    route.reverse();
    if (isTwoWay) route.followSteps(this.meeting.backward);
    this.cost = route.costOn(this.grid);
    this.waypointsAddress = route.waypoints.items.addressOf(0);
    this.waypointCount = route.waypoints.length;
  }
}
