import { allocate } from "../memory/allocator";
import { checkAccess, IS_CHECKED } from "../memory/checks";

export const BYTE_BITS = 8;
export const WORD_BITS = 64;
export const WORD_SHIFT = 6;
const BYTE_SHIFT = 3;
/** An unaligned load starts on a byte, so this many of the bits that `ahead` returns are always real. */
export const READ_AHEAD = WORD_BITS - BYTE_BITS;

/** A window is the 3 × 3 cells round one cell as nine bits, row by row from the top left. */
export const WINDOW_SIDE = 3;
export const WINDOW_COUNT = 1 << (WINDOW_SIDE * WINDOW_SIDE);
export const FULL_WINDOW: u32 = WINDOW_COUNT - 1;
const WINDOW_ROW: u32 = 0b111;

export function roundUp(value: i32, powerOfTwo: i32): i32 {
  return (value + powerOfTwo - 1) & -powerOfTwo;
}

/** One bit per cell, lowest first. The reference is the address of the first byte. */
@unmanaged
export class Bitboard {
  static create(bitCount: i32, owner: usize): Bitboard {
    return changetype<Bitboard>(allocate(bitCount >> BYTE_SHIFT, owner));
  }

  @inline get exists(): bool {
    return changetype<usize>(this) !== 0;
  }

  /** The address of the byte that holds a bit. */
  @inline addressOf(bit: i32): usize {
    return changetype<usize>(this) + (bit >>> BYTE_SHIFT);
  }

  @inline has(bit: i32): bool {
    if (IS_CHECKED) this.check(bit, sizeof<u8>());
    return ((<u32>load<u8>(this.addressOf(bit)) >> (bit & (BYTE_BITS - 1))) & 1) !== 0;
  }

  @inline put(bit: i32, value: bool): void {
    if (IS_CHECKED) this.check(bit, sizeof<u8>());
    const address = this.addressOf(bit);
    const shift = bit & (BYTE_BITS - 1);
    store<u8>(address, (<u32>load<u8>(address) & ~(1 << shift)) | ((<u32>value) << shift));
  }

  /** The bits from `bit` on, with zeros in place of those that the load does not reach. */
  @inline ahead(bit: i32): u64 {
    if (IS_CHECKED) this.check(bit, sizeof<u64>());
    return load<u64>(this.addressOf(bit)) >> (bit & (BYTE_BITS - 1));
  }

  /** The word that starts at `bit`, a multiple of 8. */
  @inline word(bit: i32): u64 {
    if (IS_CHECKED) this.check(bit, sizeof<u64>());
    return load<u64>(this.addressOf(bit));
  }

  @inline setWord(bit: i32, word: u64): void {
    if (IS_CHECKED) this.check(bit, sizeof<u64>());
    store<u64>(this.addressOf(bit), word);
  }

  /** `stride` is a multiple of 8, so that the three rows share one shift. */
  @inline window(bit: i32, stride: i32): u32 {
    if (IS_CHECKED) this.check(bit - 1 - stride, 2 * (stride >>> BYTE_SHIFT) + sizeof<u32>());
    const middle = this.addressOf(bit - 1);
    const rowBytes = stride >>> BYTE_SHIFT;
    const shift = (bit - 1) & (BYTE_BITS - 1);
    const above = (load<u32>(middle - rowBytes) >> shift) & WINDOW_ROW;
    const level = (load<u32>(middle) >> shift) & WINDOW_ROW;
    const below = (load<u32>(middle + rowBytes) >> shift) & WINDOW_ROW;
    return above | (level << WINDOW_SIDE) | (below << (2 * WINDOW_SIDE));
  }

  private check(bit: i32, bytes: usize): void {
    checkAccess(changetype<usize>(this), this.addressOf(bit), bytes);
  }
}

const EVERY_OTHER_BIT: u64 = 0x5555555555555555;
const EVERY_OTHER_PAIR: u64 = 0x3333333333333333;
const EVERY_OTHER_NIBBLE: u64 = 0x0f0f0f0f0f0f0f0f;

export function reverseBits(word: u64): u64 {
  const inPairs = swapBits(word, EVERY_OTHER_BIT, 1);
  const inNibbles = swapBits(inPairs, EVERY_OTHER_PAIR, 2);
  return bswap<u64>(swapBits(inNibbles, EVERY_OTHER_NIBBLE, 4));
}

// The upper right quarter of every square of side 2, 4 and 8 within an 8 × 8 block.
const CORNERS_OF_2: u64 = 0x00aa00aa00aa00aa;
const CORNERS_OF_4: u64 = 0x0000cccc0000cccc;
const CORNERS_OF_8: u64 = 0x00000000f0f0f0f0;
const DOWN_AND_LEFT = BYTE_BITS - 1;

/** Transposes an 8 × 8 block that is held one row to a byte. */
export function transposeBlock(block: u64): u64 {
  const twos = swapBits(block, CORNERS_OF_2, DOWN_AND_LEFT);
  const fours = swapBits(twos, CORNERS_OF_4, 2 * DOWN_AND_LEFT);
  return swapBits(fours, CORNERS_OF_8, 4 * DOWN_AND_LEFT);
}

/** Exchanges each bit under `mask` with the one `distance` above it. */
function swapBits(word: u64, mask: u64, distance: u64): u64 {
  const differing = (word ^ (word >> distance)) & mask;
  return word ^ differing ^ (differing << distance);
}
