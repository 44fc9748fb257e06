// Flow fields and movement ranges: Dijkstra's algorithm with no goal, which lists each cell's cost and the entry of the
// cell that it was reached from. A field has an entry for every cell, row by row. A range has one for each it reaches.
import { FULL_WINDOW } from "../grid/bitboard";
import { DIAGONALS, HALF_TURN, isDiagonal, NO_DIRECTION, STRAIGHTS, stepX, stepY, turn } from "../grid/direction";
import { openNeighbours } from "../grid/move-table";
import { Passability } from "../grid/passability";
import { positionOf, xOf, yOf } from "../grid/position";
import { create } from "../memory/allocator";
import { List } from "../memory/list";
import { NO_INDEX } from "../protocol";
import { NO_BUCKETS } from "../queue/bucket-queue";
import { Frontier, NO_TARGET, Status } from "../search/frontier";
import { Trait } from "../search/policy";
import { Query } from "../search/query";
import { Search, SLICE_EXPANSIONS } from "../search/search";
import { offerMoves } from "../search/steps";

/** No bucket may be wider than a link. Past this many, a flood sorts all its nodes instead. */
const MOST_BUCKETS_PER_STEP = 256;

/** The first fields are in the order of `FloodWord`. */
@unmanaged
export class Flood {
  costs: List<f64>;
  sources: List<i32>;
  positions: List<u32>;
  /** The entries that were reached by a link. */
  linked: List<i32>;
  private maxCost: f64;

  initialize(): void {
    const self = changetype<usize>(this);
    this.costs = create<List<f64>>(self);
    this.sources = create<List<i32>>(self);
    this.positions = create<List<u32>>(self);
    this.linked = create<List<i32>>(self);
  }

  fromStart(search: Search, query: Query): void {
    this.begin(search, query, false);
    search.forward.plantRoot();
    this.run(search.forward);
  }

  fromGoals(search: Search, query: Query): void {
    const passability = query.grid.passability;
    const cellCount = passability.width * passability.height;
    this.costs.extend(cellCount);
    this.sources.extend(cellCount);
    for (let entry = 0; entry < cellCount; entry++) this.costs.set(entry, Infinity);
    memory.fill(this.sources.items.addressOf(0), <u8>NO_INDEX, cellCount * sizeof<i32>());

    this.begin(search, query, true);
    for (let i = 0; i < query.goalCount; i++) {
      const goal = query.goals.get(i);
      const cell = passability.cellOf(goal);
      this.costs.set(entryOf(passability, goal), 0);
      if (passability.open.has(cell)) search.forward.plant(cell, goal);
    }
    this.run(search.forward);
  }

  /** Lists a cell at its cost as the terrain was set, not as the search rounds it. `NO_INDEX` if that is too much. */
  @inline record(frontier: Frontier, cell: i32, position: u32, arrival: i32, source: i32): i32 {
    const isField = frontier.isBackward;
    const isLinked = arrival === NO_DIRECTION && source !== NO_INDEX;
    let cost: f64 = 0;
    if (isLinked) {
      cost = this.costs.get(source) + this.linkCost(frontier, position, source);
    } else if (source !== NO_INDEX) {
      const entered = isField ? frontier.passability.neighbour(cell, turn(arrival, HALF_TURN)) : cell;
      cost = this.costs.get(source) + inline.always(stepCost(frontier, arrival, entered));
    }
    if (cost > this.maxCost) return NO_INDEX;

    let entry = entryOf(frontier.passability, position);
    if (isField) {
      this.costs.set(entry, cost);
      this.sources.set(entry, source);
    } else {
      entry = this.costs.length;
      this.costs.push(cost);
      this.sources.push(source);
      this.positions.push(position);
    }
    if (isLinked) this.linked.push(entry);
    return entry;
  }

