// Ways to answer from the route that a navigator already has.
import { EditLog } from "../grid/edit-log";
import { Passability } from "../grid/passability";
import { stepsBetween } from "../grid/position";
import { List } from "../memory/list";
import { Route } from "../path/route";
import { Solver } from "../solver/solver";

/** An opened cell also frees the diagonal steps beside it, which pass within this many steps of it. */
const EDIT_REACH = 2;
/** A detour leaves the route this many cells before a blockage, and rejoins it as many after. */
const DETOUR_MARGIN = 3;
/** A detour may cost as much as this many steps more than twice the direct way. */
const DETOUR_ALLOWANCE = 32;

/** Leaves the rest of a cheapest route as the answer, if the unit is on it and no edit can have changed that. */
export function reuse(solver: Solver, route: Route, log: EditLog, firstUnseen: i64): bool {
  const query = solver.query;
  const search = solver.search;
  if (!log.holdsAllSince(firstUnseen) || !search.route.copyFrom(route, query.start)) return false;
  if (!search.appraise(query)) return false;

  // An edit matters only if a path as cheap as this one could pass it.
  const metric = search.metric;
  const reach = search.report.cost * metric.unitsPerCost + 2 * EDIT_REACH * metric.straight;
  // Avoided cells that the unit covered at its last start count once it has left them.
  let mayBeBlocked = query.avoidCount > 0;
  for (let edit = firstUnseen; edit < log.count; edit++) {
    const position = log.positionAt(edit);
    if (metric.estimate(query.start, position) + metric.estimate(position, query.goal) > reach) continue;
    if (!log.blocksAt(edit)) return false;
    mayBeBlocked = true;
  }
  if (!mayBeBlocked) return true;
  search.route.listCells(solver.cells, 0);
  return firstBlockedIndex(query.grid.passability, solver.cells, 0) === solver.cells.length;
}

/** Gives a route a detour round each blockage. False if one of them has no short detour. */
export function patch(solver: Solver, route: Route): bool {
  const passability = solver.query.grid.passability;
  const cells = solver.cells;
  route.listCells(cells, 0);
  const last = cells.length - 1;
  let at = nearestIndex(cells, solver.query.start);
  route.beginAt(solver.query.start);
  while (route.end !== cells.get(last)) {
    let blocked = at;
    if (route.end === cells.get(at)) {
      blocked = firstBlockedIndex(passability, cells, at);
      extend(route, cells, at, blocked > last ? last : blocked - 1 - DETOUR_MARGIN);
      if (blocked > last) break;
    }
    at = firstOpenIndex(passability, cells, firstOpenIndex(passability, cells, blocked) + DETOUR_MARGIN);
    // A detour that crosses the route farther on goes there instead, or the unit would walk that stretch twice.
    for (let rejoined = -1; rejoined < at; at = lastCrossedIndex(solver.search.route, cells, at)) {
      rejoined = at;
      if (!findDetour(solver, route.end, cells.get(at))) return false;
    }
    route.append(solver.search.route, 1);
  }
  return true;
}

function findDetour(solver: Solver, from: u32, to: u32): bool {
  const grid = solver.query.grid;
  const stepCost = max(grid.terrain.typicalCost, grid.terrain.exactCost(grid.passability.cellOf(to)));
  solver.detour.askDirect(grid, from, to, (2 * stepsBetween(from, to) + DETOUR_ALLOWANCE) * stepCost);
  return solver.search.solve(solver.detour);
}

function lastCrossedIndex(detour: Route, cells: List<u32>, end: i32): i32 {
  let index = min(end + DETOUR_ALLOWANCE, cells.length - 1);
  while (index > end && detour.legThrough(cells.get(index)) === 0) index--;
  return index;
}

/** Of equally near cells the last, which skips any loop that detours have made. */
function nearestIndex(cells: List<u32>, position: u32): i32 {
  let best = 0;
  let bestSteps = i32.MAX_VALUE;
  for (let i = 0; i < cells.length; i++) {
    const steps = stepsBetween(cells.get(i), position);
    if (steps > bestSteps) continue;
    best = i;
    bestSteps = steps;
  }
  return best;
}

/** The first cell after `from` that cannot be stepped onto, or the length of the list. */
function firstBlockedIndex(passability: Passability, cells: List<u32>, from: i32): i32 {
  let index = from + 1;
  while (index < cells.length && passability.canStep(cells.get(index - 1), cells.get(index))) index++;
  return index;
}

/** The goal at the latest. */
function firstOpenIndex(passability: Passability, cells: List<u32>, from: i32): i32 {
  let index = min(from, cells.length - 1);
  while (index < cells.length - 1 && !passability.open.has(passability.cellOf(cells.get(index)))) index++;
  return index;
}

function extend(route: Route, cells: List<u32>, from: i32, to: i32): void {
  for (let i = from + 1; i <= to; i++) route.extendTo(cells.get(i));
}
