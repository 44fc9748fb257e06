// Runs the best-first loop for a query: it picks the policy, drives it a slice at a time, and checks the route.
import { NO_DIRECTION } from "../grid/direction";
import { Guide } from "../grid/guide";
import { Landmarks } from "../grid/landmarks";
import { Overlay } from "../grid/overlay";
import { create } from "../memory/allocator";
import { Route } from "../path/route";
import { Algorithm, NO_POSITION } from "../protocol";
import { Aim } from "./aim";
import { followJumps, followSteps } from "./backtrack";
import { Doubt } from "./doubt";
import { Frontier, NO_TARGET, Status } from "./frontier";
import { AimedJumping, Jumping } from "./jumps";
import { Metric } from "./metric";
import { Policy, Trait } from "./policy";
import { Query } from "./query";
import { Reach } from "./reach";
import { Report } from "./report";
import { Seat } from "./seat";
import { AimedBestFirst, BestFirst, BreadthFirst, Charting, Guided } from "./steps";
import { cornerOfJump, LONG_SPAN } from "./sweep";
import { plantHeadings, Turning } from "./turns";
import { Meeting } from "./two-way";

/** Each slice is a new call, which lets the host swap in optimised code during a long first search. */
export const SLICE_EXPANSIONS = 4096;
/** How many of the queue's buckets one step of typical cost spans. */
const BUCKETS_PER_STEP = 256;
const BUCKETS_PER_JUMPED_STEP = 3;

@unmanaged
export class Search {
  seat: Seat;
  report: Report;
  route: Route;
  metric: Metric;
  reach: Reach;
  overlay: Overlay;
  private aim: Aim;
  private doubt: Doubt;
  private meeting: Meeting;
  private query: Query;
  private guide: Guide | null;
  private weight: f64;
  /** In the metric's units. */
  private costLimit: f64;
  private isAimed: bool;
  /** Whether the frontiers hold this attempt. If not, the next slice starts one. */
  private isUnderWay: bool;

  static create(owner: usize): Search {
    const search = create<Search>(owner);
    search.seat = Seat.create(owner);
    search.route = Route.create(owner);
    search.report = Report.create(owner);
    search.metric = create<Metric>(owner);
    search.reach = Reach.create(owner);
    search.overlay = Overlay.create(owner);
    search.aim = Aim.create(search.metric, owner);
    search.doubt = create<Doubt>(owner);
    search.meeting = create<Meeting>(owner);
    search.meeting.forward = search.seat.forward;
    search.meeting.backward = search.seat.backward;
    return search;
  }

  @inline get forward(): Frontier {
    return this.seat.forward;
  }

  /** Says whether there is a path, and if so leaves it in `route`. */
  solve(query: Query): bool {
    let status = this.begin(query, null) ? Status.Paused : Status.NoPath;
    while (status === Status.Paused) status = this.advance(SLICE_EXPANSIONS);
    return status === Status.Found;
  }

  /** False if the regions show that there is no path. A guide is used only by plain A*. */
  begin(query: Query, guide: Guide | null): bool {
    if (!this.doubt.begin(this.reach.connection(query))) return false;
    const isChoiceOpen = query.algorithm === Algorithm.Auto || query.algorithm === Algorithm.Hierarchical;
    const fastest = query.grid.terrain.isUniform && query.turnCost === 0 ? Algorithm.Jps : Algorithm.AStar;
    const algorithm = isChoiceOpen ? fastest : query.algorithm;
    this.take(query, algorithm, query.weight);
    this.guide = guide;
    this.isAimed = algorithm === Algorithm.Bfs || (!query.isPlain && algorithm !== Algorithm.Bidirectional);
    if (this.isAimed) this.aim.atGoals(query);
    return true;
  }

  /** Begins a search of all that is in reach, for the cell nearest a goal. */
  beginRoaming(query: Query): void {
    this.take(query, Algorithm.Dijkstra, 1);
    this.isAimed = true;
    this.aim.roam(query);
  }

  /** Expands at most `budget` nodes. A path that it finds is left in `route`. */
  advance(budget: i32): Status {
    const slice = this.doubt.allow(budget);
    const status = this.attempt(slice);
    if (status === Status.Found) return status;
    const query = this.query;
    if (this.isAimed && this.aim.isRoaming) return status === Status.NoPath ? this.concludeRoaming() : status;
    if (status === Status.Paused) return this.pauseAfter(slice);

    // A weighted search that gave up, or whose route is too dear, has not shown that there is no path.
    if (this.weight > 1 && (this.forward.hasGivenUp || query.maxCost < Infinity)) {
      this.weight = 1;
      return Status.Paused;
    }
    const isMeeting = this.report.algorithm === Algorithm.Bidirectional;
    const isGoalSide = isMeeting ? this.seat.backward.waiting === 0 : this.forward.isBackward;
    this.doubt.followFailure(query, this.reach, isGoalSide);
    return status;
  }

