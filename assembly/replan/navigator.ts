// What one unit remembers between queries, and how each strategy puts it to use.
import { Grid } from "../grid/grid";
import { Guide } from "../grid/guide";
import { stepsBetween } from "../grid/position";
import { create, release } from "../memory/allocator";
import { Route } from "../path/route";
import { Algorithm, Outcome, Strategy } from "../protocol";
import { MAX_ESTIMATE } from "../search/frontier";
import { Solver } from "../solver/solver";
import { DStarLite } from "./dstar-lite";
import { patch, reuse } from "./repair";

/** A patched route is dropped once it costs this many times what the last full search found, for the way that is left. */
const MAX_PATCHED_GROWTH = 1.25;
/** A guide reaches this many times as far as the unit is, to cover its detours. */
const GUIDE_REACH = 1.25;
/** A guide is charted once searches without one have expanded this share of the cells that it would take. */
const GUIDE_PRICE = 0.5;

@unmanaged
export class Navigator {
  private grid: Grid;
  private strategy: Strategy;
  private goal: u32;
  private firstUnseenEdit: i64;
  /** Whether the route, or D* Lite's state, is whole and leads to `goal`. */
  private hasPlan: bool;
  private route: Route;
  private algorithm: Algorithm;
  /** Of the last full search: its cost, and the steps between its ends. */
  private searchedCost: f64;
  private searchedSpan: i32;
  private dStar: DStarLite | null;
  private guide: Guide | null;
  /** Since the terrain last changed. */
  private unguidedExpansions: f64;
  private terrainVersion: i64;

  static create(strategy: Strategy, owner: usize): Navigator {
    const navigator = create<Navigator>(owner);
    navigator.strategy = strategy;
    navigator.route = Route.create(changetype<usize>(navigator));
    return navigator;
  }

  release(): void {
    this.leaveGuide();
    release(changetype<usize>(this));
  }

  /** Such a navigator must search just as a plain query does, so that it breaks ties alike. */
  @inline get keepsNothing(): bool {
    return this.strategy === Strategy.Replan;
  }

  /** Answers `solver.query`, whose options are the same each time. */
  solve(solver: Solver): bool {
    const query = solver.query;
    const isDStar = this.strategy === Strategy.DStarLite;
    // Which cells are avoided depends on where the unit stands, and no log tells D* Lite of that.
    if (this.keepsNothing || !query.isDirect || (isDStar && query.avoidCount > 0)) {
      this.hasPlan = false;
      return solver.solve(null);
    }
    this.grid = query.grid;
    if (query.goal !== this.goal) {
      this.goal = query.goal;
      this.hasPlan = false;
      this.searchedCost = 0;
      this.leaveGuide();
    }
    if (!solver.search.begin(query, null)) return solver.solve(null);

    // Running out of memory must not leave half a plan behind.
    const log = this.grid.ensureLog();
    const hadPlan = this.hasPlan;
    this.hasPlan = false;
    const isFound = isDStar ? this.mend(solver, hadPlan) : (hadPlan && this.recall(solver)) || this.search(solver);
    if (isFound && !isDStar) this.route.copy(solver.search.route);
    this.algorithm = solver.search.report.algorithm;
    this.firstUnseenEdit = log.count;
    this.hasPlan = isDStar || (isFound && solver.search.report.outcome === Outcome.Reached);
    return isFound || (isDStar && query.wantsNearest !== 0 && solver.solve(null));
  }

