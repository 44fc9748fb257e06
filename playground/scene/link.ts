// Writes a generated scene as the fragment of an address, and reads it back.
import type { Point } from "leapgrid";
import { END_NAMES, type EndName, type Ends } from "../model/geometry.js";
import {
  DEFAULT_SETTINGS,
  isSettingName,
  RECIPE_NAMES,
  readSetting,
  type SettingName,
  type Settings,
} from "../model/settings.js";
import { isPaint, MAX_BRUSH_SIZE, type Stroke } from "../model/strokes.js";

const STROKE_NAME = "draw";
/** One of the few marks that an address carries unescaped. */
const SEPARATOR = ".";
const COORDINATES = /^\d+\.\d+(\.\d+\.\d+)*$/;
/** Bounds both the length of a link and the time that it takes to replay. */
const MAX_DRAWN_POINTS = 4000;

export interface LinkedScene {
  readonly settings: Settings;
  readonly ends: Partial<Ends>;
  readonly strokes: readonly Stroke[];
}

export function fitsInLink(strokes: readonly Stroke[]): boolean {
  return strokes.reduce((count, { points }) => count + points.length, 0) <= MAX_DRAWN_POINTS;
}

/** Leaves out the settings that are at their defaults, and a drawing that does not fit. */
export function writeLink({ settings, ends, strokes }: LinkedScene & { readonly ends: Ends }): string {
  const fields = new URLSearchParams();
  for (const name of Object.keys(settings) as SettingName[]) {
    if (RECIPE_NAMES.includes(name) || settings[name] !== DEFAULT_SETTINGS[name]) fields.set(name, `${settings[name]}`);
  }
  for (const name of END_NAMES) fields.set(name, writePoints([ends[name]]));
  for (const { paint, size, points } of fitsInLink(strokes) ? strokes : []) {
    fields.append(STROKE_NAME, [paint, size, writePoints(points)].join(SEPARATOR));
  }
  return `#${fields}`;
}

/** Reads all that it can, and lists the names of the fields that it could not. */
export function readLink(fragment: string): LinkedScene & { readonly unread: readonly string[] } {
  const fields = new URLSearchParams(fragment.slice("#".length));
  const unread = new Set<string>();
  const settings = { ...DEFAULT_SETTINGS };
  for (const [name, text] of fields) {
    if (name === STROKE_NAME || END_NAMES.includes(name as EndName)) continue;
    const change = isSettingName(name) ? readSetting(name, text) : null;
    if (change === null) unread.add(name);
    Object.assign(settings, change);
  }

  const ends: { start?: Point; goal?: Point } = {};
  for (const name of END_NAMES.filter((name) => fields.has(name))) {
    const points = readPoints(fields.get(name) ?? "", settings.side);
    if (points?.length === 1) ends[name] = points[0];
    else unread.add(name);
  }

  const drawn = fields.getAll(STROKE_NAME).map((text) => readStroke(text, settings.side));
  const strokes = drawn.every((stroke) => stroke !== null) && fitsInLink(drawn) ? drawn : null;
  if (strokes === null) unread.add(STROKE_NAME);
  return { settings, ends, strokes: strokes ?? [], unread: [...unread] };
}

function writePoints(points: readonly Point[]): string {
  return points.flatMap(({ x, y }) => [x, y]).join(SEPARATOR);
}

function readPoints(text: string, side: number): Point[] | null {
  const numbers = text.split(SEPARATOR).map(Number);
  if (!COORDINATES.test(text) || numbers.some((number) => number >= side)) return null;
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    x: numbers[2 * index],
    y: numbers[2 * index + 1],
  }));
}

function readStroke(text: string, side: number): Stroke | null {
  const [paint, sizeText, ...coordinates] = text.split(SEPARATOR);
  const size = Number(sizeText);
  const points = readPoints(coordinates.join(SEPARATOR), side);
  const isBrush = Number.isInteger(size) && size >= 1 && size <= MAX_BRUSH_SIZE;
  return isPaint(paint) && isBrush && points !== null ? { paint, size, points } : null;
}
