// What the `checked` target verifies at every access. A call stands behind `if (IS_CHECKED)`, so other targets have none.

export const IS_CHECKED = !ASC_NO_ASSERT;

// Mixed with a block's address, so that no data passes for a seal.
const IN_USE: usize = 0x5ea1ed01;
const RELEASED: usize = 0x5ea1ed02;
/** Reads as an address or an index that is far out of bounds, and as a cost that is not a number. */
const POISON: u8 = 0xff;

/** The last words of a block's header, which the allocator leaves free. */
@unmanaged
class Seal {
  bytes: usize;
  state: usize;
}

function sealOf(block: usize): Seal {
  return changetype<Seal>(block - offsetof<Seal>());
}

export function seal(block: usize, bytes: u64): void {
  sealOf(block).bytes = <usize>bytes;
  sealOf(block).state = block ^ IN_USE;
}

export function checkInUse(block: usize): void {
  assert(sealOf(block).state === (block ^ IN_USE), "The block was released, or never allocated");
}

export function unseal(block: usize): void {
  checkInUse(block);
  sealOf(block).state = block ^ RELEASED;
  memory.fill(block, POISON, sealOf(block).bytes);
}

/** An array that is static, or lies inside a block, has no seal and so no known end. */
export function checkAccess(array: usize, address: usize, bytes: usize): void {
  assert(array !== 0, "The array does not exist");
  const seal = sealOf(array);
  assert(seal.state !== (array ^ RELEASED), "The array was released");
  assert(seal.state !== (array ^ IN_USE) || <u64>(address - array) + bytes <= <u64>seal.bytes, "Outside the array");
}

export function checkIndex(index: i32, length: i32): void {
  assert(<u32>index < <u32>length, "The index is past the items in use");
}