  /** `Paused`, unless the regions have by now shown that there is no path. */
  pauseAfter(expansions: i32): Status {
    return this.doubt.mayGoOn(this.query, this.reach, this.forward.target, expansions) ? Status.Paused : Status.NoPath;
  }

  /** Runs one slice of a policy from the start. After any status but `Paused`, the next call begins anew. */
  pursue<P extends Policy<Frontier>>(weight: f64, budget: i32): Status {
    const forward = this.forward;
    if (!this.isUnderWay) this.launch(weight, changetype<P>(0).traits);
    const status = forward.advance<P>(budget);
    this.isUnderWay = status === Status.Paused;
    if (!this.isUnderWay) this.tally(forward);
    return status;
  }

  /** Takes the route of a search that moved cell by cell, and says whether it is cheap enough. */
  concludeSteps(): bool {
    this.route.beginAt(this.forward.end);
    followSteps(this.route, this.forward, this.query.turnCost > 0 ? this.forward.endHeading : NO_DIRECTION);
    return this.orientRoute();
  }

  /** Reports the cost of `route`, and says whether it is cheap enough. */
  appraise(query: Query): bool {
    const turning = query.turnCost > 0 ? query.turnCost * this.route.countTurns(query.heading) : 0;
    this.report.cost = this.route.costOn(query.grid) + turning;
    return this.report.cost <= query.maxCost;
  }

  /** Fills a guide out to `radius`, or until it takes about `maxBytes`. */
  chart(query: Query, guide: Guide, radius: f64, maxBytes: i64): void {
    const backward = this.seat.backward;
    this.query = query;
    this.metric.adapt(query.grid);
    guide.beginCharting(query.grid.passability, query.grid.terrainVersion);
    const bucketWidth = this.metric.straight;
    this.reset(backward, true, NO_TARGET, 1, bucketWidth);
    backward.guide = guide;
    backward.keyLimit = radius;
    backward.plantRoot();
    let status = Status.Paused;
    while (status === Status.Paused && <i64>guide.bytes < maxBytes) {
      status = backward.advance<Charting>(SLICE_EXPANSIONS);
    }
    // Nodes that share the next one's bucket may be nearer than it is.
    guide.radius = floor(max<f64>(min(backward.lowestKey<Charting>() - bucketWidth, radius), 0));
    this.tally(backward);
  }

  private take(query: Query, algorithm: Algorithm, weight: f64): void {
    const metric = this.metric;
    this.query = query;
    this.weight = weight;
    this.isUnderWay = false;
    this.report.algorithm = algorithm;
    if (this.overlay.hasHalts) this.overlay.liftHalts();
    metric.adapt(query.grid);
    this.costLimit = metric.limitOf(query.maxCost);
    metric.turn = metric.unitsOf(query.turnCost);
    if (algorithm === Algorithm.Bfs) metric.diagonal = metric.straight;
    else if (algorithm !== Algorithm.Dijkstra) metric.estimateBy(query.heuristic, query.grid.passability.rule);
  }

  private attempt(budget: i32): Status {
    const algorithm = this.report.algorithm;
    if (algorithm === Algorithm.Jps && !this.isUnderWay && !this.isAimed && this.takeOneJump()) {
      return this.appraise(this.query) ? Status.Found : Status.NoPath;
    }
    const isMeeting = algorithm === Algorithm.Bidirectional;
    const status = isMeeting ? this.meet(budget) : algorithm === Algorithm.Jps ? this.jump(budget) : this.step(budget);
    return status !== Status.Found || this.conclude(algorithm) ? status : Status.NoPath;
  }

  private conclude(algorithm: Algorithm): bool {
    if (algorithm === Algorithm.Bidirectional) return this.concludeMeeting();
    return algorithm === Algorithm.Jps ? this.concludeJumps() : this.concludeSteps();
  }

  /** Takes the route of a query that one jump answers, as many are, without setting up a search. */
  private takeOneJump(): bool {
    const query = this.query;
    const corner = cornerOfJump(query.grid.passability, query.start, query.goal, i32.MAX_VALUE);
    if (corner === <u32>NO_POSITION) return false;
    this.route.beginAt(query.start);
    if (query.start === query.goal) return true;
    this.route.extendTo(corner);
    this.route.extendTo(query.goal);
    this.report.expanded++;
    if (this.report.isTracing) this.report.forwardExpanded.push(query.start);
    return true;
  }

  private jump(budget: i32): Status {
    if (!this.isAimed) return this.pursue<Jumping>(this.weight, budget);
    if (!this.overlay.hasHalts) this.overlay.haltAtEdgeOf(this.query.grid, this.aim.arrivals);
    return this.pursue<AimedJumping>(this.weight, budget);
  }

