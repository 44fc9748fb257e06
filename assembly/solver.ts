// The working memory of queries. All grids of an instance share one, since each query runs to its end.
import { Guide } from "./grid/guide";
import { solveByHierarchy } from "./hierarchy/corridor";
import { create } from "./memory/allocator";
import { List } from "./memory/list";
import { Smoother } from "./path/smoother";
import { Algorithm } from "./protocol";
import { Query } from "./search/query";
import { Search } from "./search/search";

@unmanaged
export class Solver {
  query: Query;
  search: Search;
  smoother: Smoother;
  /** For navigators: a query on the way to their own, and the cells of the route that they had. */
  detour: Query;
  cells: List<u32>;

  static create(owner: usize): Solver {
    const solver = create<Solver>(owner);
    solver.query = create<Query>(owner);
    solver.search = Search.create(owner);
    solver.smoother = Smoother.create(solver.search.report.smoothed, owner);
    solver.detour = create<Query>(owner);
    solver.cells = create<List<u32>>(owner);
    return solver;
  }

  /** Answers `query` from scratch. */
  solve(guide: Guide | null): bool {
    const query = this.query;
    if (query.algorithm === Algorithm.Hierarchical && solveByHierarchy(this.search, query)) return true;
    return this.search.solve(query, guide);
  }
}
