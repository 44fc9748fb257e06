// Connected regions. Cells in different regions have no path between them. Cells in one region have a path unless
// the region is in doubt: a cell has closed in it that may have cut it in two. `settle` ends the doubt.
import { create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { WORD_BITS, WORD_SHIFT } from "./bitboard";
import { DIRECTION_COUNT, STRAIGHTS, stepX, stepY } from "./direction";
import { Passability } from "./passability";
import { bitsThrough, MAX_RUNS_PER_WORD, RunLabels, UNLABELLED } from "./run-labels";

export enum Connection {
  None,
  Doubtful,
  Certain,
}

// What a label's entry in the union-find holds when it has no parent.
const SOUND_ROOT = 0;
const DOUBTFUL_ROOT = -1;

/** Labels to spare once every run has its own. Using them up takes edits that pay for labelling afresh. */
const SPARE_LABELS_PER_WORD = 8;
/** Searches in doubtful regions do this many times the work of a flood before one is spent on settling the doubt. */
const EXPANSIONS_PER_FLOODED_RUN = 4;
const NO_PENDING_RUN = 1;

@unmanaged
export class Regions {
  private passability: Passability;
  private runs: RunLabels;
  private parents: Slab<i32>;
  private labelCount: i32;
  private labelCapacity: i32;
  /** As of the last full labelling: an estimate of what a flood costs. */
  private runCount: i32;
  private expansionsInDoubt: i64;
  /** The flood's stack is threaded through the labels: a pending run holds the next one's cell, negated. */
  private pending: i32;

  /** Call `labelAll` before use. */
  static create(passability: Passability, owner: usize): Regions {
    const regions = create<Regions>(owner);
    const self = changetype<usize>(regions);
    regions.passability = passability;
    regions.runs = RunLabels.create(passability.open, passability.cellCount, self);
    regions.labelCapacity = (passability.cellCount >> WORD_SHIFT) * (MAX_RUNS_PER_WORD + SPARE_LABELS_PER_WORD);
    regions.parents = Slab.create<i32>(regions.labelCapacity + 1, self);
    return regions;
  }

  labelAll(): void {
    if (this.labelCount > 0) this.runs.clear();
    this.labelCount = 0;
    this.runCount = 0;
    for (let first = 0; first < this.passability.cellCount; first += WORD_BITS) {
      for (let starts = this.runs.startsInWordOf(first); starts !== 0; starts &= starts - 1) {
        const cell = first + <i32>ctz(starts);
        if (this.runs.get(cell) === UNLABELLED) this.flood(cell);
        this.runCount++;
      }
    }
  }

  /** Whether a unit on `start`, which may be blocked, can step its way to the open cell `goal`. */
  connection(start: i32, goal: i32): Connection {
    const region = this.regionOf(goal);
    if (!this.canEnter(start, region)) return Connection.None;
    return this.parents.get(region) === DOUBTFUL_ROOT ? Connection.Doubtful : Connection.Certain;
  }

  /** Gives the cells that an open cell really reaches a region of their own. */
  settle(cell: i32): void {
    if (this.parents.get(this.regionOf(cell)) !== DOUBTFUL_ROOT) return;
    if (this.labelCount < this.labelCapacity) this.flood(cell);
    else this.labelAll();
  }

  /** Settles every region that a unit on `start` can step into. */
  settleAround(start: i32): void {
    for (let steps = this.passability.legalSteps(start); steps !== 0; steps &= steps - 1) {
      this.settle(this.neighbour(start, ctz(steps)));
    }
    if (this.passability.open.has(start)) this.settle(start);
  }

  /** Counts work that a search did towards a doubtful goal, and settles its region once that is the cheaper way. */
  chargeDoubt(goal: i32, expansions: i32): void {
    this.expansionsInDoubt += expansions;
    if (this.expansionsInDoubt < <i64>this.runCount * EXPANSIONS_PER_FLOODED_RUN) return;
    this.expansionsInDoubt = 0;
    this.settle(goal);
  }

  /** Call once the cell is open. */
  followOpening(cell: i32): void {
    this.runs.followToggle(cell);
    if (this.labelCount === this.labelCapacity) {
      this.labelAll();
      return;
    }
    // The cell has joined runs beside it, so its label is theirs and must be set before they are read.
    let region = UNLABELLED;
    for (let steps = this.connectingSteps(cell); steps !== 0; steps &= steps - 1) {
      const other = this.regionOf(this.neighbour(cell, ctz(steps)));
      region = region === UNLABELLED ? other : this.unite(region, other);
    }
    this.runs.set(cell, region === UNLABELLED ? this.newLabel() : region);
  }
}
