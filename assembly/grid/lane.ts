// A lane is the grid as seen by a traveller in one straight direction: each line of travel is a run of rising
// bits. With a lane for each of the four directions, every scan is the same count of trailing zeros.
//
// Lines are `stride` bits apart and end in at least one wall, and a margin of walls lies before the first and
// after the last. No step or scan needs a bounds check. A cell's index is its bit in the eastward lane.
import { DiagonalRule } from "../protocol";
import { Bitboard, BYTE_BITS, reverseBits, roundUp, transposeBlock, WORD_BITS } from "./bitboard";
import { EAST, SOUTH, WEST } from "./direction";
import { xOf, yOf } from "./position";

/** Refreshing the stops beside the first line reads two lines and two words back. */
const MARGIN_DEPTH = 2;
/** Stops are written this many at a time. */
const STRETCH_BITS = 32;

@unmanaged
export class Lane {
  open: Bitboard;
  /** Where a straight jump must stop: at a blocked cell, at one with a forced neighbour, or at a halt. */
  stops: Bitboard;
  /** Exists once a cell has been one. */
  halts: Bitboard;
  origin: i32;
  bitsPerX: i32;
  bitsPerY: i32;
  stride: i32;
  margin: i32;
  bitCount: i32;

  initialize(direction: i32, width: i32, height: i32, owner: usize): void {
    const isHorizontal = direction === EAST || direction === WEST;
    const sign = direction === EAST || direction === SOUTH ? 1 : -1;
    const lineCount = roundUp(isHorizontal ? height : width, BYTE_BITS);
    this.stride = roundUp((isHorizontal ? width : height) + 1, BYTE_BITS);
    this.margin = roundUp(MARGIN_DEPTH * (this.stride + WORD_BITS), WORD_BITS);
    this.bitCount = lineCount * this.stride + 2 * this.margin;
    this.origin = sign > 0 ? this.margin : this.bitCount - 1 - this.margin;
    this.bitsPerX = sign * (isHorizontal ? 1 : this.stride);
    this.bitsPerY = sign * (isHorizontal ? this.stride : 1);
    this.open = Bitboard.create(this.bitCount, owner);
    this.stops = Bitboard.create(this.bitCount, owner);
  }

  @inline bitAt(x: i32, y: i32): i32 {
    return this.origin + this.offset(x, y);
  }

  @inline bitOf(position: u32): i32 {
    return this.bitAt(xOf(position), yOf(position));
  }

  @inline offset(dx: i32, dy: i32): i32 {
    return dx * this.bitsPerX + dy * this.bitsPerY;
  }

  @inline setOpen(x: i32, y: i32, isOpen: bool, rule: DiagonalRule): void {
    const bit = this.bitAt(x, y);
    const first = (bit - 1) & -BYTE_BITS;
    const stride = this.stride;
    // A whole word is written, because the processor can pass that straight on to the reads below.
    const place = bit - first + BYTE_BITS;
    this.open.setWord(first - BYTE_BITS, (this.around(first) & ~((<u64>1) << place)) | (u64(isOpen) << place));
    const left = this.around(first - stride);
    const here = this.around(first);
    const right = this.around(first + stride);
    this.writeStops(first - stride, this.around(first - 2 * stride), left, here, rule);
    this.writeStops(first, left, here, right, rule);
    this.writeStops(first + stride, here, right, this.around(first + 2 * stride), rule);
  }

  setHalt(position: u32, isHalt: bool, rule: DiagonalRule): void {
    const bit = this.bitOf(position);
    this.halts.put(bit, isHalt);
    this.refreshStops(bit & -BYTE_BITS, rule);
  }

  refreshAllStops(rule: DiagonalRule): void {
    const end = this.bitCount - this.margin + WORD_BITS;
    for (let first = this.margin - WORD_BITS; first < end; first += STRETCH_BITS) this.refreshStops(first, rule);
  }

  /** Fills this lane from the opposite one. */
  mirror(opposite: Lane): void {
    const last = this.bitCount - WORD_BITS;
    for (let first = 0; first <= last; first += WORD_BITS) {
      this.open.setWord(last - first, reverseBits(opposite.open.word(first)));
    }
  }

  /** Fills the southward lane from the eastward one. */
  transpose(east: Lane, width: i32, height: i32): void {
    for (let y = 0; y < height; y += BYTE_BITS) {
      for (let x = 0; x < width; x += BYTE_BITS) {
        let block: u64 = 0;
        for (let row = 0; row < BYTE_BITS; row++) {
          block = rotr<u64>(block | load<u8>(east.open.addressOf(east.bitAt(x, y + row))), BYTE_BITS);
        }
        block = transposeBlock(block);
        for (let column = 0; column < BYTE_BITS; column++) {
          store<u8>(this.open.addressOf(this.bitAt(x + column, y)), block);
          block >>= BYTE_BITS;
        }
      }
    }
  }

  /** The stretch from `first`, with a byte of cells before it and some after. */
  @inline private around(first: i32): u64 {
    return this.open.word(first - BYTE_BITS);
  }

  @inline private refreshStops(first: i32, rule: DiagonalRule): void {
    this.writeStops(
      first,
      this.around(first - this.stride),
      this.around(first),
      this.around(first + this.stride),
      rule,
    );
  }

  // Travelling right, a side line forces a stop at x:
  //
  //   # .     where corners may not be cut,        # .    where they may, just
  //   . x     just past the end of a wall          x .    before the end of a wall
  @inline private writeStops(first: i32, left: u64, here: u64, right: u64, rule: DiagonalRule): void {
    let forced: u64;
    if (rule === DiagonalRule.BothOpen || rule === DiagonalRule.Never) {
      forced = (left & ~(left << 1)) | (right & ~(right << 1));
    } else {
      forced = (~left & (left >> 1)) | (~right & (right >> 1));
      if (rule === DiagonalRule.OneOpen) forced &= here >> 1;
    }
    let stops = (forced | ~here) >> BYTE_BITS;
    if (this.halts.exists) stops |= this.halts.word(first);
    store<u32>(this.stops.addressOf(first), stops);
  }
}
