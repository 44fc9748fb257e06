// The custom properties of a map's tiles, from embedded and external tilesets.
import { describe, isObject } from "../../checks/values.js";
import { cleanText, type ReadFile, readLinkedFile, toText, within } from "../support/decoding.js";
import { asFields, type Fields, integerField, listChoices, listField, openDocument, textField } from "./fields.js";
import { TILED_MAP, type TiledMap } from "./map.js";

/** One property of one tile. */
interface TileProperty {
  /** The tile's global ID. */
  readonly tile: number;
  readonly name: string;
  /** As text, since XML has nothing else and people often leave a property's type at "string". */
  readonly value: string;
}

/** Every property of every tile. */
export function readTileProperties({ tilesets }: TiledMap, readFile: ReadFile | undefined): TileProperty[] {
  return within(TILED_MAP, () => {
    const ordered = tilesets
      .map((tileset) => ({ tileset, first: integerField(tileset, "firstgid", 1) }))
      .sort((a, b) => a.first - b.first);
    return ordered.flatMap(({ tileset, first }, index) => {
      const source = textField(tileset, "source");
      const open = (): Fields => openDocument(cleanText(toText(readLinkedFile(readFile, source))), "tileset");
      const place = `tileset ${JSON.stringify(source || textField(tileset, "name"))}`;
      const properties = within(place, () => propertiesOf(source === "" ? tileset : open(), first));
      // An external tileset may have grown since the map was saved, but its IDs end where the next one's begin.
      const end = ordered[index + 1]?.first ?? Infinity;
      return properties.filter(({ tile }) => tile < end);
    });
  });
}

/** The properties called `name`. There must be some, or a typing error would give a map without walls. */
export function propertiesNamed(properties: readonly TileProperty[], name: string): TileProperty[] {
  const named = properties.filter((property) => property.name === name);
  if (named.length > 0) return named;
  const names = listChoices(properties.map((property) => property.name));
  throw new RangeError(`${TILED_MAP}: no tile has the property ${describe(name)}. Choose from: ${names}`);
}

function propertiesOf(tileset: Fields, first: number): TileProperty[] {
  const property = (tile: Fields, name: string, value: unknown): TileProperty => ({
    tile: first + integerField(tile, "id", 0),
    name,
    value: isObject(value) ? "" : String(value ?? ""),
  });
  if (Array.isArray(tileset.tiles)) {
    return listField(tileset, "tiles").flatMap((tile) =>
      listField(tile, "properties").map((fields) => property(tile, textField(fields, "name"), fields.value)),
    );
  }
  // JSON from before Tiled 1.2, which many games still ship, has { id: { name: value } }.
  return Object.entries(asFields("tileproperties", tileset.tileproperties ?? {})).flatMap(([id, values]) =>
    Object.entries(asFields("each of tileproperties", values)).map((pair) => property({ id: Number(id) }, ...pair)),
  );
}
