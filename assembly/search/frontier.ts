// A search outward from one root, and the best-first loop that every algorithm runs. All its state is in this
// record, so it can stop after any expansion and go on later.
import { Bitboard } from "../grid/bitboard";
import { NO_DIRECTION } from "../grid/direction";
import { Grid } from "../grid/grid";
import { Guide } from "../grid/guide";
import { JumpTable } from "../grid/jump-table";
import { Bearings } from "../grid/landmarks";
import { Passability } from "../grid/passability";
import { stepsBetween } from "../grid/position";
import { Terrain } from "../grid/terrain";
import { copyRecord, embedded, SLOT_BYTES } from "../memory/embed";
import { List } from "../memory/list";
import { BucketQueue, QUEUE_SLOTS } from "../queue/bucket-queue";
import { Line } from "../queue/line";
import { NO_NODE, Node, Nodes, Place } from "../queue/nodes";
import { FIRST_NODE_STATE, Marks } from "./marks";
import { Metric } from "./metric";
import { Kind, Policy } from "./policy";

/** Adds less than one unit to any key, so that among nodes of equal f the one with the smaller h goes first. */
export const TIE_BREAKER: f64 = 1 + 1 / <f64>((<u64>1) << 40);
/** Below this, the tie-breaker adds less than one unit. */
export const MAX_ESTIMATE: f64 = <f64>((<u64>1) << 39);
export const NO_TARGET = u32.MAX_VALUE;
/** An inexact jumping search gives up once it has reopened more nodes than this, plus half of those it expanded. */
const FREE_REOPENINGS = 256;

/** The records that follow a frontier in memory. */
enum Slot {
  Passability = 1,
  Terrain,
  Metric,
  Bearings,
  Marks,
  Line,
  Queue,
}

export const FRONTIER_BYTES = (Slot.Queue + QUEUE_SLOTS) * SLOT_BYTES;

export enum Status {
  NoPath,
  Found,
  Paused,
}

@unmanaged
export class Frontier {
  grid: Grid;
  root: u32;
  target: u32;
  /** How many steps lie between the root and the target. */
  span: i32;
  /** Whether the root is the goal, so that steps are followed in reverse. */
  isBackward: bool;
  isExact: bool;
  hasGivenUp: bool;
  expanded: i32;
  /** How many cells are in the queue. Counted only when the search is two-way. */
  waiting: i32;
  private reopened: i32;
  private estimateWeight: f64;
  /** The search ends when every key that is left is above this. */
  keyLimit: f64;
  /** For the policies that read or write one. */
  guide: Guide;
  /** For the policies that keep to some of the cells. */
  fence: Bitboard;
  /** For long jumping searches. */
  jumps: JumpTable;
  /** Where expanded cells are recorded, if anywhere. */
  trail: List<u32> | null;

  /** Copies of the grid's records, and of the metric, as they were when the search began. */
  @inline get passability(): Passability {
    return embedded<Passability>(changetype<usize>(this), Slot.Passability);
  }

  @inline get terrain(): Terrain {
    return embedded<Terrain>(changetype<usize>(this), Slot.Terrain);
  }

  @inline get metric(): Metric {
    return embedded<Metric>(changetype<usize>(this), Slot.Metric);
  }

  @inline get bearings(): Bearings {
    return embedded<Bearings>(changetype<usize>(this), Slot.Bearings);
  }

  @inline get marks(): Marks {
    return embedded<Marks>(changetype<usize>(this), Slot.Marks);
  }

  @inline private get line(): Line {
    return embedded<Line>(changetype<usize>(this), Slot.Line);
  }

  @inline private get queue(): BucketQueue {
    return embedded<BucketQueue>(changetype<usize>(this), Slot.Queue);
  }

  @inline get nodes(): Nodes {
    return this.queue.nodes;
  }

  initialize(isBackward: bool): void {
    this.isBackward = isBackward;
    this.queue.initialize();
    this.line.nodes = this.nodes;
  }

  /** Call `plant` next. */
  reset(grid: Grid, metric: Metric, root: u32, target: u32, weight: f64, bucketWidth: f64): void {
    this.marks.forget(grid.passability.cellCount, this.nodes.count);
    this.nodes.clear();
    this.queue.clear(bucketWidth);
    this.line.clear();
    this.grid = grid;
    copyRecord(this.passability, grid.passability);
    copyRecord(this.terrain, grid.terrain);
    copyRecord(this.metric, metric);
    this.root = root;
    this.target = target;
    this.span = stepsBetween(root, target);
    this.isExact = weight === 1;
    this.hasGivenUp = false;
    this.expanded = 0;
    this.waiting = 0;
    this.reopened = 0;
    this.estimateWeight = weight * TIE_BREAKER;
    this.keyLimit = f64.MAX_VALUE;
    this.bearings.isInUse = false;
    this.trail = null;
  }

