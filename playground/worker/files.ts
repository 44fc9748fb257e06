// Makes a grid of the files that were dropped together: one map, and any tilesets or image that it names.
import type { Grid, Point } from "leapgrid";
import { listTiledLayers, readMap } from "leapgrid/formats";

/** The page keeps several arrays the size of the map. */
const MAX_SQUARE_SIDE = 4096;
/** What a map can name is never taken for the map while a file that could name it is there. */
const NAMES_BY_RANK = [/\.(tmx|tmj|ya?ml)$/i, /\.json$/i, /(?<!\.(tsx|tsj|png|pgm|scen))$/i, /$/];
const XML_OR_JSON_OBJECT = /^\s*[<{]/;
const WALL_LAYER_NAME = /wall|colli|obstacle|block|solid/i;

export interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** For a Tiled map, `property` picks the walls unless it is empty, and then `layer` does. */
export interface FileRequest {
  readonly files: readonly DroppedFile[];
  readonly layer?: string;
  readonly property?: string;
}

export interface FileReport {
  readonly name: string;
  /** Empty unless the map is Tiled's. */
  readonly layers: readonly string[];
  readonly layer: string | undefined;
  readonly property: string;
}

interface OpenedFile {
  /** With its top-left cell at 0, 0. */
  readonly grid: Grid;
  readonly origin: Point;
  readonly file: FileReport;
}

/** Opens the first that it can of the likeliest files: a JSON file may be a map or its tileset. */
export function readFiles(request: FileRequest): OpenedFile {
  const ranks = NAMES_BY_RANK.map((pattern) => request.files.filter(({ name }) => pattern.test(name)));
  const failures: string[] = [];
  for (const file of ranks.find((files) => files.length > 0) ?? []) {
    try {
      return readOne(file, request);
    } catch (error) {
      failures.push(`Could not open ${file.name}. ${(error as Error).message}`);
    }
  }
  throw new Error(failures.join("\n"));
}

function readOne({ name, bytes }: DroppedFile, request: FileRequest): OpenedFile {
  const text = new TextDecoder().decode(bytes);
  const layers = XML_OR_JSON_OBJECT.test(text) ? listTiledLayers(text) : [];
  const { layer = layers.find((path) => WALL_LAYER_NAME.test(path)) ?? layers.at(-1), property = "" } = request;
  const walls = property === "" ? { layer } : { property };
  const read = readMap(name, bytes, { ...walls, readFile: (path) => findFile(request.files, path) });
  try {
    if (read.width * read.height > MAX_SQUARE_SIDE ** 2) {
      const limit = `${MAX_SQUARE_SIDE} × ${MAX_SQUARE_SIDE}`;
      throw new RangeError(`It has ${read.width} × ${read.height} cells, and the playground shows up to ${limit}`);
    }
    const grid = read.clone({ origin: { x: 0, y: 0 } });
    return { grid, origin: read.origin, file: { name, layers, layer, property } };
  } finally {
    read.dispose();
  }
}

/** A dropped file has a name but no folder. */
function findFile(files: readonly DroppedFile[], path: string): Uint8Array {
  const wanted = path.split(/[/\\]/).at(-1);
  const file = files.find(({ name }) => name === wanted);
  if (file === undefined) throw new Error(`open ${wanted} together with the map`);
  return file.bytes;
}
