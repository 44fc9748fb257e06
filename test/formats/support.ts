// Writes small files of each format, with Node's own compression.
import { crc32, deflateSync, gzipSync } from "node:zlib";
import { toText } from "../../bindings/debug/index.js";
import type { Grid } from "../../bindings/index.js";

/** A 3 × 2 layer with two flipped tiles, and its walls. */
export const TILES = [0, 1, 0, 0x8000_0002, 0, 0xf000_0003];
export const WALLS = ".#./#.#";
/** `TILES`, as the zstd command compresses them. */
export const ZSTD_TILES = "KLUv/SQYwQAAAAAAAAEAAAAAAAAAAgAAgAAAAAADAADwGGnJRg==";

export function picture(grid: Grid): string {
  return toText(grid).replaceAll("\n", "/");
}

export function base64(tiles: ArrayLike<number>, compression = ""): string {
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  return ({ zlib: deflateSync, gzip: gzipSync }[compression]?.(bytes) ?? bytes).toString("base64");
}

export function tmx(body: string, attributes = 'orientation="orthogonal" width="3" height="2"'): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes}>\n${body}\n</map>\n`;
}

export function xmlLayer(name: string, data: unknown, attributes = 'encoding="csv"'): string {
  return `<layer name="${name}"><data ${attributes}>\n${data}\n</data></layer>`;
}

export function tmj(layers: object[], fields = {}): string {
  return JSON.stringify({ type: "map", orientation: "orthogonal", width: 3, height: 2, layers, ...fields }, null, 1);
}

export function layer(name: string, data: unknown, fields = {}): object {
  return { type: "tilelayer", name, data, ...fields };
}

export function rosYaml(fields = {}): string {
  const defaults = { image: "map.pgm", resolution: 0.05, origin: "[0, 0, 0]", negate: 0 };
  return Object.entries({ ...defaults, occupied_thresh: 0.65, free_thresh: 0.196, ...fields })
    .flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}\n`]))
    .join("");
}

export function pgm(rows: number[][]): Buffer {
  return Buffer.concat([Buffer.from(`P5\n# saved\n${rows[0].length} ${rows.length}\n255\n`), Buffer.from(rows.flat())]);
}

function word(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer).reverse();
}

/** `data` is the rows with their filter bytes, and `extra` the chunks before them. */
export function png(size: number[], [depth, colorType, interlace = 0]: number[], data, extra = {}): Buffer {
  const header = [...word(size[0]), ...word(size[1]), depth, colorType, 0, 0, interlace];
  const chunks = { IHDR: header, ...extra, IDAT: deflateSync(Buffer.from(data)), IEND: [] };
  const parts = Object.entries(chunks).flatMap(([type, content]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(content)]);
    return [word(content.length), body, word(crc32(body))];
  });
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...parts]);
}
