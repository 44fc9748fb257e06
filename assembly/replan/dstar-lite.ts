// D* Lite (Koenig and Likhachev, 2002). It searches from the goal, and after edits mends only the distances that
// matter to the unit. As the unit moves, the key modifier keeps old keys valid as lower bounds.
import { DIRECTION_COUNT, HALF_TURN, NO_DIRECTION, stepX, stepY, turn } from "../grid/direction";
import { EditLog } from "../grid/edit-log";
import { Grid } from "../grid/grid";
import { positionOf, shifted, stepsBetween, strideOf, xOf, yOf } from "../grid/position";
import { packDistance, Tiles, unpackDistance } from "../grid/tiles";
import { allocate } from "../memory/allocator";
import { SLOT_BYTES } from "../memory/embed";
import { Route } from "../path/route";
import { HEAP_SLOTS, Heap } from "../queue/heap";
import { Nodes } from "../queue/nodes";
import { TIE_BREAKER } from "../search/frontier";
import { Metric } from "../search/metric";
import { Report } from "../search/report";

/** Among equal keys, distances that must rise go first. These put them ahead even where sums have rounded. */
const RISING_LEAD = 0.5;
const RISING_SHARE = 1 - 1e-12;

@unmanaged
class Vertex {
  private packedDistance: u64;
  private packedLookahead: u64;
  /** One more than the index of its node, or 0 if it is not queued. Wide, to keep records aligned. */
  queued: i64;

  /** g: the distance to the goal when it was last expanded. */
  @inline get distance(): f64 {
    return unpackDistance(this.packedDistance);
  }
  set distance(value: f64) {
    this.packedDistance = packDistance(value);
  }

  /** rhs: the distance by way of its best neighbour. */
  @inline get lookahead(): f64 {
    return unpackDistance(this.packedLookahead);
  }
  set lookahead(value: f64) {
    this.packedLookahead = packDistance(value);
  }
}

@unmanaged
export class DStarLite {
  /** The scale of its distances, which an edit of the cheapest cell changes. */
  unitsPerCost: f64;
  private grid: Grid;
  private metric: Metric;
  private vertices: Tiles<Vertex>;
  private nodes: Nodes;
  private heap: Heap;
  private start: u32;
  private goal: u32;
  private keyModifier: f64;
  /** As `findLookahead` last left it. */
  private bestDirection: i32;

  initialize(grid: Grid, metric: Metric, start: u32, goal: u32): void {
    const self = changetype<usize>(this);
    this.unitsPerCost = metric.unitsPerCost;
    this.grid = grid;
    this.metric = metric;
    this.vertices = Tiles.create<Vertex>(grid.passability, self);
    this.heap = changetype<Heap>(allocate(HEAP_SLOTS * SLOT_BYTES, self));
    this.nodes = this.heap.nodes;
    this.nodes.owner = self;
    this.nodes.clear();
    this.start = start;
    this.goal = goal;
    this.setLookahead(goal, 0);
  }

  moveTo(start: u32): void {
    const old = this.start;
    this.keyModifier += this.metric.estimate(old, start);
    this.start = start;
    // A blocked cell has a distance only while the unit stands on it.
    this.refresh(old);
    this.refresh(start);
  }