  /** A blocked cell of a field is a start: it gets its cheapest way out, though no way leads through it. */
  leadOutOfWalls(frontier: Frontier, cell: i32, position: u32, entry: i32): void {
    const passability = frontier.passability;
    const blocked = ~openNeighbours(passability.window(cell)) & (STRAIGHTS | DIAGONALS);
    for (let rest = blocked; rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      if (!passability.contains(xOf(position) + stepX(direction), yOf(position) + stepY(direction))) continue;
      const wayOut = 1 << turn(direction, HALF_TURN);
      if ((passability.allowedSteps(passability.neighbour(cell, direction), false) & wayOut) === 0) continue;
      const wall = entry + stepY(direction) * passability.width + stepX(direction);
      this.improve(wall, entry, stepCost(frontier, direction, cell));
    }
  }

  private begin(search: Search, query: Query, isField: bool): void {
    const links = query.grid.links.outgoing;
    const metric = search.metric;
    metric.adapt(query.grid);
    let cheapestMove = metric.straight;
    for (let link = 0; link < links.count; link++) cheapestMove = min(cheapestMove, metric.unitsOf(links.cost(link)));
    const bucketWidth = cheapestMove < metric.straight / MOST_BUCKETS_PER_STEP ? NO_BUCKETS : cheapestMove;
    search.forward.reset(query.grid, metric, query.start, NO_TARGET, 1, bucketWidth);
    search.forward.isBackward = isField;
    search.forward.keyLimit = min(metric.limitOf(query.maxCost) + cheapestMove, f64.MAX_VALUE);
    this.maxCost = query.maxCost;
  }

  private run(frontier: Frontier): void {
    current = this;
    let status = Status.Paused;
    while (status === Status.Paused) status = frontier.advance<Flooding>(SLICE_EXPANSIONS);
    if (frontier.isBackward) this.linkOutOfWalls(frontier);
  }

  private linkOutOfWalls(frontier: Frontier): void {
    const passability = frontier.passability;
    const links = frontier.grid.links.outgoing;
    for (let link = 0; link < links.count; link++) {
      const from = links.nearEnd(link);
      const to = links.farEnd(link);
      if (passability.open.has(passability.cellOf(from)) || !passability.open.has(passability.cellOf(to))) continue;
      const wall = entryOf(passability, from);
      if (this.improve(wall, entryOf(passability, to), links.cost(link))) this.linked.push(wall);
    }
  }

  @inline private improve(entry: i32, source: i32, move: f64): bool {
    const cost = this.costs.get(source) + move;
    if (cost >= this.costs.get(entry) || cost > this.maxCost) return false;
    this.costs.set(entry, cost);
    this.sources.set(entry, source);
    return true;
  }

  private linkCost(frontier: Frontier, position: u32, source: i32): f64 {
    const links = frontier.grid.links.outgoing;
    const width = frontier.passability.width;
    if (frontier.isBackward) return links.costBetween(position, positionOf(source % width, source / width));
    return links.costBetween(this.positions.get(source), position);
  }
}

function entryOf(passability: Passability, position: u32): i32 {
  return yOf(position) * passability.width + xOf(position);
}

function stepCost(frontier: Frontier, direction: i32, entered: i32): f64 {
  return select<f64>(frontier.grid.diagonalCost, 1, isDiagonal(direction)) * frontier.terrain.exactCost(entered);
}

let current = changetype<Flood>(0);

/** A node's parent is the entry of the cell that it came from. */
@unmanaged
class Flooding {
  @inline get traits(): Trait {
    return Trait.Unsorted;
  }

  @inline expand(frontier: Frontier, index: i32, cell: i32, position: u32, cost: f64, arrival: i32): void {
    const entry = current.record(frontier, cell, position, arrival, frontier.nodes.at(index).parent);
    if (entry === NO_INDEX) return;
    if (frontier.isBackward && frontier.passability.window(cell) !== FULL_WINDOW) {
      current.leadOutOfWalls(frontier, cell, position, entry);
    }
    inline.always(offerMoves<Flooding>(frontier, cell, position, cost, arrival, entry));
  }
}
