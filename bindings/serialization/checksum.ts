// MurmurHash3 (x86, 32 bits, seed 0) over whole words. It catches accidents, not forgery.
import * as format from "./format.js";

// V8 folds a module's own constants into a loop, but loads an imported one on every turn.
const { LITTLE_ENDIAN, WORD_BYTES } = format;
/** Each slice is a new call, so that even the first checksum runs mostly in fully optimised code. */
const SLICE_BYTES = 4096;
const WORD_BITS = 32;
const SCRAMBLE = { before: 0xcc9e2d51, rotation: 15, after: 0x1b873593 };
const COMBINE = { rotation: 13, factor: 5, addend: 0xe6546b64 };
const FINISH = { outerShift: 16, innerShift: 13, first: 0x85ebca6b, second: 0xc2b2ae35 };

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (WORD_BITS - bits));
}

function mixWords(seed: number, view: DataView, start: number, end: number): number {
  let hash = seed;
  for (let offset = start; offset < end; offset += WORD_BYTES) {
    const word = Math.imul(view.getInt32(offset, LITTLE_ENDIAN), SCRAMBLE.before);
    hash ^= Math.imul(rotateLeft(word, SCRAMBLE.rotation), SCRAMBLE.after);
    hash = (Math.imul(rotateLeft(hash, COMBINE.rotation), COMBINE.factor) + COMBINE.addend) | 0;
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