  private mend(solver: Solver, hadPlan: bool): bool {
    const search = solver.search;
    const log = this.grid.ensureLog();
    let dStar = this.dStar;
    const isMendable = hadPlan && log.holdsAllSince(this.firstUnseenEdit);
    if (dStar !== null && isMendable && dStar.unitsPerCost === search.metric.unitsPerCost) {
      dStar.moveTo(solver.query.start);
      dStar.followEdits(log, this.firstUnseenEdit);
    } else {
      release(changetype<usize>(dStar));
      this.dStar = null;
      dStar = create<DStarLite>(changetype<usize>(this));
      this.dStar = dStar;
      dStar.initialize(this.grid, search.metric, solver.query.start, this.goal);
    }
    search.report.algorithm = Algorithm.DStarLite;
    if (!dStar.solve(search.metric.limitOf(solver.query.maxCost), search.report)) return false;
    dStar.trace(search.route);
    return search.appraise(solver.query);
  }

  /** Tries to answer from the old route. */
  private recall(solver: Solver): bool {
    const isRecalled = this.strategy === Strategy.Auto ? this.reuseRoute(solver) : this.patchRoute(solver);
    solver.search.report.algorithm = this.algorithm;
    return isRecalled;
  }

  /** Part of an approximate route need not be as good as the whole, so that is reused only as it is. */
  private reuseRoute(solver: Solver): bool {
    const log = this.grid.ensureLog();
    const isUnchanged = this.firstUnseenEdit === log.count && solver.query.start === this.route.waypoints.get(0);
    return (solver.query.isExact || isUnchanged) && reuse(solver, this.route, log, this.firstUnseenEdit);
  }

  private patchRoute(solver: Solver): bool {
    const query = solver.query;
    const search = solver.search;
    if (!patch(solver, this.route)) return false;
    search.route.copy(this.route);
    const shareLeft = <f64>stepsBetween(query.start, query.goal) / max(this.searchedSpan, 1);
    return search.appraise(query) && search.report.cost <= this.searchedCost * shareLeft * MAX_PATCHED_GROWTH;
  }

  private search(solver: Solver): bool {
    const query = solver.query;
    const report = solver.search.report;
    const wantsGuide = this.strategy === Strategy.Auto && query.algorithm === Algorithm.Auto && query.isPlain;
    const guide = wantsGuide && !this.grid.terrain.isUniform ? this.findGuide(solver) : null;
    const expandedBefore = report.expanded;
    const isFound = solver.solve(guide);
    if (guide === null || !this.isCovered(guide, query.start))
      this.unguidedExpansions += report.expanded - expandedBefore;
    if (!isFound) return false;
    this.searchedCost = report.cost;
    this.searchedSpan = stepsBetween(query.start, query.goal);
    return true;
  }

  /** The guide to this goal, charted or widened first if searching without it has cost about as much. */
  private findGuide(solver: Solver): Guide | null {
    const grid = this.grid;
    const guides = grid.ensureGuides();
    if (this.guide === null) this.guide = guides.join(this.goal);
    const guide = changetype<Guide>(this.guide);
    if (guide.terrainVersion !== grid.terrainVersion) guide.clear();
    if (this.terrainVersion !== grid.terrainVersion) this.unguidedExpansions = 0;
    this.terrainVersion = grid.terrainVersion;

    const steps = this.searchedCost / grid.terrain.typicalCost;
    const area = min(Math.PI * steps * steps, <f64>grid.passability.cellCount);
    if (this.unguidedExpansions > area * GUIDE_PRICE && !this.isCovered(guide, solver.query.start)) {
      this.unguidedExpansions = 0;
      const radius = min(this.searchedCost * solver.search.metric.unitsPerCost * GUIDE_REACH, MAX_ESTIMATE);
      const room = guides.makeRoom(grid.terrainVersion);
      if (room > 0 && radius > guide.radius) solver.search.chart(solver.query, guide, radius, room + guide.bytes);
    }
    return guide.radius > 0 ? guide : null;
  }

  private isCovered(guide: Guide, position: u32): bool {
    return guide.radius > 0 && guide.distanceAt(position) < guide.radius;
  }

  private leaveGuide(): void {
    const guide = this.guide;
    if (guide !== null) this.grid.ensureGuides().leave(guide);
    this.guide = null;
    this.unguidedExpansions = 0;
  }
}
