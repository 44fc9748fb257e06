// The PNG library inflates whatever it is given, so it only sees a file whose data fits its declared size.
import { type DecodedPng, decode } from "fast-png";
import { checkSize } from "../../checks/values.js";
import { BITS_PER_BYTE } from "../../model/row.js";
import { leadingText } from "../support/decoding.js";
import { inflate } from "../support/inflate.js";
import { Channel, FULL, fromSamples, type Pixels } from "./pixels.js";

interface Chunk {
  readonly type: string;
  readonly whole: Uint8Array;
  readonly content: Uint8Array;
}

/** The offsets of the fields of the IHDR chunk. */
enum Header {
  Width = 0,
  Height = 4,
  Depth = 8,
  ColorType = 9,
  Interlace = 12,
  Length = 13,
}

const SIGNATURE_BYTES = 8;
/** A chunk is a length, a type, the content and a checksum. All but the content are words. */
const WORD_BYTES = 4;
const INDEXED = 3;
const PIXEL_CHUNKS = ["PLTE", "tRNS", "IDAT", "IEND"];
const SMALL_DEPTHS = [1, 2, 4, 8];
const WIDE_DEPTHS = [8, 16];
const COLOR_TYPES = new Map([
  [0, { channels: 1, depths: [...SMALL_DEPTHS, ...WIDE_DEPTHS] }],
  [2, { channels: 3, depths: WIDE_DEPTHS }],
  [INDEXED, { channels: 1, depths: SMALL_DEPTHS }],
  [4, { channels: 2, depths: WIDE_DEPTHS }],
  [6, { channels: 4, depths: WIDE_DEPTHS }],
]);
const ADAM7_PASSES = 7;

/** Decodes a PNG file. */
export function decodePng(bytes: Uint8Array): Pixels {
  const [header, ...rest] = splitChunks(bytes);
  if (header.type !== "IHDR" || header.content.length !== Header.Length) throw new Error("the header is missing");
  checkData(header.content, join(rest.filter(({ type }) => type === "IDAT").map(({ content }) => content)));
  const kept = [header, ...rest.filter(({ type }) => PIXEL_CHUNKS.includes(type))].map(({ whole }) => whole);
  const image = decode(join([bytes.subarray(0, SIGNATURE_BYTES), ...kept]), { checkCrc: true });
  const samples = image.depth < BITS_PER_BYTE ? unpack(image) : image.data;
  return header.content[Header.ColorType] === INDEXED ? fromPalette(image, samples) : fromColors(image, samples);
}

function splitChunks(bytes: Uint8Array): Chunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== "IEND"; ) {
    const start = at + 2 * WORD_BYTES;
    const end = start > bytes.length ? start : start + view.getUint32(at);
    if (end + WORD_BYTES > bytes.length) throw new Error("the file is cut short");
    const whole = bytes.subarray(at, end + WORD_BYTES);
    chunks.push({
      type: leadingText(whole.subarray(WORD_BYTES), WORD_BYTES),
      whole,
      content: bytes.subarray(start, end),
    });
    at += whole.length;
  }
  return chunks;
}

function checkData(header: Uint8Array, data: Uint8Array): void {
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [view.getUint32(Header.Width), view.getUint32(Header.Height)];
  checkSize(width, height);
  const depth = header[Header.Depth];
  const kind = COLOR_TYPES.get(header[Header.ColorType]);
  if (!kind?.depths.includes(depth))
    throw new Error(`there is no colour type ${header[Header.ColorType]} of ${depth} bits`);
  const isInterlaced = header[Header.Interlace] !== 0;
  // The library would misread it.
  if (isInterlaced && depth < BITS_PER_BYTE)
    throw new Error(`it is interlaced at ${depth} bits. Save it without interlacing`);
  // Each row begins with a filter byte. The passes of an interlaced image have up to twice as many rows.
  const length = height * (1 + Math.ceil((width * kind.channels * depth) / BITS_PER_BYTE));
  inflate(data, "zlib", length, isInterlaced ? length + height + ADAM7_PASSES : length);
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** The library leaves samples of 1, 2 or 4 bits packed, with each row padded to whole bytes. */
function unpack({ width, height, depth, data }: DecodedPng): Uint8Array {
  const samples = new Uint8Array(width * height);
  const rowBytes = data.length / height;
  const mask = (1 << depth) - 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const byte = data[y * rowBytes + Math.floor(bit / BITS_PER_BYTE)];
      samples[y * width + x] = (byte >> (BITS_PER_BYTE - depth - (bit % BITS_PER_BYTE))) & mask;
    }
  }
  return samples;
}

function fromPalette({ width, height, palette = [] }: DecodedPng, indices: ArrayLike<number>): Pixels {
  const entries = Uint8Array.from(palette.flatMap(([red, green, blue, alpha = FULL]) => [red, green, blue, alpha]));
  const colors = new Uint32Array(entries.buffer);
  const pixels = new Uint32Array(indices.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (indices[pixel] >= colors.length) throw new Error(`colour ${indices[pixel]} is not in the palette`);
    pixels[pixel] = colors[indices[pixel]];
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

function fromColors({ width, height, channels, depth, transparency }: DecodedPng, samples: ArrayLike<number>): Pixels {
  const pixels = fromSamples(width, height, samples, channels, 2 ** depth - 1);
  if (transparency?.length !== channels) return pixels;
  // An image without alpha may name one colour as transparent.
  for (let pixel = 0; pixel < width * height; pixel++) {
    let channel = 0;
    while (channel < channels && samples[pixel * channels + channel] === transparency[channel]) channel++;
    if (channel === channels) pixels.data[pixel * Channel.Count + Channel.Alpha] = 0;
  }
  return pixels;
}
