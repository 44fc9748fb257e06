// Runs the best-first loop for a query: it picks the policy, drives it slice by slice, and checks the route.
import { Guide } from "../grid/guide";
import { Landmarks } from "../grid/landmarks";
import { Connection } from "../grid/regions";
import { create } from "../memory/allocator";
import { Route } from "../path/route";
import { Algorithm, Heuristic, MAX_COST_TOLERANCE } from "../protocol";
import { FRONTIER_BYTES, Frontier, NO_TARGET, Status } from "./frontier";
import { Jumping, LONG_SPAN } from "./jumps";
import { Metric } from "./metric";
import { Kind, Policy } from "./policy";
import { Query } from "./query";
import { Report } from "./report";
import { BestFirst, BreadthFirst, Charting, Guided } from "./steps";
import { Meeting } from "./two-way";

/** Each slice is a new call, which lets the host swap in optimised code during a long first search. */
export const SLICE_EXPANSIONS = 4096;
/** How many of the queue's buckets one step of typical cost spans. */
export const BUCKETS_PER_STEP = 256;
const BUCKETS_PER_JUMPED_STEP = 8;
/** At constant addresses, which the compiler folds into the loops. */
const FORWARD = memory.data(FRONTIER_BYTES, sizeof<v128>());
const BACKWARD = memory.data(FRONTIER_BYTES, sizeof<v128>());

@unmanaged
export class Search {
  report: Report;
  route: Route;
  metric: Metric;
  private meeting: Meeting;
  private query: Query;
  private isInDoubt: bool;

  static create(owner: usize): Search {
    const search = create<Search>(owner);
    search.route = Route.create(owner);
    search.report = Report.create(search.route.waypoints, owner);
    search.metric = create<Metric>(owner);
    search.forward.initialize(false);
    search.backward.initialize(true);
    search.meeting = create<Meeting>(owner);
    search.meeting.forward = search.forward;
    search.meeting.backward = search.backward;
    return search;
  }

  @inline get forward(): Frontier {
    return changetype<Frontier>(FORWARD);
  }

  @inline private get backward(): Frontier {
    return changetype<Frontier>(BACKWARD);
  }

  /** Says whether there is a path, and if so leaves it in `route`. A guide is used only by A*. */
  solve(query: Query, guide: Guide | null): bool {
    if (!this.begin(query)) return false;
    const isChoiceOpen = query.algorithm === Algorithm.Auto || query.algorithm === Algorithm.Hierarchical;
    const fastest = this.metric.isUniform ? Algorithm.Jps : Algorithm.AStar;
    this.report.algorithm = isChoiceOpen ? fastest : query.algorithm;
    if (this.attempt(query.weight, guide)) return true;

    // A weighted search that gave up, or whose route is too dear, has not shown that there is no path.
    const isInconclusive = query.weight > 1 && (this.forward.hasGivenUp || query.maxCost < Infinity);
    if (isInconclusive && this.attempt(1, guide)) return true;
    // Only a search without a limit has seen enough to pay for a flood.
    if (this.isInDoubt && query.maxCost === Infinity) this.settleDoubt();
    return false;
  }

  /** Sets the metric for a query. False if the regions show that there is no path. */
  begin(query: Query): bool {
    const connection = query.connection;
    if (connection === Connection.None) return false;
    this.query = query;
    this.isInDoubt = connection === Connection.Doubtful;
    const metric = this.metric;
    metric.adapt(query.grid);
    if (query.algorithm === Algorithm.Bfs) metric.diagonal = metric.straight;
    else if (query.algorithm !== Algorithm.Dijkstra) metric.estimateBy(query.heuristic, query.grid.passability.rule);
    return true;
  }

  /** Runs one policy from the start, and says whether it came to the goal. */
  pursue<P extends Policy<Frontier>>(weight: f64): bool {
    const forward = this.forward;
    const bucketsPerStep = changetype<P>(0).kind === Kind.Jumping ? BUCKETS_PER_JUMPED_STEP : BUCKETS_PER_STEP;
    this.reset(forward, this.query.start, this.query.goal, weight, bucketsPerStep);
    forward.keyLimit = min(this.costLimit * weight, f64.MAX_VALUE);
    if (this.query.grid.isPrepared) this.takeBearings();
    if (changetype<P>(0).kind === Kind.Jumping && forward.span >= LONG_SPAN)
      forward.jumps = this.query.grid.passability.ensureJumps();
    forward.plant<P>();
    let status = forward.advance<P>(SLICE_EXPANSIONS);
    while (status === Status.Paused && this.mayGoOn()) status = forward.advance<P>(SLICE_EXPANSIONS);
    this.tally(forward);
    return status === Status.Found;
  }

  /** Takes the route of a search that moved cell by cell, and says whether it is cheap enough. */
  concludeSteps(): bool {
    this.route.beginAt(this.query.goal);
    this.route.followSteps(this.forward);
    this.route.reverse();
    return this.appraise(this.query);
  }

