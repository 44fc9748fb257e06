// The hierarchical search: a coarse route from portal to portal, then A* within a corridor round it.
import { BitSet } from "../grid/bit-set";
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { stepsBetween, xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { meanCostAlong } from "../path/sight";
import { Algorithm } from "../protocol";
import { NO_NODE, Node } from "../queue/nodes";
import { Frontier, Status } from "../search/frontier";
import { Query } from "../search/query";
import { Search } from "../search/search";
import { Fenced } from "../search/steps";
import { Coarse, columnOf, rowOf, surveyGoal } from "./coarse";

/** Over fewer steps, an exact search is as quick, and a detour through portals would weigh most. */
const SHORTEST_SPAN = 3 * BLOCK_PITCH;
/** How far the corridor reaches to either side of a straight leg. */
const TUBE_RADIUS = 3;
/** A leg counts as straight if the straight line costs at most this many times as much. */
const STRAIGHT_ENOUGH = 1.1;

@unmanaged
export class Corridor {
  private query: Query;
  private cells: BitSet;
  private isRefining: bool;

  static create(owner: usize): Corridor {
    const corridor = create<Corridor>(owner);
    corridor.cells = BitSet.create(owner);
    return corridor;
  }

  /** False if an exact search has to decide. Blocks know only the grid's own cells. */
  begin(search: Search, query: Query): bool {
    const isSuited = query.isPlain && query.avoidCount === 0 && stepsBetween(query.start, query.goal) >= SHORTEST_SPAN;
    if (!isSuited || !search.begin(query, null)) return false;
    search.report.algorithm = Algorithm.Hierarchical;
    this.query = query;
    this.isRefining = false;
    return true;
  }

  /** After `NoPath`, an exact search has to decide. */
  advance(search: Search, budget: i32): Status {
    const query = this.query;
    if (this.isRefining) {
      const status = search.pursue<Fenced>(query.weight, budget);
      return status !== Status.Found || search.concludeSteps() ? status : Status.NoPath;
    }
    // Another search may have surveyed its own goal since the last slice.
    surveyGoal(query.grid, query.goal);
    const status = search.pursue<Coarse>(1, budget);
    if (status !== Status.Found) return status === Status.Paused ? search.pauseAfter(budget) : status;
    this.enclose(search.forward);
    this.isRefining = true;
    return Status.Paused;
  }

  private enclose(coarse: Frontier): void {
    this.cells.reset(coarse.passability.cellCount);
    let node = coarse.nodes.at(coarse.nodeAt(coarse.passability.cellOf(coarse.end)));
    while (node.parent !== NO_NODE) {
      const parent = coarse.nodes.at(node.parent);
      this.encloseLeg(coarse, parent, node);
      node = parent;
    }
    coarse.fence = this.cells.members;
  }

  /** A tube round the leg if it is straight, or else the whole block that it crosses. */
  private encloseLeg(frontier: Frontier, from: Node, to: Node): void {
    const metric = frontier.metric;
    const meanCost = meanCostAlong(frontier.grid, from.position, to.position, true);
    const straightCost = meanCost * metric.perCost * metric.estimate(from.position, to.position);
    if (straightCost > (to.cost - from.cost) * STRAIGHT_ENOUGH) {
      const left = columnOf(from.position, to.arrival) << BLOCK_SHIFT;
      this.addSquare(left, rowOf(from.position, to.arrival) << BLOCK_SHIFT, BLOCK_PITCH + 1);
      return;
    }
    const pieces = stepsBetween(from.position, to.position) / TUBE_RADIUS + 1;
    for (let piece = 0; piece <= pieces; piece++) {
      const x = xOf(from.position) + ((xOf(to.position) - xOf(from.position)) * piece) / pieces;
      const y = yOf(from.position) + ((yOf(to.position) - yOf(from.position)) * piece) / pieces;
      this.addSquare(x - TUBE_RADIUS, y - TUBE_RADIUS, 2 * TUBE_RADIUS + 1);
    }
  }

  private addSquare(left: i32, top: i32, side: i32): void {
    const passability = this.query.grid.passability;
    const right = min(left + side, passability.width) - 1;
    for (let y = max(top, 0); y < min(top + side, passability.height); y++) {
      this.cells.addSpan(passability.cellAt(max(left, 0), y), passability.cellAt(right, y));
    }
  }
}