  plant<P extends Policy<Frontier>>(): void {
    this.offer<P>(this.passability.cellOf(this.root), this.root, 0, NO_DIRECTION, NO_NODE);
  }

  /** Expands up to `budget` nodes. It has found the target when that is the next node to expand. */
  advance<P extends Policy<Frontier>>(budget: i32): Status {
    const policy = changetype<P>(0);
    for (let left = budget; left > 0; left--) {
      if (this.lowestKey<P>() > this.keyLimit) return Status.NoPath;
      const index = policy.kind === Kind.BreadthFirst ? this.line.pop() : this.queue.pop();
      const node = this.nodes.at(index);
      const position = node.position;
      if (policy.kind !== Kind.TwoWay && position === this.target) return Status.Found;

      const cell = this.passability.cellOf(position);
      if (policy.kind === Kind.Jumping) {
        node.place = <u8>Place.Expanded;
      } else {
        this.marks.set(cell, node.arrival);
        this.nodes.recycle(index);
      }
      this.expanded++;
      const trail = this.trail;
      if (trail !== null) trail.push(position);
      if (policy.kind === Kind.TwoWay) this.waiting--;
      policy.expand(this, index, cell, position, node.cost, node.arrival);
    }
    return Status.Paused;
  }

  /** Infinity if no node is left. */
  @inline lowestKey<P extends Policy<Frontier>>(): f64 {
    return changetype<P>(0).kind === Kind.BreadthFirst ? this.line.peek() : this.queue.peek();
  }

  /** Empties the queue into a list, next first. */
  listOpen(cells: List<u32>): void {
    while (this.line.peek() < Infinity) cells.push(this.nodes.at(this.line.pop()).position);
    while (this.queue.peek() < Infinity) cells.push(this.nodes.at(this.queue.pop()).position);
  }

  /** Only straight after `lowestKey`. */
  @inline get nextNode(): Node {
    return this.nodes.at(this.queue.next);
  }

  /** Takes note of a way to a cell, if no way as cheap is known. */
  @inline offer<P extends Policy<Frontier>>(cell: i32, position: u32, cost: f64, arrival: i32, parent: i32): void {
    const policy = changetype<P>(0);
    const state = this.marks.get(cell);
    let index = state - FIRST_NODE_STATE;
    let isInHeap = false;
    if (state >= 0) {
      if (index < 0 || policy.kind === Kind.BreadthFirst) return;
      const known = this.nodes.at(index);
      if (cost >= known.cost) return;
      isInHeap = known.place === <u8>Place.Heap;
      if (policy.kind === Kind.Jumping && known.place === <u8>Place.Expanded) this.countReopening();
      else if (!isInHeap) known.place = <u8>Place.Superseded;
    } else if (policy.kind === Kind.TwoWay) {
      this.waiting++;
    }
    if (!isInHeap) {
      index = this.nodes.take();
      this.marks.set(cell, FIRST_NODE_STATE + index);
    }

    const key = this.keyOf<P>(position, cost);
    const node = this.nodes.at(index);
    node.cost = cost;
    node.key = key;
    node.position = position;
    node.arrival = <u8>arrival;
    if (policy.kind === Kind.Jumping) node.parent = parent;
    if (policy.kind === Kind.BreadthFirst) this.line.push(index, node);
    else if (isInHeap) this.queue.lowerKey(index, node);
    else this.queue.push(index, node, key);
  }

  /** The node of a cell that is waiting in the queue or was kept, or a negative number. */
  @inline nodeAt(cell: i32): i32 {
    return max(this.marks.get(cell), 0) - FIRST_NODE_STATE;
  }

  /** The direction of the last step of the best known way to a cell that was reached. */
  @inline arrivalAt(cell: i32): i32 {
    const index = this.nodeAt(cell);
    return index < 0 ? this.marks.get(cell) : this.nodes.at(index).arrival;
  }

  @inline private keyOf<P extends Policy<Frontier>>(position: u32, cost: f64): f64 {
    const policy = changetype<P>(0);
    if (policy.kind === Kind.BreadthFirst) return cost;
    let estimate = this.metric.estimate(position, this.target);
    // The root may stand on a wall, of which neither guide nor landmarks know anything.
    if (policy.kind === Kind.Guided && cost > 0) estimate = max(estimate, this.guide.distanceAt(position));
    if (this.bearings.isInUse && cost > 0)
      estimate = max(estimate, min(this.bearings.estimate(position), MAX_ESTIMATE));
    const key = cost + estimate * this.estimateWeight;
    return policy.kind === Kind.TwoWay ? key + (cost - this.metric.estimate(position, this.root)) : key;
  }

  private countReopening(): void {
    if (++this.reopened <= FREE_REOPENINGS + this.expanded / 2) return;
    this.hasGivenUp = true;
    this.keyLimit = -Infinity;
  }
}
