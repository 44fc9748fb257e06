// The hierarchical search: a coarse route from portal to portal, then A* within a corridor round it.
import { BLOCK_PITCH, BLOCK_SHIFT } from "../grid/blocks";
import { Fence } from "../grid/fence";
import { stepsBetween, xOf, yOf } from "../grid/position";
import { meanCostAlong } from "../path/sight";
import { Algorithm } from "../protocol";
import { NO_NODE, Node } from "../queue/nodes";
import { Frontier } from "../search/frontier";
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

/** False if an exact search has to decide. */
export function solveByHierarchy(search: Search, query: Query): bool {
  if (stepsBetween(query.start, query.goal) < SHORTEST_SPAN || !search.begin(query)) return false;
  search.report.algorithm = Algorithm.Hierarchical;
  surveyGoal(query.grid, query.goal);
  if (!search.pursue<Coarse>(1)) return false;

  const forward = search.forward;
  const fence = query.grid.ensureBlocks().fence;
  fence.clear();
  let node = forward.nodes.at(forward.nodeAt(query.grid.passability.cellOf(query.goal)));
  while (node.parent !== NO_NODE) {
    const parent = forward.nodes.at(node.parent);
    encloseLeg(fence, forward, parent, node);
    node = parent;
  }
  forward.fence = fence.inside;
  return search.pursue<Fenced>(query.weight) && search.concludeSteps();
}

/** A tube round the leg if it is straight, or else the whole block that it crosses. */
function encloseLeg(fence: Fence, frontier: Frontier, from: Node, to: Node): void {
  const metric = frontier.metric;
  const meanCost = meanCostAlong(frontier.grid, from.position, to.position, true);
  const straightCost = meanCost * metric.perCost * metric.estimate(from.position, to.position);
  if (straightCost > (to.cost - from.cost) * STRAIGHT_ENOUGH) {
    const left = columnOf(from.position, to.arrival) << BLOCK_SHIFT;
    fence.addSquare(left, rowOf(from.position, to.arrival) << BLOCK_SHIFT, BLOCK_PITCH + 1);
    return;
  }
  const pieces = stepsBetween(from.position, to.position) / TUBE_RADIUS + 1;
  for (let piece = 0; piece <= pieces; piece++) {
    const x = xOf(from.position) + ((xOf(to.position) - xOf(from.position)) * piece) / pieces;
    const y = yOf(from.position) + ((yOf(to.position) - yOf(from.position)) * piece) / pieces;
    fence.addSquare(x - TUBE_RADIUS, y - TUBE_RADIUS, 2 * TUBE_RADIUS + 1);
  }
}
