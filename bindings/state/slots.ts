// The few searches of one grid that hold an engine's memory at any one time.
import type { OpenSearch, Route } from "../model/engine.js";

/** One try at a search, on the grid as it was when the try began. */
export class Attempt {
  /** `undefined` until it is known. */
  result: Route | null | undefined;
  search: OpenSearch | undefined;

  /** The `generation` is that of the slots when the try began. */
  constructor(readonly generation: number) {}
}

export class SearchSlots {
  /** Rises whenever what searches have found so far stops being true. */
  generation = 0;
  readonly #capacity: number;
  /** The oldest first. Held weakly, so that an abandoned search can be collected. */
  #holders: WeakRef<Attempt>[] = [];

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Spends some expansions on `attempt`, or on the oldest holder if there is no slot for it yet. */
  advance(attempt: Attempt, open: () => OpenSearch, expansions: number): void {
    const runner = attempt.search === undefined ? this.#admit(attempt, open) : attempt;
    try {
      runner.result = runner.search?.advance(expansions);
    } catch (failure) {
      this.release(runner);
      throw failure;
    }
    if (runner.result !== undefined) this.release(runner);
  }

  release(attempt: Attempt): void {
    attempt.search?.dispose();
    attempt.search = undefined;
  }

  /** Frees every slot, and outdates every attempt. */
  dropAll(): void {
    this.generation++;
    for (const holder of this.#liveHolders()) this.release(holder);
    this.#holders = [];
  }

  /** Returns the attempt that should run. */
  #admit(attempt: Attempt, open: () => OpenSearch): Attempt {
    const holders = this.#liveHolders();
    if (holders.length >= this.#capacity) return holders[0];
    attempt.search = open();
    this.#holders = [...holders, attempt].map((holder) => new WeakRef(holder));
    return attempt;
  }

  #liveHolders(): Attempt[] {
    return this.#holders.map((holder) => holder.deref()).filter((holder): holder is Attempt => !!holder?.search);
  }
}
