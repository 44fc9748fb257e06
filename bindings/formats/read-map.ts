// Opens a file of any supported format.
import { wrongType } from "../checks/values.js";
import { Grid, type GridOptions } from "../index.js";
import { MAGIC } from "../serialization/format.js";
import { type CsvValue, parseCsv } from "./csv.js";
import { decodeImage, isImage } from "./images/decode.js";
import { fromImage, IMAGE_OPTIONS, type ImageOptions } from "./images/from-image.js";
import { parseJsonMatrix } from "./json-matrix.js";
import { parseMovingAiMap } from "./moving-ai-map.js";
import { parseRosMap, ROS_OPTIONS, type RosOptions } from "./ros/index.js";
import { ROS_MAP, readMetadata } from "./ros/metadata.js";
import {
  checkBytes,
  cleanText,
  leadingText,
  type ReadFile,
  readLinkedFile,
  toText,
  within,
} from "./support/decoding.js";
import { checkReaderOptions } from "./support/options.js";
import { parseTiled, TILED_OPTIONS, type TiledOptions } from "./tiled/index.js";

/** The options of every reader. One that is set must apply to the file, except for `readFile`. */
export interface ReadMapOptions
  extends GridOptions<CsvValue>,
    Omit<TiledOptions & ImageOptions & RosOptions, keyof GridOptions> {
  /** Gives a file that the map names: an external tileset, or a ROS map's image. */
  readonly readFile?: ReadFile | undefined;
}

interface Format<Content> {
  /** What an error calls a file of this format. */
  readonly title: string;
  readonly ownOptions?: readonly string[];
  readonly read: (content: Content, options: ReadMapOptions, readFile?: ReadFile) => Grid;
}

interface TextFormat extends Format<string> {
  readonly extension?: RegExp;
  readonly content: RegExp;
}

const FORMAT_OPTIONS = [...TILED_OPTIONS, ...ROS_OPTIONS, ...IMAGE_OPTIONS];
const IMAGE_EXTENSION = /\.(png|pgm|jpe?g|gif|bmp|webp)$/i;
/** How much of a text is looked at to tell its format. */
const SAMPLE_LENGTH = 4096;

const SERIALIZED: Format<Uint8Array> = { title: "a serialized grid", read: readSerialized };
const IMAGE: Format<Uint8Array> = {
  title: "an image",
  ownOptions: IMAGE_OPTIONS,
  read: (bytes, options) => fromImage(decodeImage(bytes), options),
};
const PICTURE: Format<string> = { title: "a text picture", read: (text, options) => Grid.fromText(text, options) };
const JSON_MATRIX: TextFormat = { title: "a JSON matrix", content: /^\[/, read: parseJsonMatrix };
const TEXT_FORMATS: readonly TextFormat[] = [
  {
    title: "a Tiled map",
    extension: /\.(tmx|tmj)$/i,
    content: /^(<[?!a-z]|\{)/,
    ownOptions: TILED_OPTIONS,
    read: (text, options, readFile) => parseTiled(text, { ...options, readFile }),
  },
  JSON_MATRIX,
  // A text picture holds no letters, so any of these words marks a Moving AI map, even one with a damaged header.
  { title: "a Moving AI map", content: /^(type|height|width|map)\b/, read: parseMovingAiMap },
  { title: "a ROS map", extension: /\.ya?ml$/i, content: /^image *:/m, ownOptions: ROS_OPTIONS, read: readRos },
  { title: "a CSV file", extension: /\.[ct]sv$/i, content: /^(sep=|"?-?\d[\d.e+"]*[,;\t ]+["\d-])/, read: parseCsv },
];

/**
 * Reads a map of any supported format, told apart by the file's `name` and its content: Tiled, ROS, PNG, PGM, CSV,
 * a JSON matrix, a Moving AI map, a text picture or a serialized grid.
 * @throws What that format's reader throws, or a TypeError for an option that belongs to another format.
 */
export function readMap(name: string, bytes: Uint8Array, options: ReadMapOptions = {}): Grid {
  if (typeof name !== "string") throw wrongType("name", "a file name", name);
  checkBytes("bytes", bytes);
  checkReaderOptions(options, [...FORMAT_OPTIONS, "readFile"]);
  if (leadingText(bytes, MAGIC.length) === MAGIC) return readAs(SERIALIZED, bytes, options);
  if (isImage(bytes) || IMAGE_EXTENSION.test(name)) return readAs(IMAGE, bytes, options);
  const text = cleanText(toText(bytes));
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const format =
    TEXT_FORMATS.find(({ extension }) => extension?.test(name)) ??
    TEXT_FORMATS.find(({ content }) => content.test(sample));
  return readAs(format ?? (/\.json$/i.test(name) ? JSON_MATRIX : PICTURE), text, options);
}

function readAs<Content>(format: Format<Content>, content: Content, { readFile, ...options }: ReadMapOptions): Grid {
  const stray = FORMAT_OPTIONS.find((name) => options[name] !== undefined && !format.ownOptions?.includes(name));
  if (stray !== undefined) throw new TypeError(`The option ${stray} does not apply to ${format.title}`);
  return format.read(content, options, readFile);
}

function readSerialized(bytes: Uint8Array, { engine, ...changes }: ReadMapOptions): Grid {
  const saved = Grid.deserialize(bytes, { engine });
  if (Object.values(changes).every((value) => value === undefined)) return saved;
  try {
    return saved.clone(changes);
  } finally {
    saved.dispose();
  }
}

function readRos(text: string, options: ReadMapOptions, readFile?: ReadFile): Grid {
  const { image } = readMetadata(text);
  const imageBytes = within(`${ROS_MAP}: image ${JSON.stringify(image)}`, () => readLinkedFile(readFile, image));
  return parseRosMap(text, imageBytes, options).grid;
}
