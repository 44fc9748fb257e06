// A label for every run: a stretch of open cells in a row, cut at word boundaries. The nth run of each word is in
// the nth plane, so a map with few runs to a word touches few pages.
import { create } from "../memory/allocator";
import { Slab } from "../memory/slab";
import { Bitboard, WORD_BITS, WORD_SHIFT } from "./bitboard";

export const MAX_RUNS_PER_WORD = WORD_BITS / 2;
export const UNLABELLED = 0;

/** The first bit of each run. */
export function runStarts(word: u64): u64 {
  return word & ~(word << 1);
}

/** The bits from the lowest up to that of `cell`. */
export function bitsThrough(cell: i32): u64 {
  return ((<u64>2) << cell) - 1;
}

@unmanaged
export class RunLabels {
  private open: Bitboard;
  private wordCount: i32;
  private labels: Slab<i32>;

  static create(open: Bitboard, cellCount: i32, owner: usize): RunLabels {
    const runs = create<RunLabels>(owner);
    runs.open = open;
    runs.wordCount = cellCount >> WORD_SHIFT;
    runs.labels = Slab.create<i32>(runs.wordCount * MAX_RUNS_PER_WORD, changetype<usize>(runs));
    return runs;
  }

  /** The label of the run that holds an open cell. */
  @inline get(cell: i32): i32 {
    return this.labels.get(this.slotOf(cell));
  }

  @inline set(cell: i32, label: i32): void {
    this.labels.set(this.slotOf(cell), label);
  }

  @inline startsInWordOf(cell: i32): u64 {
    return runStarts(this.open.word(cell & -WORD_BITS));
  }

  clear(): void {
    for (let word = 0; word < this.wordCount; word++) {
      const runCount = <i32>popcnt(this.startsInWordOf(word << WORD_SHIFT));
      for (let run = 0; run < runCount; run++) this.labels.set(this.slot(word, run), UNLABELLED);
    }
  }

  /** Keeps the labels with their runs after `cell` has opened or closed. An opened cell's own is left to be set. */
  followToggle(cell: i32): void {
    const now = this.open.word(cell & -WORD_BITS);
    const newCount = <i32>popcnt(runStarts(now));
    const oldCount = <i32>popcnt(runStarts(now ^ ((<u64>1) << cell)));
    const word = cell >> WORD_SHIFT;
    const earlierRuns = <i32>popcnt(runStarts(now) & (bitsThrough(cell) >> 1));
    if (newCount > oldCount) {
      // A run that was split gives its label to both parts.
      for (let run = oldCount; run >= max(earlierRuns, 1); run--) this.move(word, run - 1, run);
    } else if (newCount < oldCount) {
      for (let run = earlierRuns; run < newCount; run++) this.move(word, run + 1, run);
    }
  }

  @inline private move(word: i32, fromRun: i32, toRun: i32): void {
    this.labels.set(this.slot(word, toRun), this.labels.get(this.slot(word, fromRun)));
  }

  @inline private slotOf(cell: i32): i32 {
    return this.slot(cell >> WORD_SHIFT, <i32>popcnt(this.startsInWordOf(cell) & bitsThrough(cell)) - 1);
  }

  @inline private slot(word: i32, run: i32): i32 {
    return run * this.wordCount + word;
  }
}
