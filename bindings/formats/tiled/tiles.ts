// Decodes a layer's data into global tile IDs.
import { checkChoice, describe, wrongType } from "../../checks/values.js";
import { parseJson, within } from "../support/decoding.js";
import { type Compression, checkTrailer, inflate } from "../support/inflate.js";
import type { Layer, Patch } from "./map.js";

const ID_BYTES = Uint32Array.BYTES_PER_ELEMENT;
const COMPRESSIONS: Readonly<Record<Compression, Compression>> = { zlib: "zlib", gzip: "gzip", zstd: "zstd" };

/** The patch's tiles in row-major order, with their flip flags still set. */
export function decodeTiles({ encoding, compression }: Layer, { width, height, data }: Patch): Uint32Array {
  const count = width * height;
  if (Array.isArray(data)) return fromList(data, count);
  if (typeof data !== "string") throw wrongType("data", "an array of tile IDs or a string", data);
  if (encoding === "base64") return fromBase64(data, compression, count);
  if (encoding !== "csv") throw wrongType("encoding", '"csv" or "base64"', encoding);
  // Numbers between commas are the inside of a JSON array, and nothing parses them faster.
  const list = within("its CSV is not tile IDs separated by commas", () => parseJson(`[${data}]`));
  return fromList(list as unknown[], count);
}

function fromList(list: readonly unknown[], count: number): Uint32Array {
  if (list.length !== count) throw new Error(`it has ${list.length} tiles, but the declared size needs ${count}`);
  const tiles = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const tile = list[index];
    if (typeof tile !== "number" || tile >>> 0 !== tile) {
      throw new Error(`tile ${index + 1} of ${count} is ${describe(tile)}, which is not a tile ID`);
    }
    tiles[index] = tile;
  }
  return tiles;
}

function fromBase64(text: string, compression: string, count: number): Uint32Array {
  const characters = within("invalid Base64", () => atob(text));
  const stored = new Uint8Array(characters.length);
  for (let index = 0; index < stored.length; index++) stored[index] = characters.charCodeAt(index);
  const length = count * ID_BYTES;
  const bytes =
    compression === "" ? stored : unpack(stored, checkChoice("compression", compression, COMPRESSIONS), length);
  if (bytes.length !== length) throw new Error(`it holds ${bytes.length} bytes, but the declared size needs ${length}`);
  // The IDs are little-endian, as typed arrays are wherever browsers run.
  return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
}

function unpack(stored: Uint8Array, compression: Compression, length: number): Uint8Array {
  const bytes = inflate(stored, compression, length);
  checkTrailer(stored, compression, bytes);
  return bytes;
}
