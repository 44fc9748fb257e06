// What a search knows of each of its states. It is reused from one search to the next.

const MAX_STAMP = 0xffff_ffff;

export class Ledger {
  readonly cost: Float64Array;
  readonly parent: Int32Array;
  /** 1 where the move between a state and its parent is a link. */
  readonly isLinked: Uint8Array;
  // A state is seen or closed if it bears the present search's stamp, so nothing is cleared between searches.
  readonly seen: Uint32Array;
  readonly closed: Uint32Array;
  stamp = 0;

  constructor(readonly stateCount: number) {
    this.cost = new Float64Array(stateCount);
    this.parent = new Int32Array(stateCount);
    this.isLinked = new Uint8Array(stateCount);
    this.seen = new Uint32Array(stateCount);
    this.closed = new Uint32Array(stateCount);
  }
}

/** Keeps one spare ledger. */
export class Ledgers {
  #spare: Ledger | undefined;

  /** A ledger in which nothing has been seen. */
  take(stateCount: number): Ledger {
    const spare = this.#spare;
    const ledger = spare && spare.stateCount >= stateCount && spare.stamp < MAX_STAMP ? spare : new Ledger(stateCount);
    this.#spare = undefined;
    ledger.stamp++;
    return ledger;
  }

  giveBack(ledger: Ledger): void {
    this.#spare = ledger;
  }

  clear(): void {
    this.#spare = undefined;
  }
}
