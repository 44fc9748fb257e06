import { checkSize } from "../checks/values.js";
import { Grid, type GridOptions } from "../index.js";
import { Lines } from "./support/lines.js";

/** The grid's options. `cost` is given each cell's character, as in `{ ".": 1, S: 3 }`. */
export type MovingAiMapOptions = GridOptions<string>;

enum Line {
  Type,
  Height,
  Width,
  Map,
  FirstRow,
}

const OPEN_CHARACTERS = ".GS";
const WALL_CHARACTERS = "@OTW";
const UNKNOWN_CHARACTER = new RegExp(`[^${OPEN_CHARACTERS}${WALL_CHARACTERS}]`);
const ASCII_SIZE = 128;

/**
 * Reads a Moving AI `.map` file. Without `cost`, the characters `.GS` are open and `@OTW` are walls.
 * @throws SyntaxError naming the line, if the text is not such a map.
 */
export function parseMovingAiMap(text: string, options?: MovingAiMapOptions): Grid {
  const lines = new Lines(text, "Moving AI map");
  lines.capture(Line.Type, /^type\s+(octile)$/, '"type octile"');
  const height = Number(lines.capture(Line.Height, /^height\s+([1-9]\d*)$/, '"height" and a whole number above 0'));
  const width = Number(lines.capture(Line.Width, /^width\s+([1-9]\d*)$/, '"width" and a whole number above 0'));
  lines.capture(Line.Map, /^(map)$/, '"map"');
  const rows = readRows(lines, width, height);
  if (options?.cost !== undefined) return Grid.fromMatrix(rows, options);
  return Grid.fromArray(readWalls(lines, rows, width), width, height, options as Omit<GridOptions, "cost">);
}

/** Holds the rows against the declared size, so that a header alone can never cause a large allocation. */
function readRows(lines: Lines, width: number, height: number): string[] {
  const rows = lines.all.slice(Line.FirstRow);
  const ragged = rows.slice(0, height).findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    throw lines.error(Line.FirstRow + ragged, `the width is ${width}, but this row's is ${rows[ragged].length}`);
  }
  if (rows.length < height) throw lines.unexpected(lines.all.length, `row ${rows.length + 1} of ${height}`);
  if (rows.length > height) throw lines.error(Line.FirstRow + height, `the height is ${height}, but more rows follow`);
  checkSize(width, height);
  return rows;
}

function readWalls(lines: Lines, rows: readonly string[], width: number): Uint8Array {
  const isWall = new Uint8Array(ASCII_SIZE);
  for (const character of WALL_CHARACTERS) isWall[character.charCodeAt(0)] = 1;
  const walls = new Uint8Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    const unknown = row.search(UNKNOWN_CHARACTER);
    if (unknown >= 0) {
      const expected = `one of "${OPEN_CHARACTERS}${WALL_CHARACTERS}" in column ${unknown + 1}`;
      throw lines.unexpected(Line.FirstRow + y, expected, row[unknown]);
    }
    for (let x = 0; x < width; x++) walls[y * width + x] = isWall[row.charCodeAt(x)];
  }
  return walls;
}
