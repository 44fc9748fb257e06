// Connected regions. Cells in different regions have no path between them. Cells in one region have a path unless
// the region is in doubt: a cell has closed in it that may have cut it in two. `settle` ends the doubt.
import { create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { DiagonalRule } from "../protocol";
import { WORD_BITS, WORD_SHIFT } from "./bitboard";
import { DIAGONALS, STRAIGHTS, turnAll } from "./direction";
import { openNeighbours } from "./move-table";
import { Passability } from "./passability";
import { bitsThrough, MAX_RUNS_PER_WORD, RunLabels, runStarts, UNLABELLED } from "./run-labels";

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
const POCKET_RUNS = 96;
const NO_PENDING_RUN = 1;

@unmanaged
export class Regions {
  private passability: Passability;
  private runs: RunLabels;
  private parents: Slab<i32>;
  private labelCount: i32;
  /** Until then every label is still zero. Afterwards old ones may linger, even while there is no run. */
  private hasLabelled: bool;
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
    if (this.hasLabelled) this.runs.clear();
    this.hasLabelled = true;
    this.labelCount = 0;
    this.runCount = 0;
    for (let first = 0; first < this.passability.cellCount; first += WORD_BITS) {
      for (let starts = this.runs.startsInWordOf(first); starts !== 0; starts &= starts - 1) {
        const cell = first + <i32>ctz(starts);
        if (this.runs.get(cell) === UNLABELLED) this.flood(cell, i32.MAX_VALUE);
        this.runCount++;
      }
    }
  }

  /** Whether a unit on `start`, which may be blocked, can step its way to the open cell `goal`. */
  connection(start: i32, goal: i32): Connection {
    const region = this.regionOf(goal);
    if (!this.canEnter(start, region)) return Connection.None;
    return this.isDoubtful(region) ? Connection.Doubtful : Connection.Certain;
  }

  @inline isDoubtful(region: i32): bool {
    return this.parents.get(region) === DOUBTFUL_ROOT;
  }

  /** Ends the doubt of an open cell's region, which the caller knows to be in one piece. */
  trust(cell: i32): void {
    this.parents.set(this.regionOf(cell), SOUND_ROOT);
  }

  /** Every region is a number below this. */
  get regionLimit(): i32 {
    return this.labelCapacity + 1;
  }

  /** Gives the cells that an open cell really reaches a region of their own. */
  settle(cell: i32): void {
    this.settleWithin(cell, i32.MAX_VALUE);
  }

  /** Settles an open cell's region if the cell turns out to lie in a small pocket, which takes next to no time. */
  probe(cell: i32): void {
    this.settleWithin(cell, POCKET_RUNS);
  }

  /** Settles every region that a unit on `start` can step into. */
  settleAround(start: i32): void {
    for (let steps = this.passability.legalSteps(start); steps !== 0; steps &= steps - 1) {
      this.settle(this.passability.neighbour(start, ctz(steps)));
    }
    if (this.passability.open.has(start)) this.settle(start);
  }

  /** Counts work that a search did towards a doubtful goal, and says when settling has become the cheaper way. */
  chargeDoubt(expansions: i32): bool {
    this.expansionsInDoubt += expansions;
    // An expansion takes at least twice as long as flooding a run, so floods never take the greater share of the time.
    if (this.expansionsInDoubt < <i64>this.runCount) return false;
    this.expansionsInDoubt = 0;
    return true;
  }

  /** Unites the regions that a cell is about to join. Call it before the cell opens, while their runs are apart. */
  uniteAround(cell: i32): i32 {
    const steps = this.passability.legalSteps(cell);
    let region = UNLABELLED;
    for (let rest = this.joinsDiagonally ? steps : steps & STRAIGHTS; rest !== 0; rest &= rest - 1) {
      const other = this.regionOf(this.passability.neighbour(cell, ctz(rest)));
      region = region === UNLABELLED ? other : this.unite(region, other);
    }
    return region;
  }

  /** `region` is what `uniteAround` returned. */
  followOpening(cell: i32, region: i32): void {
    this.runs.followToggle(cell);
    if (region !== UNLABELLED) this.runs.set(cell, region);
    else if (this.labelCount < this.labelCapacity) this.runs.set(cell, this.newLabel());
    else this.labelAll();
  }

  /** Doubts the region unless the cell's neighbours are still joined along the ring that they form. */
  followClosing(cell: i32): void {
    this.runs.followToggle(cell);
    const open = openNeighbours(this.passability.window(cell));
    const flankedCorners = turnAll(open, 1) & turnAll(open, -1) & DIAGONALS;
    const ring = this.joinsDiagonally ? open | flankedCorners : open & (STRAIGHTS | flankedCorners);
    const arcStarts = ring & ~turnAll(ring, 1);
    if (popcnt(arcStarts) <= 1) return;
    this.parents.set(this.regionOf(this.passability.neighbour(cell, ctz(ring & open))), DOUBTFUL_ROOT);
  }

  /** Under every other rule, two straight steps can replace a diagonal one. */
  @inline private get joinsDiagonally(): bool {
    return this.passability.rule === DiagonalRule.Always;
  }

  private canEnter(start: i32, region: i32): bool {
    if (this.passability.open.has(start)) return this.regionOf(start) === region;
    for (let steps = this.passability.legalSteps(start); steps !== 0; steps &= steps - 1) {
      if (this.regionOf(this.passability.neighbour(start, ctz(steps))) === region) return true;
    }
    return false;
  }

  /** Of an open cell. */
  regionOf(cell: i32): i32 {
    const parents = this.parents;
    let label = this.runs.get(cell);
    for (let parent = parents.get(label); parent > SOUND_ROOT; parent = parents.get(label)) {
      const grandparent = parents.get(parent);
      if (grandparent > SOUND_ROOT) parents.set(label, grandparent);
      label = parent;
    }
    return label;
  }

  private settleWithin(cell: i32, mostRuns: i32): void {
    const region = this.regionOf(cell);
    if (!this.isDoubtful(region)) return;
    if (this.labelCount === this.labelCapacity) this.labelAll();
    else if (!this.flood(cell, mostRuns)) this.unite(region, this.labelCount);
  }

  private unite(one: i32, other: i32): i32 {
    if (one === other) return one;
    const root = min(one, other);
    const child = max(one, other);
    if (this.parents.get(child) === DOUBTFUL_ROOT) this.parents.set(root, DOUBTFUL_ROOT);
    this.parents.set(child, root);
    return root;
  }

  private newLabel(): i32 {
    this.parents.set(++this.labelCount, SOUND_ROOT);
    return this.labelCount;
  }

  /** Gives a new label to the runs that an open cell reaches. False if there are too many, and some were left. */
  private flood(seed: i32, mostRuns: i32): bool {
    const open = this.passability.open;
    const stride = this.passability.stride;
    const overhang = i32(this.joinsDiagonally);
    const label = this.newLabel();
    this.pending = NO_PENDING_RUN;
    this.visit(seed, label);
    let runCount = 0;
    while (this.pending !== NO_PENDING_RUN) {
      const cell = this.pending;
      this.pending = -this.runs.get(cell);
      this.runs.set(cell, label);
      if (++runCount > mostRuns) continue;

      const wordStart = cell & -WORD_BITS;
      const walls = ~open.word(wordStart);
      const first = wordStart + WORD_BITS - <i32>clz(walls & bitsThrough(cell));
      const last = wordStart + <i32>ctz(walls & ~bitsThrough(cell)) - 1;
      if (open.has(first - 1)) this.visit(first - 1, label);
      if (open.has(last + 1)) this.visit(last + 1, label);
      this.visitSpan(first - overhang - stride, last + overhang - stride, label);
      this.visitSpan(first - overhang + stride, last + overhang + stride, label);
    }
    return runCount <= mostRuns;
  }

  @inline private visitSpan(first: i32, last: i32, label: i32): void {
    for (let wordStart = first & -WORD_BITS; wordStart <= last; wordStart += WORD_BITS) {
      let span = this.passability.open.word(wordStart);
      if (first > wordStart) span &= ~bitsThrough(first - 1);
      if (last < wordStart + WORD_BITS) span &= bitsThrough(last);
      for (let starts = runStarts(span); starts !== 0; starts &= starts - 1) {
        this.visit(wordStart + <i32>ctz(starts), label);
      }
    }
  }

  @inline private visit(cell: i32, label: i32): void {
    const present = this.runs.get(cell);
    if (present === label || present < UNLABELLED) return;
    this.runs.set(cell, -this.pending);
    this.pending = cell;
  }
}
