// Dijkstra's algorithm without a target: backwards from goals, and forwards from a start.
import { NO_INDEX } from "../../assembly/protocol.js";
import { STEPS } from "../model/direction.js";
import type { Field, Position, Reach } from "../model/engine.js";
import { PositionIndex } from "../model/position-index.js";
import { Frontier } from "./frontier.js";
import type { Ground } from "./ground.js";
import type { Ledgers } from "./ledger.js";
import { BY_LINK, forEachMove } from "./moves.js";
import type { CellLink } from "./passages.js";

export function floodField(ground: Ground, ledgers: Ledgers, goals: readonly Position[], maxCost: number): Field {
  const { cells } = ground;
  const cellCount = cells.width * cells.height;
  const costs = new Float64Array(cellCount).fill(Infinity);
  const nextIndex = new Int32Array(cellCount).fill(NO_INDEX);
  const linked: number[] = [];
  const linksInto = groupByTarget(ground.links.all());
  const ledger = ledgers.take(cellCount);
  const frontier = new Frontier(ledger, maxCost);
  for (const goal of goals) frontier.addRoot(cells.cellAt(goal));

  for (let cell = frontier.closeNext(); cell !== NO_INDEX; cell = frontier.closeNext()) {
    costs[cell] = ledger.cost[cell];
    nextIndex[cell] = ledger.parent[cell];
    if (ledger.isLinked[cell]) linked.push(cell);
    // A closed position can be left, but no move enters it.
    if (ground.getCost(cell) === Infinity) continue;
    for (let direction = 0; direction < STEPS.length; direction++) {
      const x = cells.xOf(cell) - STEPS[direction].x;
      const y = cells.yOf(cell) - STEPS[direction].y;
      if (cells.contains(x, y)) frontier.offer(cell, cells.indexOf(x, y), ground.stepCost(x, y, direction), false);
    }
    for (const { from, cost } of linksInto.get(cell) ?? []) frontier.offer(cell, from, cost, true);
  }
  ledgers.giveBack(ledger);
  return { costs, nextIndex, linked };
}

export function floodRange(ground: Ground, ledgers: Ledgers, start: Position, maxCost: number): Reach {
  const { cells } = ground;
  const ledger = ledgers.take(cells.width * cells.height);
  const frontier = new Frontier(ledger, maxCost);
  const reached: number[] = [];
  frontier.addRoot(cells.cellAt(start));
  for (let cell = frontier.closeNext(); cell !== NO_INDEX; cell = frontier.closeNext()) {
    reached.push(cell);
    forEachMove(ground, cell, (next, cost, direction) => frontier.offer(cell, next, cost, direction === BY_LINK));
  }

  const positions = Int32Array.from(reached, (cell) => cells.positionOf(cell));
  const index = new PositionIndex(positions);
  const entryOf = (cell: number): number => (cell === NO_INDEX ? NO_INDEX : index.find(cells.positionOf(cell)));
  const costs = Float64Array.from(reached, (cell) => ledger.cost[cell]);
  const previous = Int32Array.from(reached, (cell) => entryOf(ledger.parent[cell]));
  const linked = reached.filter((cell) => ledger.isLinked[cell]).map(entryOf);
  ledgers.giveBack(ledger);
  return { positions, costs, previous, linked };
}

function groupByTarget(links: readonly CellLink[]): Map<number, CellLink[]> {
  const groups = new Map<number, CellLink[]>(links.map(({ to }) => [to, []]));
  for (const link of links) groups.get(link.to)?.push(link);
  return groups;
}
