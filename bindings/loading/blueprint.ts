// Each way of making a grid, checked and reduced to one form: a size, settings and a source of rows.
import { type Settings, toSettings } from "../checks/settings.js";
import { checkSize, isObject, wrongType } from "../checks/values.js";
import type { PreparedData, RowSource, StoredLink } from "../model/engine.js";
import type { GridOptions } from "../model/types.js";
import { legendFor, textLookup } from "./legend.js";
import type { Legend, Lookup } from "./lookup.js";
import { splitPicture } from "./text.js";

const SURROGATE = /[\uD800-\uDFFF]/;

/** A grid's barred steps and links, as `Engine.readBarriers` and `Engine.readLinks` give them. */
export interface Passages {
  readonly barriers: Uint8Array | null;
  readonly links: readonly StoredLink[];
}

/** All that it takes to build a grid. */
export class Blueprint {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly settings: Settings,
    readonly source: RowSource,
    readonly prepared: PreparedData | null = null,
    readonly passages: Passages = { barriers: null, links: [] },
  ) {}
}

/** A grid whose values are all 0. */
export function blankBlueprint(width: number, height: number, options: GridOptions): Blueprint {
  checkSize(width, height);
  const settings = toSettings(options);
  const legend = legendFor(options.cost, settings.origin);
  const isAlike = typeof options.cost !== "function";
  return new Blueprint(width, height, settings, (y, { costs }) => {
    // A row arrives as the last one was left, so alike rows are written once.
    if (y === 0 || !isAlike) legend(costs.fill(0), 0, y, costs);
  });
}

/** A grid from a flat row-major list of values. */
export function arrayBlueprint<Value>(
  data: ArrayLike<Value>,
  width: number,
  height: number,
  options: GridOptions<Value>,
): Blueprint {
  checkSize(width, height);
  const values = toValues("data", data);
  if (values.length !== width * height) {
    throw new RangeError(`data must have ${width} × ${height} = ${width * height} values, but has ${values.length}`);
  }
  const settings = toSettings(options);
  const legend = legendFor(options.cost, settings.origin);
  return new Blueprint(width, height, settings, (y, { costs }) => translate(legend, values, y * width, y, costs));
}

/** A grid from a list of rows. */
export function matrixBlueprint<Value>(
  matrix: ArrayLike<ArrayLike<Value>>,
  options: GridOptions<Value>,
  defaultLookup?: () => Lookup,
): Blueprint {
  if (!hasLength(matrix)) throw wrongType("rows", "an array of rows", matrix);
  if (matrix.length === 0) throw new RangeError("rows must have at least one row, but is empty");
  const width = toValues("rows[0]", matrix[0]).length;
  checkSize(width, matrix.length);
  const rows = Array.from(matrix, (row, y) => {
    const values = toValues(`rows[${y}]`, row);
    if (values.length === width) return values;
    throw new RangeError(`Rows must be equally long, but row 0 has ${width} cells and row ${y} has ${values.length}`);
  });
  const settings = toSettings(options);
  const legend = legendFor(options.cost, settings.origin, defaultLookup);
  return new Blueprint(width, rows.length, settings, (y, { costs }) => translate(legend, rows[y], 0, y, costs));
}

/** A grid from a picture with one character per cell. */
export function textBlueprint(text: string, options: GridOptions<string>): Blueprint {
  return matrixBlueprint(splitPicture(text, options?.cost), options, textLookup);
}

/** A copy of `original`, with `options` laid over its settings and its costs. */
export function copyBlueprint(original: Blueprint, options: GridOptions): Blueprint {
  const { width, height, source, passages } = original;
  const settings = toSettings(options, original.settings);
  const prepared = copyPrepared(original, settings);
  if (options.cost === undefined) return new Blueprint(width, height, settings, source, prepared, passages);
  const legend = legendFor(options.cost, settings.origin);
  const remapped: RowSource = (y, row) => {
    source(y, row);
    legend(row.costs, 0, y, row.costs);
  };
  return new Blueprint(width, height, settings, remapped, prepared, passages);
}

/** The data checks itself against new costs, but cannot tell that the moves have changed. */
function copyPrepared({ prepared, settings }: Blueprint, { rule, diagonalCost }: Settings): PreparedData | null {
  if (prepared === null || rule !== settings.rule || diagonalCost !== settings.diagonalCost) return null;
  // The original's records may be a view of memory that moves when the copy's engine is made.
  return { ...prepared, records: prepared.records.slice() };
}

function hasLength(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && "length" in value && typeof value.length === "number";
}

/** `list` with one entry per cell. In a string, that is a code point. */
function toValues(name: string, list: unknown): ArrayLike<unknown> {
  if (typeof list === "string") return SURROGATE.test(list) ? Array.from(list) : list;
  if (!hasLength(list)) throw wrongType(name, "an array, a typed array or a string", list);
  return list;
}

function translate(legend: Legend, values: ArrayLike<unknown>, offset: number, y: number, costs: Float64Array): void {
  if (ArrayBuffer.isView(values) && !(values instanceof Uint8Array) && typeof values[0] === "number") {
    // A native copy first, so that the legend's loop meets one kind of typed array and stays optimised.
    costs.set((values as Float64Array).subarray(offset, offset + costs.length));
    legend(costs, 0, y, costs);
  } else {
    legend(values, offset, y, costs);
  }
}