  followEdits(log: EditLog, firstUnseen: i64): void {
    const passability = this.grid.passability;
    for (let edit = firstUnseen; edit < log.count; edit++) {
      const position = log.positionAt(edit);
      this.refresh(position);
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const x = xOf(position) + stepX(direction);
        const y = yOf(position) + stepY(direction);
        if (passability.contains(x, y)) this.refresh(positionOf(x, y));
      }
    }
  }

  /** Mends distances until the start's is right or above `limit`. Says whether it is within the limit. */
  solve(limit: f64, report: Report): bool {
    const heap = this.heap;
    const start = this.vertices.write(this.start);
    while (heap.size > 0 && heap.lowestKey < min(start.lookahead, limit) + this.keyModifier) {
      const oldKey = heap.lowestKey;
      const index = heap.pop();
      const position = this.nodes.at(index).position;
      const vertex = this.vertices.write(position);
      this.nodes.recycle(index);
      vertex.queued = 0;
      if (vertex.distance === vertex.lookahead) continue;
      if (oldKey < this.keyOf(position, vertex)) {
        this.enqueue(position, vertex);
        continue;
      }
      report.expanded++;
      if (report.isTracing) report.backwardExpanded.push(position);
      this.expand(position, vertex);
    }
    if (report.isTracing) heap.listInOrder(report.backwardOpen);
    return start.lookahead < limit;
  }

  /** Only after `solve` has succeeded. */
  trace(route: Route): void {
    route.beginAt(this.start);
    let direction = NO_DIRECTION;
    while (route.end !== this.goal) {
      this.findLookahead(route.end, direction);
      direction = this.bestDirection;
      route.extendTo(shifted(route.end, direction, 1));
    }
  }

  private expand(position: u32, vertex: Vertex): void {
    const old = vertex.distance;
    const isFalling = vertex.lookahead < old;
    vertex.distance = isFalling ? vertex.lookahead : Infinity;
    this.enqueue(position, vertex);

    const passability = this.grid.passability;
    const cell = passability.cellOf(position);
    if (!passability.open.has(cell)) return;
    for (let rest = passability.allowedSteps(cell, true); rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const neighbour = position + strideOf(direction);
      const step = this.metric.stepCost(this.grid.terrain, turn(direction, HALF_TURN), cell);
      const lookahead = this.vertices.read(neighbour).lookahead;
      if (vertex.distance + step < lookahead) this.setLookahead(neighbour, vertex.distance + step);
      else if (!isFalling && lookahead === old + step) this.refresh(neighbour);
    }
    // No legal step leads to a blocked start.
    if (stepsBetween(position, this.start) === 1) this.refresh(this.start);
  }

  private refresh(position: u32): void {
    if (position === this.goal) return;
    const passability = this.grid.passability;
    const isUsable = position === this.start || passability.open.has(passability.cellOf(position));
    const lookahead = isUsable ? this.findLookahead(position, NO_DIRECTION) : Infinity;
    if (lookahead !== this.vertices.read(position).lookahead) this.setLookahead(position, lookahead);
  }

  /** Among equally good steps it prefers `heading`, so that routes turn seldom. */
  private findLookahead(position: u32, heading: i32): f64 {
    const passability = this.grid.passability;
    const cell = passability.cellOf(position);
    let best: f64 = Infinity;
    for (let rest = passability.allowedSteps(cell, false); rest !== 0; rest &= rest - 1) {
      const direction = <i32>ctz(rest);
      const distance = this.vertices.read(position + strideOf(direction)).distance;
      if (distance === Infinity) continue;
      const through =
        distance + this.metric.stepCost(this.grid.terrain, direction, passability.neighbour(cell, direction));
      if (through < best || (through === best && direction === heading)) {
        best = through;
        this.bestDirection = direction;
      }
    }
    return best;
  }

  private setLookahead(position: u32, lookahead: f64): void {
    const vertex = this.vertices.write(position);
    vertex.lookahead = lookahead;
    this.enqueue(position, vertex);
  }

  /** Keys are only ever lowered here. One that is too low is put right when it leaves the heap. */
  private enqueue(position: u32, vertex: Vertex): void {
    if (vertex.distance === vertex.lookahead) return;
    const key = this.keyOf(position, vertex);
    const isNew = vertex.queued === 0;
    if (isNew) vertex.queued = this.nodes.take() + 1;
    const index = <i32>vertex.queued - 1;
    const node = this.nodes.at(index);
    if (!isNew && node.key <= key) return;
    node.key = key;
    node.position = position;
    if (isNew) this.heap.push(index, key);
    else this.heap.lowerKey(node.link, index, key);
  }

  @inline private keyOf(position: u32, vertex: Vertex): f64 {
    const estimate = this.metric.estimate(position, this.start);
    if (vertex.lookahead < vertex.distance) return vertex.lookahead + this.keyModifier + estimate * TIE_BREAKER;
    return (vertex.distance + this.keyModifier + estimate) * RISING_SHARE - RISING_LEAD;
  }
}
