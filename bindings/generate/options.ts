// The generators' options, and their checks.
import { checkInteger, checkOptionNames, checkSize, isRecord, wrongType, wrongValue } from "../checks/values.js";
import type { GridOptions } from "../index.js";
import { MAX_SEED } from "./random.js";
import type { TerrainMix } from "./terrain.js";

/** What every generator takes. `diagonal`, `diagonalCost` and `engine` go to the grid. */
export interface MapOptions extends Pick<GridOptions, "diagonal" | "diagonalCost" | "engine"> {
  /** In cells, at least 3. Each kind of map has its own default. */
  readonly width?: number | undefined;
  /** In cells, at least 3. Each kind of map has its own default. */
  readonly height?: number | undefined;
  /** A whole number from 0 to 2^32 - 1. Default 1. */
  readonly seed?: number | undefined;
}

/** The options of `plain`. */
export interface PlainOptions extends MapOptions {
  /** The share of the map that walls cover, from 0 to 0.9. Default 0.1, or 0.15 in `mixed`. */
  readonly density?: number | undefined;
  /** The longest side of a rectangular obstacle. 1 gives scattered single cells. Default 12, or 40 in `mixed`. */
  readonly obstacleSize?: number | undefined;
}

/** The options of `maze`. */
export interface MazeOptions extends MapOptions {
  /** In cells. Default 4. */
  readonly corridorWidth?: number | undefined;
}

/** The options of `terrain`. */
export interface TerrainOptions extends MapOptions {
  /** Each cost's share of the ground. Default `{ 1: 0.5, 4: 0.3, 8: 0.2 }`. */
  readonly mix?: TerrainMix | undefined;
  /** Roughly how many cells a patch is across. Default 30, or 60 in `mixed`. */
  readonly patchSize?: number | undefined;
}

/** The options of `patrols`. */
export interface PatrolOptions extends PlainOptions {
  /** How many patrols, from 0 to 10,000. Default 30. */
  readonly count?: number | undefined;
  /** The side of a patrol's square, from 1 to 32. Default 3. */
  readonly patrolSize?: number | undefined;
}

/** The options of `mixed`. */
export interface MixedOptions extends PlainOptions, TerrainOptions {}

type Size = Readonly<Record<"width" | "height", number>>;

const DEFAULT_SEED = 1;
const GRID_OPTION_NAMES = ["diagonal", "diagonalCost", "engine"];
const MIN_SIDE = 3;
const MAX_DENSITY = 0.9;
const MAX_FEATURE_SIZE = 65_535;
const MAX_PATROLS = 10_000;
const MAX_PATROL_SIZE = 32;
/** One digit, so that every generated map can be written as a text picture. */
const MAX_TERRAIN_COST = 9;

const CHECKS: Readonly<Record<string, (name: string, value: never) => void>> = {
  seed: (name, value) => checkInteger(name, value, 0, MAX_SEED),
  density: (name, value) => checkShare(name, value, MAX_DENSITY),
  obstacleSize: checkFeatureSize,
  corridorWidth: checkFeatureSize,
  patchSize: checkFeatureSize,
  mix: checkMix,
  count: (name, value) => checkInteger(name, value, 0, MAX_PATROLS),
  patrolSize: (name, value) => checkInteger(name, value, 1, MAX_PATROL_SIZE),
};

/** Checks `options` and fills in the rest from `defaults`, whose names are the options that a generator takes. */
export function settle<Defaults extends Size>(
  options: MapOptions,
  defaults: Defaults,
): Defaults & MapOptions & { readonly seed: number } {
  const settings: Defaults & MapOptions & { readonly seed: number } = { ...defaults, seed: DEFAULT_SEED };
  checkOptionNames(options, [...Object.keys(settings), ...GRID_OPTION_NAMES]);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    CHECKS[name]?.(name, value as never);
    Object.assign(settings, { [name]: value });
  }
  for (const side of ["width", "height"] as const) {
    if (settings[side] < MIN_SIDE) throw wrongValue(side, `an integer of at least ${MIN_SIDE}`, settings[side]);
  }
  checkSize(settings.width, settings.height);
  return settings;
}

function checkFeatureSize(name: string, value: number): void {
  checkInteger(name, value, 1, MAX_FEATURE_SIZE);
}

function checkShare(name: string, value: number, max: number): void {
  if (!(Number.isFinite(value) && value >= 0 && value <= max))
    throw wrongValue(name, `a number from 0 to ${max}`, value);
}

function checkMix(name: string, mix: TerrainMix): void {
  if (!isRecord(mix)) throw wrongType(name, "an object such as { 1: 3, 4: 1 }", mix);
  for (const [cost, share] of Object.entries(mix)) {
    checkInteger(`A cost in ${name}`, Number(cost), 1, MAX_TERRAIN_COST);
    checkShare(`${name}[${cost}]`, share, Number.MAX_SAFE_INTEGER);
  }
  if (!Object.values(mix).some((share) => share > 0)) throw new RangeError(`${name} must have a share above 0`);
}
