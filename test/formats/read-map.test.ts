import { describe, expect, test } from "vitest";
import { parseJsonMatrix, readMap } from "../../bindings/formats/index.js";
import { Grid } from "../../bindings/index.js";
import { LINKED, SAMPLES } from "./samples.js";
import { picture, rosYaml, WALLS } from "./support.js";

const readFile = (path: string) => LINKED[path];

describe.each(SAMPLES)("$name", ({ name, bytes, options }) => {
  test("gives the same grid as every other format, with or without its name", () => {
    for (const given of [name, name.toUpperCase(), "download"]) {
      expect(picture(readMap(given, bytes, { ...options, readFile }))).toBe(WALLS);
    }
  });

  test("takes the grid's options", () => {
    const grid = readMap(name, bytes, { ...options, readFile, diagonal: "always", engine: "reference" });
    expect([grid.diagonal, grid.engine]).toEqual(["always", "reference"]);
  });
});

describe.each(SAMPLES.filter(({ isText }) => isText))("$name as people save it", ({ name, bytes, options }) => {
  test.each<[string, (text: string) => string]>([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte order mark", (text) => `\uFEFF${text}`],
    ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["blank lines around it", (text) => `\n \n${text}\n\n`],
    ["no final newline", (text) => text.trimEnd()],
  ])("%s", (_, change) => {
    expect(picture(readMap(name, Buffer.from(change(`${bytes}`)), { ...options, readFile }))).toBe(WALLS);
  });
});

test("a byte order mark left in a string is ignored", () => {
  expect(picture(Grid.fromText("\uFEFF.#.\n#.#"))).toBe(WALLS);
  expect(picture(parseJsonMatrix("\uFEFF[[false,true,false],[1,0,1]]"))).toBe(WALLS);
});

test.each([
  ["a.txt", Buffer.from("\uFEFF..\n..", "utf16le"), {}, /UTF-16/],
  ["a.txt", "..\n\n..", {}, /row 1 has 0/],
  ["a.jpg", "JFIF", {}, /neither a PNG nor a PGM/],
  ["a.json", "[[0, 1],\n[0,]]", {}, /JSON matrix: invalid JSON/],
  ["a.json", "// note\n[[0]]", {}, /invalid JSON/],
  ["a.json", "[0, 1]", {}, /array of rows/],
  ["a.json", "[[0, 1], [0]]", {}, /row 1 has 1/],
  ["a.json", '{"rows": []}', {}, /no "layers"/],
  ["a.yaml", rosYaml(), {}, /image "map.pgm".*readFile/],
  ["a.yaml", rosYaml(), { readFile: () => undefined }, /image "map.pgm": readFile's result/],
  ["a.csv", "0,1", { layer: "Walls" }, /layer does not apply to a CSV file/],
  ["a.csv", "0,1", { layers: "Walls" }, /Unknown option "layers"/],
])("refuses %s: %s with %j", (name, content, options, message) => {
  expect(() => readMap(name, Buffer.from(content), options as object)).toThrow(message);
});

test("says what to do with an ArrayBuffer", () => {
  expect(() => readMap("a.txt", new ArrayBuffer(1) as never)).toThrow(/wrap an ArrayBuffer/);
});