  /** Reports the cost of `route`, and says whether it is cheap enough. */
  appraise(query: Query): bool {
    this.report.cost = this.route.costOn(query.grid);
    return this.report.cost <= query.maxCost;
  }

  /** Fills a guide out to `radius`, or until it takes about `maxBytes`. */
  chart(query: Query, guide: Guide, radius: f64, maxBytes: i64): void {
    const backward = this.backward;
    this.query = query;
    this.metric.adapt(query.grid);
    guide.beginCharting(query.grid.passability, query.grid.terrainVersion);
    this.reset(backward, query.goal, NO_TARGET, 1, BUCKETS_PER_STEP);
    backward.guide = guide;
    backward.keyLimit = radius;
    backward.plant<Charting>();
    let status = Status.Paused;
    while (status === Status.Paused && <i64>guide.bytes < maxBytes)
      status = backward.advance<Charting>(SLICE_EXPANSIONS);
    guide.radius = floor(min(backward.lowestKey<Charting>(), radius));
    this.tally(backward);
  }

  /** Searches round each step, so they look a little past the limit. The route's true cost decides. */
  get costLimit(): f64 {
    return this.query.maxCost * (1 + MAX_COST_TOLERANCE) * this.metric.unitsPerCost + 1;
  }

  private takeBearings(): void {
    const query = this.query;
    if (query.algorithm !== Algorithm.Auto || query.heuristic !== Heuristic.Tightest) return;
    const bearings = this.forward.bearings;
    bearings.aim(changetype<Landmarks>(query.grid.landmarks), query.goal, this.metric.unitsPerCost);
    // Where the landmarks know of nothing in the way, looking them up costs more than it saves.
    bearings.isInUse =
      !this.metric.isUniform || bearings.estimate(query.start) > this.metric.estimate(query.start, query.goal);
  }

  private attempt(weight: f64, guide: Guide | null): bool {
    switch (this.report.algorithm) {
      case Algorithm.Jps:
        return this.pursue<Jumping>(weight) && this.concludeJumps();
      case Algorithm.Bfs:
        return this.pursue<BreadthFirst>(weight) && this.concludeSteps();
      case Algorithm.Bidirectional:
        return this.meet() && this.concludeMeeting();
      default:
        if (guide === null) return this.pursue<BestFirst>(weight) && this.concludeSteps();
        this.forward.guide = guide;
        return this.pursue<Guided>(weight) && this.concludeSteps();
    }
  }

  private meet(): bool {
    this.reset(this.forward, this.query.start, this.query.goal, 1, BUCKETS_PER_STEP);
    this.reset(this.backward, this.query.goal, this.query.start, 1, BUCKETS_PER_STEP);
    this.meeting.begin(this.costLimit);
    let status = this.meeting.advance(SLICE_EXPANSIONS);
    while (status === Status.Paused && this.mayGoOn()) status = this.meeting.advance(SLICE_EXPANSIONS);
    this.tally(this.forward);
    this.tally(this.backward);
    return status === Status.Found;
  }

  private concludeJumps(): bool {
    this.route.beginAt(this.query.goal);
    this.route.followJumps(this.forward);
    this.route.reverse();
    return this.appraise(this.query);
  }

  private concludeMeeting(): bool {
    this.route.beginAt(this.meeting.position);
    this.route.followSteps(this.forward);
    this.route.reverse();
    this.route.followSteps(this.backward);
    return this.appraise(this.query);
  }

  private reset(frontier: Frontier, root: u32, target: u32, weight: f64, bucketsPerStep: i32): void {
    const grid = this.query.grid;
    const report = this.report;
    frontier.reset(
      grid,
      this.metric,
      root,
      target,
      weight,
      (grid.terrain.typicalCost * this.metric.unitsPerCost) / bucketsPerStep,
    );
    if (report.isTracing) frontier.trail = frontier.isBackward ? report.backwardExpanded : report.forwardExpanded;
  }

  private tally(frontier: Frontier): void {
    this.report.expanded += frontier.expanded;
    if (!this.report.isTracing) return;
    const open = frontier.isBackward ? this.report.backwardOpen : this.report.forwardOpen;
    open.length = 0;
    frontier.listOpen(open);
  }

  /** A long search for a goal that an edit may have cut off can end early, once its region is settled. */
  private mayGoOn(): bool {
    if (!this.isInDoubt) return true;
    const query = this.query;
    query.grid.regions.chargeDoubt(query.grid.passability.cellOf(query.goal), SLICE_EXPANSIONS);
    const connection = query.connection;
    this.isInDoubt = connection === Connection.Doubtful;
    return connection !== Connection.None;
  }

  /** Floods the side that ran out of cells. */
  private settleDoubt(): void {
    const grid = this.query.grid;
    const isGoalSide = this.report.algorithm === Algorithm.Bidirectional && this.backward.waiting === 0;
    if (isGoalSide) grid.regions.settle(grid.passability.cellOf(this.query.goal));
    else grid.regions.settleAround(grid.passability.cellOf(this.query.start));
  }
}
