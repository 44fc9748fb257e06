// MurmurHash3 (x86, 32 bits, seed 0) over whole words. It catches accidents, not forgery.
import { LITTLE_ENDIAN, WORD_BYTES } from "./format.js";

/** Each slice is a new call, so that even the first checksum runs mostly in fully optimised code. */
const SLICE_BYTES = 4096;
const FINISH = { outerShift: 16, innerShift: 13, first: 0x85ebca6b, second: 0xc2b2ae35 };

function mixWords(seed: number, view: DataView, start: number, end: number): number {
  // These are local because a bundler makes variables of a module's constants, which are then loaded on every turn.
  const SCRAMBLE_BEFORE = 0xcc9e2d51;
  const SCRAMBLE_ROTATION = 15;
  const SCRAMBLE_AFTER = 0x1b873593;
  const COMBINE_ROTATION = 13;
  const COMBINE_FACTOR = 5;
  const COMBINE_ADDEND = 0xe6546b64;
  const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> -bits);
  let hash = seed | 0;
  for (let offset = start; offset < end; offset += WORD_BYTES) {
    const word = Math.imul(view.getInt32(offset, LITTLE_ENDIAN), SCRAMBLE_BEFORE);
    hash ^= Math.imul(rotateLeft(word, SCRAMBLE_ROTATION), SCRAMBLE_AFTER);
    hash = (Math.imul(rotateLeft(hash, COMBINE_ROTATION), COMBINE_FACTOR) + COMBINE_ADDEND) | 0;
  }
  return hash;
}

/** The checksum of the first `byteLength` bytes, which must be a whole number of words. */
export function checksum(view: DataView, byteLength: number): number {
  let hash = 0;
  for (let start = 0; start < byteLength; start += SLICE_BYTES) {
    hash = mixWords(hash, view, start, Math.min(start + SLICE_BYTES, byteLength));
  }
  hash ^= byteLength;
  hash = Math.imul(hash ^ (hash >>> FINISH.outerShift), FINISH.first);
  hash = Math.imul(hash ^ (hash >>> FINISH.innerShift), FINISH.second);
  return (hash ^ (hash >>> FINISH.outerShift)) >>> 0;
}
