// Decompression into a buffer whose size the caller has already checked, so that no file can ask for more.
import { gunzipSync, gzipSync, unzlibSync, zlibSync } from "fflate";
import { decompress } from "fzstd";
import { within } from "./decoding.js";

/** A way in which bytes can be compressed. */
export type Compression = "zlib" | "gzip" | "zstd";

const TRAILER_BYTES = { zlib: 4, gzip: 8 };

// A Zstandard frame's header, from RFC 8878.
const ZSTD_MAGIC = 0xfd2fb528;
const DESCRIPTOR_OFFSET = 4;
const SINGLE_SEGMENT_FLAG = 0x20;
const SIZE_FLAG_SHIFT = 6;
const DICTIONARY_FLAG_MASK = 3;
const TWO_BYTE_SIZE_BIAS = 256;
const BYTE_VALUES = 256;

/** Decompresses `bytes`, and throws if they hold fewer than `least` or more than `most`. */
export function inflate(bytes: Uint8Array, compression: Compression, least: number, most: number = least): Uint8Array {
  const checkLength = (length: number): void => {
    if (length > most) throw new Error(`it holds more than the ${most} bytes that the declared size needs`);
    if (length < least) throw new Error(`it holds ${length} bytes, but the declared size needs ${least}`);
  };
  return within(`${compression} data`, () => {
    if (compression === "zstd") {
      const length = zstdContentSize(bytes);
      checkLength(length);
      return orDamaged(() => decompress(bytes, new Uint8Array(length)));
    }
    // Inflating stops when the buffer is full, so one spare byte shows an excess.
    const out = new Uint8Array(most + 1);
    const inflated = orDamaged(() => (compression === "zlib" ? unzlibSync : gunzipSync)(bytes, { out }));
    checkLength(inflated.length);
    return inflated;
  });
}

/** Throws unless a zlib or gzip stream ends with the checksum of what it inflated to. */
export function checkTrailer(bytes: Uint8Array, compression: Compression, inflated: Uint8Array): void {
  if (compression === "zstd") return;
  // The library computes checksums only when it writes.
  const rewrapped = (compression === "zlib" ? zlibSync : gzipSync)(inflated, { level: 0 });
  const trailerOf = (stream: Uint8Array): string => stream.subarray(-TRAILER_BYTES[compression]).join();
  if (trailerOf(bytes) !== trailerOf(rewrapped)) throw new Error(`${compression} data: its checksum does not match`);
}

/** The libraries' own messages speak of their internals. */
function orDamaged(decode: () => Uint8Array): Uint8Array {
  try {
    return decode();
  } catch (cause) {
    throw new Error("it is damaged, cut short or compressed in another way", { cause });
  }
}

/** The decoder does not say how much of a buffer it filled, so the frame's own word is taken. */
function zstdContentSize(bytes: Uint8Array): number {
  const readNumber = (offset: number, length: number): number =>
    bytes.subarray(offset, offset + length).reduceRight((sum, byte) => sum * BYTE_VALUES + byte, 0);
  if (readNumber(0, DESCRIPTOR_OFFSET) !== ZSTD_MAGIC) throw new Error("it does not begin with a Zstandard frame");
  const descriptor = bytes[DESCRIPTOR_OFFSET];
  if (descriptor & DICTIONARY_FLAG_MASK) throw new Error("it needs a dictionary");
  const hasWindowByte = (descriptor & SINGLE_SEGMENT_FLAG) === 0;
  const sizeBytes = 1 << (descriptor >> SIZE_FLAG_SHIFT);
  if (hasWindowByte && sizeBytes === 1) throw new Error("its frame does not declare its size, as those of Tiled do");
  const size = readNumber(DESCRIPTOR_OFFSET + 1 + Number(hasWindowByte), sizeBytes);
  return sizeBytes === 2 ? size + TWO_BYTE_SIZE_BIAS : size;
}
