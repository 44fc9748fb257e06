// Holds the readers against real Tiled and ROS maps, each of which is also read here in the plainest way.
// Usage: tsx .ci/check-maps.ts DATA_FOLDER
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "node:zlib";
import { decompress } from "fzstd";
import { listTiledLayers, type ReadMapOptions, readMap } from "../bindings/formats/index.js";
import type { Grid } from "../bindings/index.js";

/** The files that match one pattern hold one map, in different encodings. */
const TWINS = [
  /example-city(-base64|-gzip|-zlib)?\./,
  /orthogonal-infinite\./,
  /test-(gzip|zlib)\./,
  /platformer\./,
  /pytiled.(all_layer_types|b64\w*).map\./,
  /infinite_map.map\./,
  /infinite_map_b64.map\./,
];
const TILE_ID_MASK = 0x0fff_ffff;
const ID_BYTES = 4;
const WHITE = 255;
const UNKNOWN_COST = 50;

const folder = process.argv[2];
const files = ["tiled", "ros"]
  .flatMap((kind) => readdirSync(join(folder, kind), { recursive: true }).map((file) => join(folder, kind, `${file}`)))
  .sort();
const savedTwins = new Map();

function open(file: string, options: ReadMapOptions = {}): Grid {
  const readFile = (path: string) => readFileSync(resolve(dirname(file), path));
  return readMap(file, readFileSync(file), { ...options, readFile });
}

function checkCells(grid: Grid, expected: (x: number, y: number) => number): void {
  for (let y = grid.origin.y; y < grid.origin.y + grid.height; y++) {
    for (let x = grid.origin.x; x < grid.origin.x + grid.width; x++) {
      assert.equal(grid.getCost(x, y), expected(x, y), `cell ${x},${y}`);
    }
  }
}

function attributes(tag: string) {
  return Object.fromEntries([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, name, value]) => [name, value]));
}

function xmlLayers(text: string) {
  return [...text.matchAll(/<layer (.*?)>.*?<data(.*?)>(.*?)<\/data>/gs)].map(([, layer, format, data]) => {
    const chunks = [...data.matchAll(/<chunk (.*?)>(.*?)</gs)].map(([, tag, data]) => ({ ...attributes(tag), data }));
    return { ...attributes(layer), ...attributes(format), data, chunks: chunks.length > 0 ? chunks : undefined };
  });
}

function jsonLayers({ layers = [] }) {
  return layers.flatMap((layer) => (layer.type === "tilelayer" ? [layer] : jsonLayers(layer)));
}

function decode({ encoding, compression }, data): number[] {
  if (encoding !== "base64") return `${data}`.split(",").map(Number);
  const stored = Buffer.from(data, "base64");
  const bytes = compression === "zstd" ? Buffer.from(decompress(stored)) : compression ? unzipSync(stored) : stored;
  return Array.from({ length: bytes.length / ID_BYTES }, (_, index) => bytes.readUInt32LE(index * ID_BYTES));
}

/** The layer's tiles by `"x,y"`. */
function tilesOf(layer): Map<string, number> {
  const tiles = new Map();
  for (const { x = 0, y = 0, width, data } of layer.chunks ?? [layer]) {
    for (const [index, tile] of decode(layer, data).entries()) {
      tiles.set(`${Number(x) + (index % width)},${Number(y) + Math.floor(index / width)}`, tile & TILE_ID_MASK);
    }
  }
  return tiles;
}

function checkTiled(file: string): string {
  const text = readFileSync(file, "utf8");
  const layers = file.endsWith(".tmx") ? xmlLayers(text) : jsonLayers(JSON.parse(text));
  const names = listTiledLayers(text);
  assert.equal(names.length, layers.length);
  const saved = names.map((layer, index) => {
    const tiles = tilesOf(layers[index]);
    const numbered = open(file, { layer, cost: (tile) => Number(tile) + 1 });
    for (const place of tiles.keys()) assert(numbered.contains(...(JSON.parse(`[${place}]`) as [number, number])));
    checkCells(numbered, (x, y) => (tiles.get(`${x},${y}`) ?? 0) + 1);
    const walled = open(file, { layer });
    checkCells(walled, (x, y) => (tiles.get(`${x},${y}`) ? Infinity : 1));
    return walled.serialize();
  });
  const twins = TWINS.find((pattern) => pattern.test(file)) ?? file;
  assert.deepEqual(saved, savedTwins.get(twins) ?? saved, "the same map in another encoding gave another grid");
  savedTwins.set(twins, saved);
  return `tile layers ${names.join(", ")}`;
}

/** Both forms of a map must give the walls that its JSON lists. */
function checkProperty(jsonFile: string, xmlFile: string, property: string): void {
  const map = JSON.parse(readFileSync(join(folder, "tiled", jsonFile), "utf8"));
  const walls = map.tilesets.flatMap(({ firstgid, tiles = [] }) =>
    tiles
      .filter(({ properties = [] }) => properties.some(({ name, value }) => name === property && value))
      .map(({ id }) => firstgid + id),
  );
  const layers = jsonLayers(map).map(tilesOf);
  for (const file of [jsonFile, xmlFile]) {
    const grid = open(join(folder, "tiled", file), { property });
    checkCells(grid, (x, y) => (layers.some((tiles) => walls.includes(tiles.get(`${x},${y}`))) ? Infinity : 1));
    console.log(`${file}: walls by "${property}"`);
  }
}

function checkRos(file: string): string {
  const yaml = Object.fromEntries(
    readFileSync(file, "utf8")
      .split("\n")
      .map((line) => line.split(": ")),
  );
  const [free, occupied] = [Number(yaml.free_thresh), Number(yaml.occupied_thresh)];
  const grid = open(file, { unknown: UNKNOWN_COST });
  const { width, height } = grid;
  const image = readFileSync(join(dirname(file), yaml.image));
  assert.match(image.toString("latin1", 0, image.length - width * height), new RegExp(`${width} ${height}\n255\n$`));
  checkCells(grid, (x, y) => {
    // Row 0 is the last in the file.
    const darkness = 1 - image[image.length - (y + 1) * width + x] / WHITE;
    if (darkness <= free) return 1;
    if (darkness >= occupied) return Infinity;
    return yaml.mode === "scale" ? 1 + Math.round((100 * (darkness - free)) / (occupied - free)) / 10 : UNKNOWN_COST;
  });
  return `${width}x${height}`;
}

function check(file: string): string {
  if (/tileset\.json$|\.tsx$/.test(file)) {
    assert.throws(() => open(file), /type is "tileset"/);
    return "refused, as it is a tileset";
  }
  if (file.endsWith(".pgm")) return `${open(file).width} wide as a plain image`;
  return file.endsWith(".yaml") ? checkRos(file) : checkTiled(file);
}

for (const file of files.filter((name) => /\.\w+$/.test(name))) {
  process.stdout.write(`${file}: `);
  console.log(check(file));
}
checkProperty("phaser/platformer.json", "phaser/platformer.tmx", "collides");
