// The latest edits, in a ring of fixed size. A reader that has fallen further behind starts afresh.
import { create } from "../memory/allocator";
import { Slab } from "../memory/slab";

const CAPACITY = 4096;

@unmanaged
export class EditLog {
  /** The number that the next edit gets. */
  count: i64;
  /** A position, and below it one bit: whether the edit can only have made paths dearer. */
  private entries: Slab<u64>;

  static create(owner: usize): EditLog {
    const log = create<EditLog>(owner);
    log.entries = Slab.create<u64>(CAPACITY, changetype<usize>(log));
    return log;
  }

  @inline add(position: u32, isBlocked: bool): void {
    this.entries.set(<i32>(this.count++ & (CAPACITY - 1)), ((<u64>position) << 1) | u64(isBlocked));
  }

  /** Stands for more edits than any reader can catch up with. */
  overflow(): void {
    this.count += CAPACITY + 1;
  }

  @inline holdsAllSince(edit: i64): bool {
    return this.count - edit <= CAPACITY;
  }

  @inline positionAt(edit: i64): u32 {
    return <u32>(this.entryAt(edit) >> 1);
  }

  @inline blocksAt(edit: i64): bool {
    return (this.entryAt(edit) & 1) !== 0;
  }

  @inline private entryAt(edit: i64): u64 {
    return this.entries.get(<i32>(edit & (CAPACITY - 1)));
  }
}
