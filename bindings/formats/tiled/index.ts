// Turns a Tiled map's layers into a grid's cells.
import { checkCost, describe, wrongType } from "../../checks/values.js";
import { Grid, type GridOptions, type Rect } from "../../index.js";
import { type ReadFile, within } from "../support/decoding.js";
import { checkReaderOptions, gridOptionsOf } from "../support/options.js";
import { listChoices } from "./fields.js";
import { findLayers, type Layer, readTiledMap, TILED_MAP, type TiledMap } from "./map.js";
import { propertiesNamed, readTileProperties } from "./properties.js";
import { decodeTiles } from "./tiles.js";

/** The grid's options, and which tiles are walls. `cost` is given the global ID of each cell's top tile, or 0. */
export interface TiledOptions extends GridOptions {
  /** The layers or groups on which any tile is a wall. With `property` or `cost`, the ones that those look at. */
  readonly layer?: string | readonly string[] | undefined;
  /** A tile is a wall if it has this custom property, and the value is not false, 0 or empty. */
  readonly property?: string | undefined;
  /** A numeric custom property that is a tile's cost. The top tile that has it counts, on any layer. */
  readonly costProperty?: string | undefined;
  /** Gives an external tileset. Only `property` and `costProperty` need tilesets. */
  readonly readFile?: ReadFile | undefined;
}

/** A cell's value once `tile` is laid on it. */
type Brush = (below: number, tile: number) => number;

/** How tiles become values, and values costs. A layer without a brush is not decoded. */
interface Scheme {
  readonly brushFor: (layer: Layer) => Brush | undefined;
  readonly cost: GridOptions["cost"];
}

/** The options that only this reader takes. */
export const TILED_OPTIONS = ["layer", "property", "costProperty"] as const;

const OPEN = 0;
const WALL = 1;
/** The four bits above it say how the tile is flipped. */
const TILE_ID_MASK = 0x0fff_ffff;
/** Compressed layers are tiny, so the file's size does not bound the work. */
const MAX_DECODED_TILES = 2 ** 28;
const FALSE_VALUE = /^(false|0|)$/i;

/**
 * Reads a Tiled map, in TMX or JSON. Cells keep Tiled's coordinates, so an infinite map's `origin` may be negative.
 * @throws SyntaxError naming the line or layer. RangeError for an unknown layer or property, listing those there are.
 */
export function parseTiled(text: string, options: TiledOptions = {}): Grid {
  checkReaderOptions(options, [...TILED_OPTIONS, "readFile"]);
  const map = readTiledMap(text);
  const { brushFor, cost } = chooseScheme(map, options);
  const { x, y, width, height } = map.bounds;
  const layers = map.layers.filter(brushFor);
  const tileCount = layers
    .flatMap(({ patches }) => patches)
    .reduce((sum, patch) => sum + patch.width * patch.height, 0);
  if (tileCount > MAX_DECODED_TILES) {
    throw new RangeError(`${TILED_MAP}: the layers to read hold ${tileCount} tiles, more than ${MAX_DECODED_TILES}`);
  }
  const cells = new Uint32Array(width * height);
  for (const layer of layers) {
    const place = `${TILED_MAP}: layer ${describe(layer.path)}`;
    within(place, () => paint(cells, map.bounds, layer, brushFor(layer) as Brush));
  }
  return Grid.fromArray(cells, width, height, { ...gridOptionsOf(options), cost, origin: options.origin ?? { x, y } });
}

/** The names of a Tiled map's tile layers, from the bottom up. One in a group is `"group/layer"`. */
export function listTiledLayers(text: string): string[] {
  return readTiledMap(text).layers.map(({ path }) => path);
}

function chooseScheme(map: TiledMap, options: TiledOptions): Scheme {
  const { layer, property, costProperty, cost } = options;
  const usesProperties = property !== undefined || costProperty !== undefined;
  if (usesProperties && cost !== undefined) throw new TypeError("cost cannot be combined with a tile property");
  if (!usesProperties && cost === undefined && layer === undefined) {
    const paths = listChoices(map.layers.map(({ path }) => path));
    throw new TypeError(`${TILED_MAP}: say which tiles are walls, by layer or by property. The layers are: ${paths}`);
  }
  const chosen = new Set(layer === undefined ? map.layers : toNames(layer).flatMap((name) => findLayers(map, name)));
  if (usesProperties) return propertyScheme(map, chosen, options);
  const brush: Brush = cost === undefined ? () => WALL : (_, tile) => tile;
  return { brushFor: (candidate) => (chosen.has(candidate) ? brush : undefined), cost };
}

function toNames(layer: string | readonly string[]): string[] {
  const names = [layer].flat();
  if (names.length > 0 && names.every((name) => typeof name === "string")) return names;
  throw wrongType("layer", "a name or a list of one or more names", layer);
}

/** A cell's value is an index into a list of costs. */
function propertyScheme(map: TiledMap, chosen: ReadonlySet<Layer>, options: TiledOptions): Scheme {
  const { layer, property, costProperty, readFile } = options;
  const properties = readTileProperties(map, readFile);
  const valueOfCost = new Map<number, number>().set(1, OPEN).set(Infinity, WALL);
  const terrain = new Map<number, number>();
  for (const { tile, name, value } of costProperty === undefined ? [] : propertiesNamed(properties, costProperty)) {
    const number = value === "" || Number.isNaN(Number(value)) ? value : Number(value);
    const cost = within(TILED_MAP, () => checkCost(`${describe(name)} of the tile with global ID ${tile}`, number));
    if (!valueOfCost.has(cost)) valueOfCost.set(cost, valueOfCost.size);
    terrain.set(tile, valueOfCost.get(cost) as number);
  }
  const terrainAndWalls = new Map(terrain);
  for (const { tile, value } of property === undefined ? [] : propertiesNamed(properties, property)) {
    if (!FALSE_VALUE.test(value)) terrainAndWalls.set(tile, WALL);
  }
  const brushFor = (candidate: Layer): Brush | undefined => {
    if (chosen.has(candidate) && property === undefined && layer !== undefined) return () => WALL;
    const values = chosen.has(candidate) ? terrainAndWalls : terrain;
    if (values.size === 0) return undefined;
    return (below, tile) => (below === WALL ? WALL : (values.get(tile) ?? below));
  };
  return { brushFor, cost: [...valueOfCost.keys()] };
}

function paint(cells: Uint32Array, bounds: Rect, layer: Layer, brush: Brush): void {
  for (const patch of layer.patches) {
    const tiles = decodeTiles(layer, patch);
    const { x, y, width, height } = patch;
    for (let row = 0; row < height; row++) {
      const first = (y - bounds.y + row) * bounds.width + x - bounds.x;
      for (let column = 0; column < width; column++) {
        const tile = tiles[row * width + column] & TILE_ID_MASK;
        if (tile !== 0) cells[first + column] = brush(cells[first + column], tile);
      }
    }
  }
}
