import { allocate, release } from "./allocator";
import { checkAccess, IS_CHECKED } from "./checks";

/** The 32-bit items in one SIMD vector. */
export const LANES = 4;

/** A bare array of numbers. The reference is the address of the first item; the owner knows the length. */
@unmanaged
export class Slab<T> {
  @inline static create<T>(length: i32, owner: usize): Slab<T> {
    return changetype<Slab<T>>(allocate(<u64>length * sizeof<T>(), owner));
  }

  @inline get exists(): bool {
    return changetype<usize>(this) !== 0;
  }

  @inline addressOf(index: i32): usize {
    return changetype<usize>(this) + <usize>index * sizeof<T>();
  }

  @inline get(index: i32): T {
    if (IS_CHECKED) checkAccess(changetype<usize>(this), this.addressOf(index), sizeof<T>());
    return load<T>(this.addressOf(index));
  }

  @inline set(index: i32, value: T): void {
    if (IS_CHECKED) checkAccess(changetype<usize>(this), this.addressOf(index), sizeof<T>());
    store<T>(this.addressOf(index), value);
  }

  @inline clear(length: i32): void {
    if (IS_CHECKED) checkAccess(changetype<usize>(this), this.addressOf(0), <usize>length * sizeof<T>());
    memory.fill(changetype<usize>(this), 0, (<usize>length) << alignof<T>());
  }
}

/** Moves a block to a larger one. If that cannot be had, the old block stays as it was. */
export function enlarge(address: usize, usedBytes: usize, newBytes: u64, owner: usize): usize {
  const larger = allocate(newBytes, owner);
  memory.copy(larger, address, usedBytes);
  release(address);
  return larger;
}
