// One map, whose walls are `WALLS`, in every format.
import { Grid } from "../../bindings/index.js";
import { base64, layer, pgm, png, rosYaml, TILES, tmj, tmx, xmlLayer, ZSTD_TILES } from "./support.js";

const SOLID = '<properties><property name="solid" type="bool" value="true"/></properties>';
const solidTiles = [0, 1, 2].map((id) => ({ id, properties: [{ name: "solid", value: true }] }));
const chunk = (y: number) => `<chunk x="0" y="${y}" width="3" height="1">${TILES.slice(3 * y, 3 * y + 3)}</chunk>`;
const jsonChunk = (y: number) => ({ x: 0, y, width: 3, height: 1, data: TILES.slice(3 * y, 3 * y + 3) });
const byLayer = { layer: "Walls" };
const byProperty = { property: "solid" };

/** The files that samples name. */
export const LINKED = {
  "solid.tsx": Buffer.from(`<tileset>${[0, 1, 2].map((id) => `<tile id="${id}">${SOLID}</tile>`).join("")}</tileset>`),
  "solid.tsj": Buffer.from(
    JSON.stringify({ tileproperties: { 0: { solid: true }, 1: { solid: 1 }, 2: { solid: "y" } } }),
  ),
  "map.pgm": pgm([
    [0, 254, 205],
    [254, 0, 254],
  ]),
};

function sample(name: string, content: string | Uint8Array, options = {}) {
  return { name, bytes: Buffer.from(content), isText: typeof content === "string", options };
}

function encoded(compression: string, data = base64(TILES, compression)) {
  const attributes = `encoding="base64" compression="${compression}"`;
  return [
    sample(`base64${compression}.tmx`, tmx(xmlLayer("Walls", data, attributes)), byLayer),
    sample(`base64${compression}.tmj`, tmj([layer("Walls", data, { encoding: "base64", compression })]), byLayer),
  ];
}

export const SAMPLES = [
  sample("csv.tmx", tmx(xmlLayer("Walls", TILES.join(",\n"))), byLayer),
  sample(
    "tags.tmx",
    tmx(xmlLayer("Walls", TILES.map((id) => (id ? `<tile gid="${id}"/>` : "<tile/>")).join(""), "")),
    byLayer,
  ),
  sample("infinite.tmx", tmx(xmlLayer("Walls", chunk(1) + chunk(0)), 'infinite="1" width="9" height="9"'), byLayer),
  sample("external.tmx", tmx(`<tileset firstgid="1" source="solid.tsx"/>${xmlLayer("Walls", TILES)}`), byProperty),
  sample("array.json", tmj([layer("Walls", TILES)], { tilesets: [{ firstgid: 1, tiles: solidTiles }] }), byProperty),
  sample("group.json", tmj([{ type: "group", name: "Level", layers: [layer("Walls", TILES)] }]), byLayer),
  sample(
    "external.tmj",
    tmj([layer("Walls", TILES)], { tilesets: [{ firstgid: 1, source: "solid.tsj" }] }),
    byProperty,
  ),
  sample(
    "infinite.tmj",
    tmj([layer("Walls", undefined, { chunks: [1, 0].map(jsonChunk) })], { infinite: true }),
    byLayer,
  ),
  ...encoded(""),
  ...encoded("zlib"),
  ...encoded("gzip"),
  ...encoded("zstd", ZSTD_TILES),
  sample("ros.yaml", rosYaml()),
  sample("grey.png", png([3, 2], [8, 0], [0, 255, 0, 255, 0, 0, 255, 0])),
  sample("palette.png", png([3, 2], [1, 3], [0, 0x40, 0, 0xa0], { PLTE: [255, 255, 255, 0, 0, 0] })),
  sample("interlaced.png", png([3, 2], [8, 0, 1], [0, 255, 0, 255, 0, 0, 0, 0, 255, 0])),
  sample("wide.png", png([3, 2], [16, 0], [0, 0, 7, 0, 0, 0, 7, 0, 0, 0, 0, 7, 0, 0], { tRNS: [0, 7] })),
  sample("wide.pgm", Buffer.from("P5 3 2 511\n\x01\xff\0\0\x01\xff\0\0\x01\xff\0\0", "latin1")),
  sample("binary.pgm", Buffer.from("P5 3 2 255\n\xff\0\xff\0\xff\0", "latin1")),
  sample("plain.pgm", Buffer.from("P2\n3 2\n9\n9 0 9\n0 9 0\n")),
  sample("commas.csv", "0,1,0\n1,0,1\n"),
  sample("semicolons.csv", '"0";"1";"0"\n1;0;1\n'),
  sample("excel.csv", "sep=|\nFALSE|TRUE|0,0\n1,0|0|1\n"),
  sample("numbers.json", "[\n[0, 1, 0],\n[1, 0, 1]\n]\n"),
  sample("strings.json", '[".#.",\n"#.#"]'),
  sample("picture.txt", ".#.\n#.#\n"),
  sample("benchmark.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n@.T\n"),
  sample("saved.leap", Grid.fromText(".#.\n#.#").serialize()),
];
