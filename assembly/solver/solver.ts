// Takes a query through its stages, and holds their working memory. All grids of an instance share one solver for the
// queries that run to their end. Each search that is left unfinished between calls has its own.
import { BitSet } from "../grid/bit-set";
import { Guide } from "../grid/guide";
import { Layers } from "../grid/layers";
import { Connection } from "../grid/regions";
import { Corridor } from "../hierarchy/corridor";
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { Smoother } from "../path/smoother";
import { Algorithm, Outcome } from "../protocol";
import { Status } from "../search/frontier";
import { Query } from "../search/query";
import { Search, SLICE_EXPANSIONS } from "../search/search";
import { isWorthGamble, meetsAvoided } from "./gamble";
import { Nearest } from "./nearest";

enum Stage {
  Hierarchy,
  Goals,
  Nearest,
}

@unmanaged
export class Solver {
  query: Query;
  search: Search;
  /** For navigators: a query on the way to their own. */
  detour: Query;
  /** Working memory for the cells of a route. */
  cells: List<u32>;
  private corridor: Corridor;
  private nearest: Nearest;
  private smoother: Smoother;
  private stage: Stage;
  /** Whether the avoided cells are left open, in the hope that the route meets none. */
  private isGambling: bool;
  private avoided: BitSet;

  initialize(): void {
    const self = changetype<usize>(this);
    this.search = Search.create(self);
    this.detour = create<Query>(self);
    this.cells = create<List<u32>>(self);
    this.corridor = Corridor.create(self);
    this.nearest = Nearest.create(self);
    this.smoother = Smoother.create(self);
    this.avoided = BitSet.create(self);
  }

  /** Takes up a query. Call `leave` before the grid is used for anything else. */
  enter(layers: Layers, query: Query, mayGamble: bool): void {
    this.query = query;
    query.grid = layers.of(query.size);
    this.isGambling = mayGamble && query.avoidCount > 0 && isWorthGamble(query);
    this.clearReport();
    this.resume();
  }

  /** Takes up the last query again, on a grid that has not changed. */
  resume(): void {
    this.search.seat.take();
    if (this.query.avoidCount > 0 && !this.isGambling) this.closeAvoided();
  }

  @inline leave(): void {
    this.search.overlay.lift();
  }

  /** Answers the query from scratch. */
  solve(guide: Guide | null): bool {
    let status = this.begin(guide);
    while (status === Status.Paused) status = this.advance(i32.MAX_VALUE);
    return status === Status.Found;
  }

  /** Where the regions cannot tell, it jumps, since costs make no difference. */
  isConnected(): bool {
    const query = this.query;
    const connection = this.search.reach.connection(query);
    if (connection === Connection.None) return false;
    if (connection === Connection.Certain && !query.grid.hasPassages) return true;
    query.algorithm = Algorithm.Jps;
    return this.search.solve(query);
  }

  begin(guide: Guide | null): Status {
    const isByHierarchy =
      this.query.algorithm === Algorithm.Hierarchical && this.corridor.begin(this.search, this.query);
    this.stage = isByHierarchy ? Stage.Hierarchy : Stage.Goals;
    return isByHierarchy || this.search.begin(this.query, guide) ? Status.Paused : this.fallBack();
  }

  advance(budget: i32): Status {
    let status = Status.Paused;
    for (let left = budget; left > 0 && status === Status.Paused; left -= SLICE_EXPANSIONS) {
      const slice = min(left, SLICE_EXPANSIONS);
      status = this.stage === Stage.Hierarchy ? this.corridor.advance(this.search, slice) : this.search.advance(slice);
      if (status === Status.NoPath) status = this.fallBack();
      else if (status === Status.Found && this.isGambling) status = this.settleGamble();
    }
    return status;
  }

  /** Adds the outcome to the report's answers. */
  answer(isFound: bool): void {
    const query = this.query;
    const report = this.search.report;
    if (!isFound) report.outcome = Outcome.NoPath;
    report.addHeader();
    if (!isFound) return;
    report.addList(this.search.route.waypoints);
    if (query.wantsSmoothing !== 0) report.addList(this.smoother.smooth(query.grid, this.search.route));
    if (report.isTracing) report.addTrace();
  }

  private clearReport(): void {
    this.search.report.clear(this.query.wantsTrace !== 0);
    this.search.report.outcome = Outcome.Reached;
  }

  private closeAvoided(): void {
    const query = this.query;
    this.search.overlay.avoid(query.grid, query.avoided, query.avoidCount, query.size, query.start);
  }

  private settleGamble(): Status {
    this.search.route.listCells(this.cells, 0);
    const isLost = meetsAvoided(this.query, this.cells, this.avoided);
    this.isGambling = false;
    if (isLost || this.query.wantsSmoothing !== 0) this.closeAvoided();
    if (!isLost) return Status.Found;
    this.clearReport();
    return this.begin(null);
  }

  /** Begins the next stage after one that found no path, if there is a next. */
  private fallBack(): Status {
    const query = this.query;
    const search = this.search;
    if (this.stage === Stage.Hierarchy) {
      this.stage = Stage.Goals;
      if (search.begin(query, null)) return Status.Paused;
    }
    if (query.wantsNearest === 0) return Status.NoPath;
    if (this.stage === Stage.Goals) this.nearest.begin(query);
    this.stage = Stage.Nearest;

    // How far the failed searches got depends on what the regions knew, which must not show in the result.
    this.clearReport();
    search.report.outcome = Outcome.Nearest;
    const next = this.nearest.nextQuery(query, search.reach);
    if (next === null || !search.begin(next, null)) search.beginRoaming(query);
    return Status.Paused;
  }
}
