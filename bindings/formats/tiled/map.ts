// A Tiled map's size and layers. Their tiles stay encoded until they are needed.
import { checkSize, describe } from "../../checks/values.js";
import type { Rect } from "../../index.js";
import { cleanText, within } from "../support/decoding.js";
import { type Fields, integerField, listChoices, listField, openDocument, textField } from "./fields.js";

/** A rectangle of tiles: a chunk of an infinite map's layer, or the whole layer of a fixed one. */
export interface Patch extends Rect {
  readonly data: unknown;
}

/** A tile layer. */
export interface Layer {
  /** The names of the groups around it and its own, joined by `/`. */
  readonly path: string;
  readonly encoding: string;
  readonly compression: string;
  readonly patches: readonly Patch[];
}

/** What a grid needs of a map. */
export interface TiledMap {
  readonly bounds: Rect;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  readonly tilesets: readonly Fields[];
}

/** How errors name the format. */
export const TILED_MAP = "Tiled map";

/** These only draw a grid of squares at an angle, so neighbours stay neighbours. */
const SQUARE_ORIENTATIONS = ["orthogonal", "isometric", "oblique"];
const MAX_GROUP_DEPTH = 64;

/** Reads a map in TMX or JSON. */
export function readTiledMap(text: string): TiledMap {
  const clean = cleanText(text);
  return within(TILED_MAP, () => {
    const map = openDocument(clean, "map");
    if (map.layers === undefined) throw new Error('the file has no "layers"');
    const orientation = textField(map, "orientation") || SQUARE_ORIENTATIONS[0];
    if (!SQUARE_ORIENTATIONS.includes(orientation)) {
      throw new Error(`the orientation is ${describe(orientation)}, whose cells do not form a grid of squares`);
    }
    const layers = readLayers(map, map, []);
    const patches = layers.flatMap((layer) => layer.patches);
    const bounds = patches.length > 0 ? boundsOf(patches) : declaredBounds(map);
    checkSize(bounds.width, bounds.height);
    return { bounds, layers, tilesets: listField(map, "tilesets") };
  });
}

/** The layer at the path `name`, or the layers of that group. Outer groups may be left out if that is unambiguous. */
export function findLayers({ layers }: TiledMap, name: string): Layer[] {
  const wanted = `/${name}/`;
  const groupsBefore = ({ path }: Layer): string => `/${path}/`.split(wanted)[0];
  const matches = layers.filter(({ path }) => `/${path}/`.includes(wanted));
  const exact = matches.filter((layer) => groupsBefore(layer) === "");
  if (exact.length > 0) return exact;
  if (new Set(matches.map(groupsBefore)).size === 1) return matches;
  const [problem, choices] = matches.length > 0 ? ["several groups have a", matches] : ["there is no tile", layers];
  const paths = listChoices(choices.map(({ path }) => path));
  throw new RangeError(`${TILED_MAP}: ${problem} layer ${describe(name)}. Choose from: ${paths}`);
}

function readLayers(map: Fields, parent: Fields, groups: readonly string[]): Layer[] {
  if (groups.length > MAX_GROUP_DEPTH) throw new RangeError(`groups are nested more than ${MAX_GROUP_DEPTH} deep`);
  return listField(parent, "layers").flatMap((layer) => {
    const names = [...groups, textField(layer, "name")];
    if (layer.type === "group") return readLayers(map, layer, names);
    if (layer.type !== "tilelayer") return [];
    const path = names.join("/");
    return within(`layer ${describe(path)}`, () => ({
      path,
      encoding: textField(layer, "encoding"),
      compression: textField(layer, "compression"),
      patches: readPatches(map, layer),
    }));
  });
}

function readPatches(map: Fields, layer: Fields): Patch[] {
  const chunks = listField(layer, "chunks");
  if (map.infinite || chunks.length > 0) {
    const hasLooseTiles = Array.isArray(layer.data) ? layer.data.length > 0 : textField(layer, "data").trim() !== "";
    if (hasLooseTiles) {
      throw new Error("the map is infinite, but these tiles are not in chunks");
    }
    return chunks.map((chunk) => {
      const place = { x: integerField(chunk, "x"), y: integerField(chunk, "y") };
      return { ...declaredBounds(chunk), ...place, data: chunk.data };
    });
  }
  const bounds = declaredBounds(map);
  const { width = bounds.width, height = bounds.height } = layer;
  if (width !== bounds.width || height !== bounds.height) {
    throw new Error(`it is ${describe(width)} × ${describe(height)}, but the map ${bounds.width} × ${bounds.height}`);
  }
  return [{ ...bounds, data: layer.data }];
}

function declaredBounds(fields: Fields): Rect {
  return { x: 0, y: 0, width: integerField(fields, "width", 1), height: integerField(fields, "height", 1) };
}

function boundsOf(patches: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of patches) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
