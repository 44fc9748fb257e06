// The hierarchical search: a coarse route from portal to portal, then A* within the blocks that it crosses.
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { stepsBetween } from "../grid/position";
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { Algorithm } from "../protocol";
import { NO_NODE } from "../queue/nodes";
import { Query } from "../search/query";
import { Search } from "../search/search";
import { Fenced } from "../search/steps";
import { Coarse, columnOf, rowOf } from "./coarse";

/** Over fewer steps, an exact search is as quick, and a detour through portals would weigh most. */
const SHORTEST_SPAN = 3 * BLOCK_PITCH;
const BLOCK_ROW: u32 = (1 << (BLOCK_PITCH + 1)) - 1;

@unmanaged
export class Corridor {
  /** The column and row of each block in turn. */
  private blocks: List<i32>;

  static create(owner: usize): Corridor {
    const corridor = create<Corridor>(owner);
    corridor.blocks = create<List<i32>>(owner);
    return corridor;
  }

  /** False if an exact search has to decide. */
  solve(search: Search, query: Query): bool {
    if (stepsBetween(query.start, query.goal) < SHORTEST_SPAN || !search.begin(query)) return false;
    search.report.algorithm = Algorithm.Hierarchical;
    const forward = search.forward;
    forward.fence = query.grid.ensureBlocks().corridor;
    if (!search.pursue<Coarse>(query.weight)) return false;

    this.blocks.length = 0;
    let node = forward.nodes.at(forward.nodeAt(query.grid.passability.cellOf(query.goal)));
    while (node.parent !== NO_NODE) {
      const parent = forward.nodes.at(node.parent);
      this.blocks.push(columnOf(parent.position, node.arrival));
      this.blocks.push(rowOf(parent.position, node.arrival));
      node = parent;
    }

    const blocks = query.grid.ensureBlocks();
    blocks.openCorridor(query.grid.passability);
    this.fence(query, true);
    const isFound = search.pursue<Fenced>(1);
    this.fence(query, false);
    blocks.closeCorridor();
    return isFound && search.concludeSteps();
  }

  private fence(query: Query, isInside: bool): void {
    const passability = query.grid.passability;
    const corridor = query.grid.ensureBlocks().corridor;
    for (let i = 0; i < this.blocks.length; i += 2) {
      const left = this.blocks.get(i) << BLOCK_SHIFT;
      const top = this.blocks.get(i + 1) << BLOCK_SHIFT;
      const width = min(BLOCK_PITCH + 1, passability.width - left);
      const cells = BLOCK_ROW >> (BLOCK_PITCH + 1 - width);
      for (let y = top; y <= min(top + BLOCK_PITCH, passability.height - 1); y++) {
        const address = corridor.addressOf(passability.cellAt(left, y));
        store<u32>(address, isInside ? load<u32>(address) | cells : 0);
      }
    }
  }
}
