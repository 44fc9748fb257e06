// Reads a grid from bytes. Sizes and costs are checked before an engine allocates anything.
import { checkDiagonalCost, DEFAULT_SETTINGS, type Settings, toSettings } from "../checks/settings.js";
import { checkOptionNames, checkSize, isCost } from "../checks/values.js";
import { Blueprint, type Passages } from "../loading/blueprint.js";
import type { RowSource } from "../model/engine.js";
import { BITS_PER_BYTE, packedLength } from "../model/row.js";
import type { DeserializeOptions } from "../model/types.js";
import { corrupted, openContainer, type Sections } from "./container.js";
import {
  BARRIER_BITS,
  bitsPerIndex,
  COST_BYTES,
  LITTLE_ENDIAN,
  MAX_PALETTE_SIZE,
  Offset,
  STORED_RULES,
  Tag,
  viewOf,
} from "./format.js";
import { readBarriers, readLinks } from "./passages.js";
import { readPrepared } from "./prepared.js";

const OPTION_NAMES = ["engine"];

/** The grid that `bytes` hold. */
export function decodeGrid(bytes: unknown, options: DeserializeOptions): Blueprint {
  checkOptionNames(options, OPTION_NAMES);
  const { header, sections } = openContainer(bytes);
  const { width, height, stored } = readHeader(header);
  const terrain = (sections.has(Tag.costs) ? rawTerrain : paletteTerrain)(sections, width, height);
  const obstacles = sections.has(Tag.obstacles) ? obstacleLayer(sections, width, height) : undefined;
  const preparedPayload = sections.get(Tag.prepared);
  const prepared = preparedPayload === undefined ? null : readPrepared(preparedPayload, width * height);
  const source: RowSource = (y, row) => {
    terrain(y, row);
    obstacles?.(y, row);
  };
  return new Blueprint(
    width,
    height,
    toSettings(options, stored),
    source,
    prepared,
    passagesOf(sections, width, height),
  );
}

function readHeader(header: DataView): { width: number; height: number; stored: Settings } {
  const width = header.getUint16(Offset.width, LITTLE_ENDIAN);
  const height = header.getUint16(Offset.height, LITTLE_ENDIAN);
  const origin = {
    x: header.getInt32(Offset.originX, LITTLE_ENDIAN),
    y: header.getInt32(Offset.originY, LITTLE_ENDIAN),
  };
  const diagonalCost = header.getFloat64(Offset.diagonalCost, LITTLE_ENDIAN);
  const ruleCode = header.getUint32(Offset.rule, LITTLE_ENDIAN);
  if (ruleCode >= STORED_RULES.length) throw corrupted(`there is no diagonal rule ${ruleCode}`);
  try {
    checkSize(width, height);
    checkDiagonalCost(diagonalCost);
  } catch (error) {
    throw corrupted((error as Error).message);
  }
  return { width, height, stored: { ...DEFAULT_SETTINGS, rule: STORED_RULES[ruleCode], diagonalCost, origin } };
}

function payloadOf(sections: Sections, tag: string, length: number): Uint8Array {
  const payload = sections.get(tag);
  if (payload?.length === length) return payload;
  throw corrupted(`section "${tag}" must have ${length} bytes, but has ${payload?.length ?? "none"}`);
}

function costsOf(sections: Sections, tag: string, count: number): DataView {
  const view = viewOf(payloadOf(sections, tag, count * COST_BYTES));
  for (let i = 0; i < count; i++) {
    const cost = view.getFloat64(i * COST_BYTES, LITTLE_ENDIAN);
    if (!isCost(cost)) throw corrupted(`${cost} is not a cost`);
  }
  return view;
}

function readCosts(view: DataView, first: number, count: number, costs: Float64Array): void {
  for (let i = 0; i < count; i++) costs[i] = view.getFloat64((first + i) * COST_BYTES, LITTLE_ENDIAN);
}

function rawTerrain(sections: Sections, width: number, height: number): RowSource {
  if (sections.has(Tag.palette) || sections.has(Tag.indices)) throw corrupted("it holds its terrain twice");
  const view = costsOf(sections, Tag.costs, width * height);
  return (y, { costs }) => readCosts(view, y * width, width, costs);
}

function paletteTerrain(sections: Sections, width: number, height: number): RowSource {
  const size = Math.floor((sections.get(Tag.palette)?.length ?? 0) / COST_BYTES);
  if (size < 1 || size > MAX_PALETTE_SIZE) throw corrupted(`its palette has ${size} costs`);
  const palette = new Float64Array(size);
  readCosts(costsOf(sections, Tag.palette, size), 0, size, palette);
  const bits = bitsPerIndex(size);
  const mask = (1 << bits) - 1;
  const rowLength = packedLength(width, bits);
  const indices = payloadOf(sections, Tag.indices, rowLength * height);
  return (y, { costs }) => {
    for (let x = 0, bit = y * rowLength * BITS_PER_BYTE; x < width; x++, bit += bits) {
      const index = (indices[(bit / BITS_PER_BYTE) | 0] >> (bit % BITS_PER_BYTE)) & mask;
      if (index >= size) throw corrupted(`a cell refers to entry ${index} of a palette of ${size}`);
      costs[x] = palette[index];
    }
  };
}

function obstacleLayer(sections: Sections, width: number, height: number): RowSource {
  const rowLength = packedLength(width);
  const bits = payloadOf(sections, Tag.obstacles, rowLength * height);
  const cellsInLastByte = width - (rowLength - 1) * BITS_PER_BYTE;
  for (let last = rowLength - 1; last < bits.length; last += rowLength) {
    if (bits[last] >> cellsInLastByte !== 0) throw corrupted("an obstacle lies outside the grid");
  }
  return (y, { obstacles }) => obstacles.set(bits.subarray(y * rowLength, (y + 1) * rowLength));
}

function passagesOf(sections: Sections, width: number, height: number): Passages {
  const barrierLength = packedLength(width * height, BARRIER_BITS);
  const links = sections.get(Tag.links);
  return {
    barriers: sections.has(Tag.barriers)
      ? readBarriers(payloadOf(sections, Tag.barriers, barrierLength), width, height)
      : null,
    links: links === undefined ? [] : readLinks(links, width, height),
  };
}
