// Opens a Tiled file, and checks the types of its fields as they are read.
import { checkInteger, describe, isRecord, wrongType } from "../../checks/values.js";
import { parseJson } from "../support/decoding.js";
import { translateXml } from "./tmx.js";

/** An object of the file, whose fields may hold anything. */
export type Fields = Readonly<Record<string, unknown>>;

const MAX_INT32 = 2 ** 31 - 1;
const MAX_LISTED_NAMES = 50;

/** The top object of a map or a tileset, from XML or JSON that `cleanText` has seen. */
export function openDocument(text: string, type: "map" | "tileset"): Fields {
  // The XML parser takes quadratic time over carriage returns, which is why they must be gone.
  const document = asFields("the file", /^\s*</.test(text) ? translateXml(text.trimStart()) : parseJson(text));
  if ((document.type ?? type) !== type) {
    throw new Error(`the file's type is ${describe(document.type)}, not ${describe(type)}`);
  }
  return document;
}

/** Returns `value` if it is an object. */
export function asFields(name: string, value: unknown): Fields {
  if (!isRecord(value)) throw wrongType(name, "an object", value);
  return value as Fields;
}

/** The objects listed under `name`. Tiled leaves an empty list out. */
export function listField(fields: Fields, name: string): Fields[] {
  const list = fields[name] ?? [];
  if (!Array.isArray(list)) throw wrongType(name, "an array", list);
  return list.map((item) => asFields(`each of ${name}`, item));
}

/** The text under `name`. Tiled leaves an empty one out. */
export function textField(fields: Fields, name: string): string {
  const text = fields[name] ?? "";
  if (typeof text !== "string") throw wrongType(name, "a string", text);
  return text;
}

/** The integer under `name`. */
export function integerField(fields: Fields, name: string, min: number = -MAX_INT32): number {
  return checkInteger(name, fields[name] as number, min, MAX_INT32);
}

/** The distinct `names`, quoted, for a message that says what there is to choose from. */
export function listChoices(names: Iterable<string>): string {
  const distinct = [...new Set(names)];
  const listed = distinct.slice(0, MAX_LISTED_NAMES).map((name) => JSON.stringify(name));
  if (distinct.length > listed.length) listed.push(`and ${distinct.length - listed.length} more`);
  return listed.join(", ") || "none";
}
