import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { listTiledLayers, parseTiled } from "../../bindings/formats/index.js";
import { base64, layer, picture, TILES, tmj, tmx, WALLS, xmlLayer, ZSTD_TILES } from "./support.js";

const group = (name: string, ...layers: object[]) => ({ type: "group", name, layers });
const only = (cell: number) => TILES.map((_, index) => Number(index === cell));
const encoded = (data: string, compression = "", fields = {}) =>
  tmj([layer("Walls", data, { encoding: "base64", compression })], fields);
const chunked = (...chunks: object[]) => layer("Walls", undefined, { chunks });

describe("layers", () => {
  const HOUSE = tmj([
    layer("Walls", only(0), { visible: false }),
    group("Up", layer("Walls", only(1)), layer("Beds", only(2))),
    group("Down", layer("Beds", only(3)), group("Cellar", layer("Casks", only(4)))),
    { type: "objectgroup", name: "Spawns", objects: [] },
  ]);

  test("are listed by path", () => {
    expect(listTiledLayers(HOUSE)).toEqual(["Walls", "Up/Walls", "Up/Beds", "Down/Beds", "Down/Cellar/Casks"]);
    expect(listTiledLayers(tmx(`<group name="a &amp; b">${xmlLayer("c", TILES)}</group>`))).toEqual(["a & b/c"]);
  });

  test.each([
    ["Walls", "#../..."],
    ["Up/Walls", ".#./..."],
    ["Casks", ".../.#."],
    ["Down", ".../##."],
    [["Walls", "Cellar"], "#../.#."],
  ])("%j chooses its tiles", (name, walls) => {
    expect(picture(parseTiled(HOUSE, { layer: name }))).toBe(walls);
  });

  test.each([
    [{ layer: "Spawns" }, /no tile layer "Spawns". Choose from: "Walls", "Up\/Walls", /],
    [{ layer: "Beds" }, /several groups.*from: "Up\/Beds", "Down\/Beds"$/],
    [{ layer: [] }, /one or more names/],
    [{}, /by layer or by property.*"Walls"/],
  ])("%j is refused", (options, message) => {
    expect(() => parseTiled(HOUSE, options)).toThrow(message);
  });

  test("an infinite map covers the chunks of all its layers, at Tiled's coordinates", () => {
    const ground = layer("Ground", undefined, { chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [1, 1] }] });
    const walls = chunked({ x: -2, y: -1, width: 2, height: 1, data: [0, 1] });
    const grid = parseTiled(tmj([ground, walls, layer("Empty", undefined)], { infinite: true }), { layer: "Walls" });
    expect([grid.origin, picture(grid), grid.isBlocked(-1, -1)]).toEqual([{ x: -2, y: -1 }, ".#../....", true]);
  });

  test("an isometric map is a grid of squares", () => {
    const text = tmj([layer("Walls", TILES)], { orientation: "isometric" });
    expect(picture(parseTiled(text, { layer: "Walls" }))).toBe(WALLS);
  });

  test("zstd data of over 255 bytes has its size in a wider field", () => {
    const text = encoded("KLUv/WRAm1UAABAAAAEAOxwdYAH9XP8I", "zstd", { width: 100, height: 100 });
    expect(picture(parseTiled(text, { layer: "Walls" }))).toMatch(/^(\.{100}\/?){100}$/);
  });
});

describe("properties", () => {
  const tile = (id: number, values: object) => ({
    id,
    properties: Object.entries(values).map(([name, value]) => ({ name, value })),
  });
  const [GRASS, MUD, BRIDGE, ROCK] = [1, 2, 3, 11];
  const LAND = { firstgid: 1, tiles: [tile(0, { solid: false }), tile(1, { cost: 5 }), tile(2, { cost: "2" })] };
  const ROCKS = JSON.stringify({ type: "tileset", tiles: [tile(0, { solid: true, kind: "granite" })] });
  const LAYERS = [layer("Ground", [GRASS, MUD, MUD, ROCK, ROCK, 0]), layer("Top", [0, GRASS, BRIDGE, BRIDGE, 0, ROCK])];
  const MAP = tmj(LAYERS, { tilesets: [LAND, { firstgid: ROCK, source: "../rocks.tsj" }] });
  const readFile = (path: string) => ({ "../rocks.tsj": ROCKS })[path];

  test.each([
    [{ property: "solid" }, ".../###"],
    [{ property: "solid", layer: "Top" }, ".../..#"],
    [{ costProperty: "cost" }, ".52/2.."],
    [{ property: "solid", costProperty: "cost" }, ".52/###"],
    [{ layer: "Ground", costProperty: "cost" }, "###/##."],
    [{ cost: { 0: 1, [GRASS]: 1, [BRIDGE]: 3 } }, "..3/3##"],
    [{ cost: (id: number) => (id === MUD ? 4 : 1), layer: "Ground" }, ".44/..."],
  ])("%j", (options, cells) => {
    expect(picture(parseTiled(MAP, { ...options, readFile }))).toBe(cells);
  });

  test("a layer alone needs no tileset", () => {
    expect(picture(parseTiled(MAP, { layer: "Top" }))).toBe(".##/#.#");
  });

  test("JSON from before Tiled 1.2 keeps them by tile ID", () => {
    const text = tmj(LAYERS, { tilesets: [{ firstgid: 1, tileproperties: { 1: { solid: true } } }] });
    expect(picture(parseTiled(text, { property: "solid" }))).toBe(".##/...");
  });

  test("a tileset's IDs end where the next one's begin", () => {
    const grown = { firstgid: 1, tiles: [tile(0, { solid: true }), tile(1, { solid: true })] };
    const text = tmj(LAYERS, { tilesets: [{ firstgid: MUD }, grown] });
    expect(picture(parseTiled(text, { property: "solid" }))).toBe("##./...");
  });

  test.each([
    [{ property: "solid" }, /tileset "..\/rocks.tsj".*readFile/],
    [{ property: "solid", readFile: () => MAP }, /rocks.tsj.*type is "map"/],
    [{ property: "Solid", readFile }, /no tile has the property "Solid". Choose from: "solid", "cost", "kind"/],
    [{ costProperty: "kind", readFile }, /"kind" of the tile with global ID 11.*"granite"/],
    [{ property: "solid", cost: {} }, /cannot be combined/],
  ])("%j is refused", (options, message) => {
    expect(() => parseTiled(MAP, options)).toThrow(message);
  });
});

