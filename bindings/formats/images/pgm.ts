// Netpbm's grey images, which ROS saves its maps in: P5 has binary samples, and P2 decimal ones.
import { checkInteger, checkSize } from "../../checks/values.js";
import { leadingText } from "../support/decoding.js";
import { FULL, fromSamples, type Pixels } from "./pixels.js";

const SIGNATURE = /^P[25][\s#]/;
const SIGNATURE_LENGTH = 3;
const RADIX = 10;
const MAX_SAMPLE = 65_535;
const [ZERO, NINE, SPACE, HASH, LINE_FEED, RETURN] = Array.from("09 #\n\r", (character) => character.charCodeAt(0));

/** Whether `bytes` begin as a PGM file does. */
export function isPgm(bytes: Uint8Array): boolean {
  return SIGNATURE.test(leadingText(bytes, SIGNATURE_LENGTH));
}

/** Decodes a PGM file. */
export function decodePgm(bytes: Uint8Array): Pixels {
  const scanner = new Scanner(bytes);
  const width = scanner.number("the width");
  const height = scanner.number("the height");
  checkSize(width, height);
  const max = checkInteger("the maximum grey", scanner.number("the maximum grey"), 1, MAX_SAMPLE);
  const isPlain = leadingText(bytes, 2) === "P2";
  const samples = isPlain ? scanner.plainSamples(width * height) : scanner.binarySamples(width * height, max > FULL);
  if (max !== FULL || isPlain) {
    const excess = samples.find((sample) => sample > max);
    if (excess !== undefined) throw new Error(`a pixel is ${excess}, above the maximum grey of ${max}`);
  }
  return fromSamples(width, height, samples, 1, max);
}

class Scanner {
  #at = SIGNATURE_LENGTH - 1;

  constructor(private readonly bytes: Uint8Array) {}

  /** The next decimal number, after any blanks and comments. */
  number(meaning: string): number {
    const { bytes } = this;
    for (let inComment = false; this.#at < bytes.length; this.#at++) {
      const byte = bytes[this.#at];
      inComment = byte === HASH || (inComment && byte !== LINE_FEED && byte !== RETURN);
      if (!inComment && byte > SPACE) break;
    }
    const start = this.#at;
    let value = 0;
    while (bytes[this.#at] >= ZERO && bytes[this.#at] <= NINE) value = value * RADIX + bytes[this.#at++] - ZERO;
    if (this.#at > start) return value;
    throw new Error(start < bytes.length ? `expected ${meaning} at byte ${start}` : `the file ends before ${meaning}`);
  }

  plainSamples(count: number): Uint32Array {
    this.#require(count);
    return new Uint32Array(count).map(() => Math.min(this.number("a pixel"), MAX_SAMPLE + 1));
  }

  binarySamples(count: number, areWide: boolean): Uint8Array | Uint16Array {
    const { bytes } = this;
    const length = areWide ? 2 * count : count;
    // One blank ends the header. A Windows line ending is two, and then the file has a byte to spare.
    const endsInCrlf = leadingText(bytes.subarray(this.#at), 2) === "\r\n" && bytes.length - this.#at > length + 1;
    this.#at += endsInCrlf ? 2 : 1;
    this.#require(length);
    if (!areWide) return bytes.subarray(this.#at, this.#at + length);
    const view = new DataView(bytes.buffer, bytes.byteOffset + this.#at);
    return new Uint16Array(count).map((_, index) => view.getUint16(2 * index));
  }

  #require(length: number): void {
    const left = Math.max(this.bytes.length - this.#at, 0);
    if (left < length) throw new Error(`the file is cut short: its pixels need ${length} bytes, and ${left} are left`);
  }
}
