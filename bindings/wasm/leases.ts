// Ties blocks of WebAssembly memory to the objects that use them, so that each is freed once: by hand, by the
// garbage collector, or along with the block that owns it.

export interface Lease {
  /** It must not refer to the holder, which would then never be collected. */
  readonly release: () => void;
  readonly owner: Lease | undefined;
  hasEnded: boolean;
}

export class Leases {
  readonly #finalizer = new FinalizationRegistry<Lease>(endLease);

  grant(holder: object, release: Lease["release"], owner?: Lease): Lease {
    const lease: Lease = { release, owner, hasEnded: false };
    this.#finalizer.register(holder, lease, lease);
    return lease;
  }

  end(lease: Lease): void {
    this.#finalizer.unregister(lease);
    endLease(lease);
  }
}

function endLease(lease: Lease): void {
  if (!lease.hasEnded && !lease.owner?.hasEnded) lease.release();
  lease.hasEnded = true;
}