  private step(budget: i32): Status {
    const weight = this.weight;
    if (this.query.turnCost > 0) return this.pursue<Turning>(weight, budget);
    if (this.report.algorithm === Algorithm.Bfs) return this.pursue<BreadthFirst>(weight, budget);
    if (this.isAimed) return this.pursue<AimedBestFirst>(weight, budget);
    if (this.guide === null) return this.pursue<BestFirst>(weight, budget);
    this.forward.guide = changetype<Guide>(this.guide);
    return this.pursue<Guided>(weight, budget);
  }

  private meet(budget: i32): Status {
    const query = this.query;
    if (!this.isUnderWay) {
      this.reset(this.forward, false, query.goal, 1, this.typicalStep / BUCKETS_PER_STEP);
      this.reset(this.seat.backward, true, query.start, 1, this.typicalStep / BUCKETS_PER_STEP);
      this.meeting.begin(this.costLimit);
    }
    const status = this.meeting.advance(budget);
    this.isUnderWay = status === Status.Paused;
    if (this.isUnderWay) return status;
    this.tally(this.forward);
    this.tally(this.seat.backward);
    return status;
  }

  private launch(weight: f64, traits: Trait): void {
    const query = this.query;
    const forward = this.forward;
    const isJumping = (traits & Trait.Jumps) !== 0;
    const bucketsPerStep = isJumping ? BUCKETS_PER_JUMPED_STEP : BUCKETS_PER_STEP;
    const bucketWidth = (traits & Trait.Unsorted) !== 0 ? this.metric.straight : this.typicalStep / bucketsPerStep;
    const landmarks = query.landmarks;
    const isBackward = landmarks !== null && !this.isAimed && this.guide === null && query.isBetterReversed(landmarks);
    const target = this.isAimed ? this.aim.nearestGoal : isBackward ? query.start : query.goal;
    this.reset(forward, isBackward, target, weight, bucketWidth);
    forward.keyLimit = min(this.costLimit * weight, f64.MAX_VALUE);
    forward.aim = this.aim;
    forward.overlay = this.overlay;
    const isTabled = this.report.algorithm === Algorithm.Jps && forward.span >= LONG_SPAN;
    if (isTabled) forward.jumps = query.grid.passability.lendJumps();
    if ((traits & Trait.Headed) !== 0) plantHeadings(forward, query.heading);
    else forward.plantRoot();
    if (landmarks !== null) this.takeBearings(landmarks);
    if (this.isAimed) this.aim.allowForLinks(forward.bearings);
  }

  private takeBearings(landmarks: Landmarks): void {
    const forward = this.forward;
    const bearings = forward.bearings;
    bearings.begin(landmarks, this.metric.unitsPerCost, this.metric.isUniform, forward.isBackward);
    if (!this.isAimed) bearings.addGoal(forward.target);
    else if (!this.aim.addTo(bearings)) return;
    // Where the landmarks know of nothing in the way, looking them up costs more than it saves.
    bearings.isInUse =
      !this.metric.isUniform || bearings.estimate(forward.root) > this.metric.estimate(forward.root, forward.target);
  }

  private concludeJumps(): bool {
    this.route.beginAt(this.forward.end);
    followJumps(this.route, this.forward);
    return this.orientRoute();
  }

  /** For a route that has been followed to the root. */
  private orientRoute(): bool {
    if (!this.forward.isBackward) this.route.reverse();
    return this.appraise(this.query);
  }

  /** The search looks a little past `maxCost`. If the nearest cell lay in that margin, it roams again, short of it. */
  private concludeRoaming(): Status {
    if (this.concludeSteps()) return Status.Found;
    this.costLimit = reinterpret<f64>(reinterpret<i64>(this.forward.endCost) - 1);
    this.aim.roam(this.query);
    return Status.Paused;
  }

  private concludeMeeting(): bool {
    this.route.beginAt(this.meeting.position);
    followSteps(this.route, this.forward, NO_DIRECTION);
    this.route.reverse();
    followSteps(this.route, this.seat.backward, NO_DIRECTION);
    return this.appraise(this.query);
  }

  private get typicalStep(): f64 {
    return this.query.grid.terrain.typicalCost * this.metric.unitsPerCost;
  }

  private reset(frontier: Frontier, isBackward: bool, target: u32, weight: f64, bucketWidth: f64): void {
    const report = this.report;
    const root = isBackward ? this.query.goal : this.query.start;
    frontier.reset(this.query.grid, this.metric, root, target, weight, bucketWidth);
    frontier.isBackward = isBackward;
    if (report.isTracing) frontier.trail = isBackward ? report.backwardExpanded : report.forwardExpanded;
  }

  private tally(frontier: Frontier): void {
    this.report.expanded += frontier.expanded;
    if (!this.report.isTracing) return;
    const open = frontier.isBackward ? this.report.backwardOpen : this.report.forwardOpen;
    open.length = 0;
    frontier.listOpen(open);
  }
}
