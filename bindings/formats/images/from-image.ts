import { checkCost, checkInteger, checkSize, describe, isObject, wrongType } from "../../checks/values.js";
import { type CostTable, Grid, type GridOptions } from "../../index.js";
import { checkReaderOptions, gridOptionsOf } from "../support/options.js";
import { brightness, Channel, FULL, type Pixels } from "./pixels.js";

/** The grid's options. `cost` is a table of colours such as `{ "#ffffff": 1 }`, or a function given `0xRRGGBB`. */
export interface ImageOptions extends GridOptions {
  /** Without `cost`, a pixel whose brightness is below this is a wall. From 0 to 255, default 128. */
  readonly threshold?: number | undefined;
}

/** The options that only this reader takes. */
export const IMAGE_OPTIONS = ["threshold"] as const;

const DEFAULT_THRESHOLD = 128;
const CHANNEL_BITS = 8;
const HEX = 16;

/** Makes a grid with one cell for each pixel. Dark is a wall, and transparency shows a white background. */
export function fromImage(image: Pixels, options: ImageOptions = {}): Grid {
  checkReaderOptions(options, IMAGE_OPTIONS);
  const { width, height, data } = checkPixels(image);
  const { cost, threshold } = options;
  if (cost === undefined) {
    const walls = findDark(data, checkInteger("threshold", threshold ?? DEFAULT_THRESHOLD, 0, FULL));
    return Grid.fromArray(walls, width, height, gridOptionsOf(options));
  }
  if (threshold !== undefined) throw new TypeError("threshold cannot be combined with cost");
  const isTable = isObject(cost) && Object.getPrototypeOf(cost) === Object.prototype;
  const byNumber = isTable ? toNumberedTable(cost as CostTable) : cost;
  return Grid.fromArray(toColors(data), width, height, { ...gridOptionsOf(options), cost: byNumber });
}

function checkPixels(image: Pixels): Pixels {
  if (!ArrayBuffer.isView(image?.data)) {
    throw wrongType("image", "{ width, height, data }, from a canvas or decodeImage", image);
  }
  const { width, height, data } = image;
  checkSize(width, height);
  const length = width * height * Channel.Count;
  if (data.length === length && data.byteLength === length) return image;
  throw new RangeError(`image.data must have ${length} bytes, one for each of RGBA, but has ${data.byteLength}`);
}

function overWhite(level: number, alpha: number): number {
  return alpha === FULL ? level : Math.round(FULL - ((FULL - level) * alpha) / FULL);
}

function findDark(data: Pixels["data"], threshold: number): Uint8Array {
  const walls = new Uint8Array(data.length / Channel.Count);
  for (let cell = 0, at = 0; cell < walls.length; cell++, at += Channel.Count) {
    walls[cell] = Number(overWhite(brightness(data, at), data[at + Channel.Alpha]) < threshold);
  }
  return walls;
}

function toColors(data: Pixels["data"]): Uint32Array {
  const colors = new Uint32Array(data.length / Channel.Count);
  for (let cell = 0, at = 0; cell < colors.length; cell++, at += Channel.Count) {
    let color = 0;
    for (let channel = 0; channel < Channel.Alpha; channel++) {
      color = (color << CHANNEL_BITS) | overWhite(data[at + channel], data[at + Channel.Alpha]);
    }
    colors[cell] = color;
  }
  return colors;
}

function toNumberedTable(table: CostTable): CostTable {
  return Object.fromEntries(
    Object.entries(table).map(([color, cost]) => [toColor(color), checkCost(`cost[${describe(color)}]`, cost)]),
  );
}

function toColor(key: string): number {
  if (/^#[\da-f]{6}$/i.test(key)) return Number.parseInt(key.slice(1), HEX);
  if (/^#[\da-f]{3}$/i.test(key)) return toColor(key.replace(/\w/g, "$&$&"));
  // A key written as 0xRRGGBB arrives in decimal.
  if (/^(0|[1-9]\d*)$/.test(key)) return Number(key);
  throw wrongType("Each key of cost", 'a colour such as "#00ff00"', key);
}
