// MurmurHash3 (x86, 32 bits, seed 0) over whole words. It catches accidents, not forgery.
import { LITTLE_ENDIAN, WORD_BYTES } from "./format.js";

const WORD_BITS = 32;
const SCRAMBLE = { before: 0xcc9e2d51, rotation: 15, after: 0x1b873593 };
const COMBINE = { rotation: 13, factor: 5, addend: 0xe6546b64 };
const FINISH = { outerShift: 16, innerShift: 13, first: 0x85ebca6b, second: 0xc2b2ae35 };

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (WORD_BITS - bits));
}

/** The checksum of the first `byteLength` bytes, which must be a whole number of words. */
export function checksum(view: DataView, byteLength: number): number {
  let hash = 0;
  for (let offset = 0; offset < byteLength; offset += WORD_BYTES) {
    const word = Math.imul(view.getInt32(offset, LITTLE_ENDIAN), SCRAMBLE.before);
    hash ^= Math.imul(rotateLeft(word, SCRAMBLE.rotation), SCRAMBLE.after);
    hash = (Math.imul(rotateLeft(hash, COMBINE.rotation), COMBINE.factor) + COMBINE.addend) | 0;
  }
  hash ^= byteLength;
  hash = Math.imul(hash ^ (hash >>> FINISH.outerShift), FINISH.first);
  hash = Math.imul(hash ^ (hash >>> FINISH.innerShift), FINISH.second);
  return (hash ^ (hash >>> FINISH.outerShift)) >>> 0;
}
