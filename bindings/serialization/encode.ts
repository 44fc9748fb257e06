// Writes a grid as bytes.
import type { Blueprint } from "../loading/blueprint.js";
import { BITS_PER_BYTE, createRow, packedLength } from "../model/row.js";
import { checksum } from "./checksum.js";
import {
  BARRIER_BITS,
  bitsPerIndex,
  COST_BYTES,
  LINK_BYTES,
  LITTLE_ENDIAN,
  MAGIC,
  MAX_BYTE_LENGTH,
  Offset,
  SECTION_HEADER_BYTES,
  STORED_RULES,
  sectionLength,
  Tag,
  VERSION,
  viewOf,
  WORD_BYTES,
} from "./format.js";
import { Palette } from "./palette.js";
import { writeBarriers, writeLinks } from "./passages.js";
import { preparedLength, writePrepared } from "./prepared.js";

/** A section whose size is known, so that it can be written in place once all the bytes are allocated. */
interface Section {
  readonly tag: string;
  readonly length: number;
  write(payload: Uint8Array): void;
}

/** The bytes of a grid, which depend only on its present state. */
export function encodeGrid(grid: Blueprint): Uint8Array<ArrayBuffer> {
  const sections = planSections(grid);
  const checksumOffset = sections.reduce<number>((end, { length }) => end + sectionLength(length), Offset.sections);
  const byteLength = checksumOffset + WORD_BYTES;
  if (byteLength > MAX_BYTE_LENGTH) {
    throw new RangeError(
      `This grid needs ${byteLength} bytes, but the format holds up to ${MAX_BYTE_LENGTH}. ` +
        "Prepare it with a lower maxBytes",
    );
  }
  const bytes = new Uint8Array(byteLength);
  const view = viewOf(bytes);
  writeHeader(view, grid);
  let offset: number = Offset.sections;
  for (const { tag, length, write } of sections) {
    writeTag(view, offset, tag);
    view.setUint32(offset + WORD_BYTES, length, LITTLE_ENDIAN);
    write(bytes.subarray(offset + SECTION_HEADER_BYTES));
    offset += sectionLength(length);
  }
  view.setUint32(checksumOffset, checksum(view, checksumOffset), LITTLE_ENDIAN);
  return bytes;
}

function writeHeader(view: DataView, { width, height, settings }: Blueprint): void {
  writeTag(view, Offset.magic, MAGIC);
  view.setUint32(Offset.version, VERSION, LITTLE_ENDIAN);
  view.setUint32(Offset.byteLength, view.byteLength, LITTLE_ENDIAN);
  view.setUint16(Offset.width, width, LITTLE_ENDIAN);
  view.setUint16(Offset.height, height, LITTLE_ENDIAN);
  view.setInt32(Offset.originX, settings.origin.x, LITTLE_ENDIAN);
  view.setInt32(Offset.originY, settings.origin.y, LITTLE_ENDIAN);
  view.setFloat64(Offset.diagonalCost, settings.diagonalCost, LITTLE_ENDIAN);
  view.setUint32(Offset.rule, STORED_RULES.indexOf(settings.rule), LITTLE_ENDIAN);
}

function writeTag(view: DataView, offset: number, tag: string): void {
  for (let i = 0; i < tag.length; i++) view.setUint8(offset + i, tag.charCodeAt(i));
}

function writeCosts(view: DataView, offset: number, costs: Float64Array): void {
  for (let i = 0; i < costs.length; i++) view.setFloat64(offset + i * COST_BYTES, costs[i], LITTLE_ENDIAN);
}

/** Reads the grid once, to learn which sections it needs. */
function planSections(grid: Blueprint): Section[] {
  const { width, height, source, prepared } = grid;
  const row = createRow(width);
  const palette = new Palette();
  const indices = new Uint8Array(width * height);
  const obstacles = new Uint8Array(row.obstacles.length * height);
  let fitsPalette = true;
  for (let y = 0; y < height; y++) {
    source(y, row);
    fitsPalette &&= palette.indexRow(row.costs, indices, y * width);
    obstacles.set(row.obstacles, y * row.obstacles.length);
  }
  const sections = fitsPalette ? paletteSections(grid, Float64Array.from(palette.costs), indices) : [rawSection(grid)];
  if (obstacles.some((byte) => byte !== 0)) {
    sections.push({ tag: Tag.obstacles, length: obstacles.length, write: (payload) => payload.set(obstacles) });
  }
  const { barriers, links } = grid.passages;
  if (barriers !== null) {
    const length = packedLength(barriers.length, BARRIER_BITS);
    sections.push({ tag: Tag.barriers, length, write: (payload) => writeBarriers(payload, barriers) });
  }
  if (links.length > 0) {
    const length = links.length * LINK_BYTES;
    sections.push({ tag: Tag.links, length, write: (payload) => writeLinks(payload, links) });
  }
  if (prepared !== null) {
    const write = (payload: Uint8Array): void => writePrepared(payload, prepared);
    sections.push({ tag: Tag.prepared, length: preparedLength(prepared), write });
  }
  return sections;
}

function paletteSections({ width, height }: Blueprint, palette: Float64Array, indices: Uint8Array): Section[] {
  const bits = bitsPerIndex(palette.length);
  const rowLength = packedLength(width, bits);
  const writeIndices = (payload: Uint8Array): void => {
    for (let y = 0; y < height; y++) {
      for (let x = 0, bit = y * rowLength * BITS_PER_BYTE; x < width; x++, bit += bits) {
        payload[(bit / BITS_PER_BYTE) | 0] |= indices[y * width + x] << (bit % BITS_PER_BYTE);
      }
    }
  };
  return [
    { tag: Tag.palette, length: palette.byteLength, write: (payload) => writeCosts(viewOf(payload), 0, palette) },
    { tag: Tag.indices, length: rowLength * height, write: writeIndices },
  ];
}

function rawSection({ width, height, source }: Blueprint): Section {
  const write = (payload: Uint8Array): void => {
    const view = viewOf(payload);
    const row = createRow(width);
    for (let y = 0; y < height; y++) {
      source(y, row);
      writeCosts(view, y * width * COST_BYTES, row.costs);
    }
  };
  return { tag: Tag.costs, length: width * height * COST_BYTES, write };
}
