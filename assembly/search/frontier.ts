// A search outward from one root, and the best-first loop that every algorithm runs. All its state is in this
// record, so it can stop after any expansion and go on later.
import { Bitboard } from "../grid/bitboard";
import { DIRECTION_COUNT, NO_DIRECTION } from "../grid/direction";
import { Grid } from "../grid/grid";
import { Guide } from "../grid/guide";
import { JumpTable } from "../grid/jump-table";
import { Bearings } from "../grid/landmarks";
import { Overlay } from "../grid/overlay";
import { Passability } from "../grid/passability";
import { stepsBetween } from "../grid/position";
import { Terrain } from "../grid/terrain";
import { copyRecord, embedded, SLOT_BYTES } from "../memory/embed";
import { List } from "../memory/list";
import { BucketQueue, QUEUE_SLOTS } from "../queue/bucket-queue";
import { NO_NODE, Node, Nodes, Place } from "../queue/nodes";
import { Aim } from "./aim";
import { FIRST_NODE_STATE, Marks } from "./marks";
import { Metric } from "./metric";
import { Policy, Trait } from "./policy";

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
  Groups,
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
  /** The state in which it arrived, or while roaming the nearest that it has come to. */
  end: u32;
  endHeading: i32;
  endCost: f64;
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
  private groupCount: i32;
  private estimateWeight: f64;
  /** The search ends when every key that is left is above this. */
  keyLimit: f64;
  /** For the policies that are aimed. */
  aim: Aim;
  /** For the policies that read or write one. */
  guide: Guide;
  /** For the policies that keep to some of the cells. */
  fence: Bitboard;
  /** If the search may use one. */
  jumps: JumpTable | null;
  overlay: Overlay;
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

  /** Where states have headings, those of a cell lie together. Groups are numbered as the search comes to them. */
  @inline private get groups(): Marks {
    return embedded<Marks>(changetype<usize>(this), Slot.Groups);
  }

  @inline private get queue(): BucketQueue {
    return embedded<BucketQueue>(changetype<usize>(this), Slot.Queue);
  }

  @inline get nodes(): Nodes {
    return this.queue.nodes;
  }

  initialize(owner: usize): void {
    if (<i32>offsetof<Frontier>() > SLOT_BYTES) ERROR("A frontier does not fit its slot");
    this.nodes.owner = owner;
    this.marks.owner = owner;
    this.groups.owner = owner;
    this.queue.initialize();
  }

  /** Plant a root next. */
  reset(grid: Grid, metric: Metric, root: u32, target: u32, weight: f64, bucketWidth: f64): void {
    this.marks.reserve(grid.passability.cellCount);
    this.marks.forget(this.nodes.count);
    this.nodes.clear();
    this.queue.clear(bucketWidth);
    this.grid = grid;
    copyRecord(this.passability, grid.passability);
    copyRecord(this.terrain, grid.terrain);
    copyRecord(this.metric, metric);
    this.root = root;
    this.target = target;
    this.span = stepsBetween(root, target);
    this.isBackward = false;
    this.isExact = weight === 1;
    this.hasGivenUp = false;
    this.expanded = 0;
    this.waiting = 0;
    this.reopened = 0;
    this.estimateWeight = weight * TIE_BREAKER;
    this.keyLimit = f64.MAX_VALUE;
    this.bearings.isInUse = false;
    this.jumps = null;
    this.trail = null;
  }

  @inline has<P extends Policy<Frontier>>(trait: Trait): bool {
    return (changetype<P>(0).traits & trait) !== 0;
  }

  /** What the marks are indexed by. */
  @inline stateOf<P extends Policy<Frontier>>(cell: i32, heading: i32): i32 {
    return this.has<P>(Trait.Headed) ? this.firstStateOn(cell) + heading : cell;
  }

  /** Call after `reset` if states have headings. */
  forgetGroups(): void {
    this.groups.reserve(this.passability.cellCount);
    this.groups.forget(this.groupCount);
    this.groupCount = 0;
  }

  firstStateOn(cell: i32): i32 {
    if (this.groups.get(cell) < 0) {
      this.marks.extend((this.groupCount + 1) * DIRECTION_COUNT);
      this.groups.set(cell, this.groupCount++);
    }
    return this.groups.get(cell) * DIRECTION_COUNT;
  }

  /** Queues a state at no cost. It has no estimate either, since it may be a wall, of which none knows anything. */
  plant(state: i32, position: u32): void {
    if (this.marks.get(state) >= 0) return;
    const index = this.nodes.take();
    const node = this.nodes.at(index);
    this.marks.set(state, FIRST_NODE_STATE + index);
    node.cost = 0;
    node.key = 0;
    node.position = position;
    node.parent = NO_NODE;
    node.arrival = <u8>NO_DIRECTION;
    node.heading = <u8>(state & (DIRECTION_COUNT - 1));
    this.queue.pushToHeap(index);
    this.waiting++;
  }

  plantRoot(): void {
    this.plant(this.passability.cellOf(this.root), this.root);
  }

  /** Expands up to `budget` nodes. It has found the target when that is the next node to expand. */
  advance<P extends Policy<Frontier>>(budget: i32): Status {
    for (let left = budget; left > 0; left--) {
      if (this.lowestKey<P>() > this.keyLimit) return Status.NoPath;
      const index = this.pop<P>();
      const node = this.nodes.at(index);
      const position = node.position;
      const cell = this.passability.cellOf(position);
      if (this.endsAt<P>(node, cell, position)) return Status.Found;

      // A mark can hold a direction, but not where a link came from.
      if (this.has<P>(Trait.Jumps) || (this.has<P>(Trait.Aimed) && <i32>node.arrival === NO_DIRECTION)) {
        node.place = <u8>Place.Expanded;
      } else {
        this.marks.set(this.stateOf<P>(cell, node.heading), node.arrival);
        this.nodes.recycle(index);
      }
      this.expanded++;
      const trail = this.trail;
      if (trail !== null) trail.push(position);
      if (this.has<P>(Trait.TwoWay)) this.waiting--;
      changetype<P>(0).expand(this, index, cell, position, node.cost, node.arrival);
    }
    return Status.Paused;
  }

  /** Infinity if no node is left. */
  @inline lowestKey<P extends Policy<Frontier>>(): f64 {
    return this.has<P>(Trait.Unsorted) ? this.queue.peekUnsorted() : this.queue.peek();
  }

  /** Empties the queue into a list, next first. */
  listOpen(cells: List<u32>): void {
    this.queue.drainInto(cells);
  }

  /** Only straight after `lowestKey`. */
  @inline get nextNode(): Node {
    return this.nodes.at(this.queue.next);
  }

  /** Takes note of a way to a state, if no way as cheap is known. Aimed policies trade a call for smaller code. */
  @inline offer<P extends Policy<Frontier>>(state: i32, position: u32, cost: f64, arrival: i32, parent: i32): void {
    if (changetype<P>(0).traits & Trait.Aimed) this.offerRarely<P>(state, position, cost, arrival, parent);
    else this.relax<P>(state, position, cost, arrival, parent);
  }

  @inline private relax<P extends Policy<Frontier>>(
    state: i32,
    position: u32,
    cost: f64,
    arrival: i32,
    parent: i32,
  ): void {
    const mark = this.marks.get(state);
    let index = mark - FIRST_NODE_STATE;
    let isInHeap = false;
    if (mark >= 0) {
      if (index < 0) return;
      const known = this.nodes.at(index);
      if (cost >= known.cost) return;
      isInHeap = known.place === <u8>Place.Heap;
      if (this.has<P>(Trait.Jumps | Trait.Aimed) && known.place === <u8>Place.Expanded) {
        if (!this.has<P>(Trait.Jumps)) return;
        this.countReopening();
      } else if (!isInHeap) {
        known.place = <u8>Place.Superseded;
      }
    } else if (this.has<P>(Trait.TwoWay)) {
      this.waiting++;
    }
    if (!isInHeap) {
      index = this.nodes.take();
      this.marks.set(state, FIRST_NODE_STATE + index);
    }

    const key = this.keyOf<P>(position, cost);
    const node = this.nodes.at(index);
    node.cost = cost;
    node.key = key;
    node.position = position;
    node.parent = parent;
    node.arrival = <u8>arrival;
    if (this.has<P>(Trait.Headed)) node.heading = <u8>(state & (DIRECTION_COUNT - 1));
    if (isInHeap) this.queue.lowerKey(index, node);
    else this.queue.push(index, node, key, !this.has<P>(Trait.Unsorted));
  }

  /** `offer` as a call, which keeps the code small. */
  offerRarely<P extends Policy<Frontier>>(state: i32, position: u32, cost: f64, arrival: i32, parent: i32): void {
    this.relax<P>(state, position, cost, arrival, parent);
  }

  /** The node of a state that is waiting in the queue or was kept, or a negative number. */
  @inline nodeAt(state: i32): i32 {
    return max(this.marks.get(state), 0) - FIRST_NODE_STATE;
  }

  @inline private pop<P extends Policy<Frontier>>(): i32 {
    return this.has<P>(Trait.Unsorted) ? this.queue.popUnsorted() : this.queue.pop();
  }

  @inline private endsAt<P extends Policy<Frontier>>(node: Node, cell: i32, position: u32): bool {
    const isAimed = this.has<P>(Trait.Aimed);
    if (!isAimed && this.has<P>(Trait.TwoWay | Trait.Unsorted)) return false;
    const hasArrived = isAimed ? this.aim.arrivals.has(cell) : position === this.target;
    if (hasArrived || (isAimed && this.aim.isRoaming && this.aim.isNearestYet(position))) {
      this.end = position;
      this.endHeading = node.heading;
      this.endCost = node.cost;
    }
    return hasArrived;
  }

  @inline private keyOf<P extends Policy<Frontier>>(position: u32, cost: f64): f64 {
    if (this.has<P>(Trait.Unsorted)) return cost;
    if (this.has<P>(Trait.Aimed)) {
      return cost + min(this.aim.estimate(position, this.bearings), MAX_ESTIMATE) * this.estimateWeight;
    }
    let estimate = this.metric.estimate(position, this.target);
    if (this.has<P>(Trait.Guided)) estimate = max(estimate, this.guide.distanceAt(position));
    if (this.bearings.isInUse) estimate = max(estimate, min(this.bearings.estimate(position), MAX_ESTIMATE));
    const key = cost + estimate * this.estimateWeight;
    return this.has<P>(Trait.TwoWay) ? key + (cost - this.metric.estimate(position, this.root)) : key;
  }

  private countReopening(): void {
    if (this.isExact || ++this.reopened <= FREE_REOPENINGS + this.expanded / 2) return;
    this.hasGivenUp = true;
    this.keyLimit = -Infinity;
  }
}