const nested = (depth: number) => (depth === 0 ? layer("Walls", TILES) : group("g", nested(depth - 1)));
const dot = (x: number) => ({ x, y: x, width: 1, height: 1, data: [1] });
const LARGEST = { width: 8192, height: 8192 };

/** The tiles are stored as they are, so the stream still inflates with one of them changed. */
function altered(compress) {
  const stream = compress(Uint32Array.from(TILES), { level: 0 });
  stream[stream.length - 16] ^= 1;
  return stream.toString("base64");
}

test.each([
  ["a hexagonal map", tmx("", 'orientation="hexagonal"'), /"hexagonal"/],
  ["a staggered map", tmj([], { orientation: "staggered" }), /"staggered"/],
  ["a tileset", "<tileset/>", /type is "tileset", not "map"/],
  ["broken XML", tmx("<layer>"), /^Tiled map: Missing end tag.*line 4/],
  ["an entity", `<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>`, /entity/],
  ["too few tiles", tmx(xmlLayer("Walls", "1,2")), /layer "Walls": it has 2 tiles.* 6/],
  ["a word among the tiles", tmx(xmlLayer("Walls", "1,x")), /layer "Walls": its CSV/],
  ["a negative tile", tmj([layer("Walls", [0, -1, 0, 0, 0, 0])]), /tile 2 of 6 is -1/],
  ["a layer of another shape", tmj([layer("Walls", TILES, { width: 2, height: 3 })]), /2 × 3, but the map 3 × 2/],
  ["tiles outside chunks", tmj([layer("Walls", TILES)], { infinite: true }), /not in chunks/],
  ["bad Base64", encoded("*"), /layer "Walls": invalid Base64/],
  ["short Base64", encoded(base64([1])), /holds 4 bytes.* 24/],
  ["an unknown compression", encoded(base64(TILES), "lzma"), /compression.*"lzma"/],
  ["the wrong compression", encoded(base64(TILES, "zlib"), "gzip"), /gzip data/],
  ["zlib data that was altered", encoded(altered(deflateSync), "zlib"), /zlib data: its checksum does not match/],
  ["gzip data that was altered", encoded(altered(gzipSync), "gzip"), /gzip data: its checksum does not match/],
  ["short zlib data", encoded(base64([1], "zlib"), "zlib"), /holds 4 bytes/],
  ["far too much gzip data", encoded(base64(new Uint32Array(2 ** 22), "gzip"), "gzip"), /more than the 24 bytes/],
  ["too much zstd data", encoded(ZSTD_TILES, "zstd", { height: 1 }), /more than the 12 bytes/],
  ["zstd data without a size", encoded(ZSTD_TILES.replace("/SQY", "/QRY"), "zstd"), /does not declare its size/],
  ["too many cells", encoded("", "zlib", { width: 60_000, height: 60_000 }), /holds up to 67108864 cells/],
  ["chunks far apart", tmj([chunked(dot(-1e6), dot(1e6))], { infinite: true }), /width.*2000001/],
  ["too many tiles", tmj(Array(5).fill(layer("Walls", "")), LARGEST), /more than 268435456/],
  ["too many tags", tmx("<a/>".repeat(2 ** 21)), /more than 2097152 tags/],
  ["groups nested too deep", tmj([nested(70)]), /more than 64 deep/],
])("refuses %s", (_, text, message) => {
  expect(() => parseTiled(text, { layer: "Walls" })).toThrow(message);
});
