// Translates Tiled's XML into the shape of its JSON, so that one reader checks both.
import { parseXml, XmlElement } from "@rgrove/parse-xml";

/** Each tag becomes an object, and the deprecated layer format spends one on every tile. */
const MAX_TAGS = 2 ** 21;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["group", "group"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
]);
const NUMERIC_ATTRIBUTES = ["width", "height", "x", "y", "firstgid", "id", "gid"];

/** A TMX map or a TSX tileset as the same file would be in JSON. Nothing in it is checked yet. */
export function translateXml(text: string): object {
  checkTagCount(text);
  const root = parseXml(text).root as XmlElement;
  if (root.name === "tileset") return { ...translateTileset(root), type: root.name };
  return {
    ...attributesOf(root),
    type: root.name,
    infinite: root.attributes.infinite === "1",
    tilesets: childrenOf(root, "tileset").map(translateTileset),
    layers: translateLayers(root),
  };
}

function checkTagCount(text: string): void {
  let count = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) {
    if (++count > MAX_TAGS) {
      throw new RangeError(`the file has more than ${MAX_TAGS} tags. Save its layers as CSV or Base64`);
    }
  }
}

function translateTileset(tileset: XmlElement): object {
  const tiles = childrenOf(tileset, "tile").map((tile) => ({
    ...attributesOf(tile),
    properties: childrenOf(tile, "properties")
      .flatMap((list) => childrenOf(list, "property"))
      .map(({ attributes, text }) => ({ value: text.trim(), ...attributes })),
  }));
  return { ...attributesOf(tileset), tiles };
}

function translateLayers(parent: XmlElement): object[] {
  return childrenOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...attributesOf(layer),
      type: LAYER_TYPES.get(layer.name),
      layers: translateLayers(layer),
      ...childrenOf(layer, "data").map(translateData)[0],
    }));
}

function translateData(data: XmlElement): object {
  const { encoding, compression } = data.attributes;
  const tilesOf = (holder: XmlElement): unknown =>
    encoding === undefined ? childrenOf(holder, "tile").map((tile) => attributesOf(tile).gid ?? 0) : holder.text;
  const chunks = childrenOf(data, "chunk").map((chunk) => ({ ...attributesOf(chunk), data: tilesOf(chunk) }));
  return { encoding, compression, chunks, data: chunks.length === 0 ? tilesOf(data) : undefined };
}

function childrenOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function attributesOf({ attributes }: XmlElement): Record<string, unknown> {
  const values: Record<string, unknown> = { ...attributes };
  for (const name of NUMERIC_ATTRIBUTES) {
    if (/^-?\d+$/.test(attributes[name])) values[name] = Number(attributes[name]);
  }
  return values;
}
