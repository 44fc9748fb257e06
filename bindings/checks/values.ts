// Checks of single arguments. Each error names what was given and what is allowed.
import type { CancelSignal } from "../model/types.js";

const MIN_COST = 0.01;
const MAX_COST = 65_535;
const MAX_ADDED_COST = 1e9;
const MAX_SIDE = 65_535;
const MAX_CELLS = 2 ** 26;
const MAX_QUOTED_LENGTH = 40;

/** A short rendering of any value, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (value instanceof Map || value instanceof Set || value instanceof Promise) return `a ${value.constructor.name}`;
  return isObject(value) ? "an object" : String(value);
}

/** The error for a value of the wrong type. */
export function wrongType(name: string, allowed: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${allowed}, but is ${describe(value)}`);
}

/** The error for a refused value: a `RangeError` if at least its type is right. */
export function wrongValue(name: string, allowed: string, value: unknown, type: "number" | "string" = "number"): Error {
  const error = wrongType(name, allowed, value);
  return typeof value === type ? new RangeError(error.message) : error;
}

/** Whether `value` can hold properties. */
export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Whether `value` is an object other than an array. */
export function isRecord(value: unknown): value is object {
  return isObject(value) && !Array.isArray(value);
}

/** Whether `value` is a cost that a cell can have. */
export function isCost(value: unknown): value is number {
  return typeof value === "number" && value >= MIN_COST && (value <= MAX_COST || value === Infinity);
}

/** The error for a value that `isCost` refuses. */
export function wrongCost(name: string, value: unknown): Error {
  return wrongValue(name, `a number from ${MIN_COST} to ${MAX_COST}, or Infinity for a wall`, value);
}

/** Returns `value` if it is a cost. */
export function checkCost(name: string, value: unknown): number {
  if (!isCost(value)) throw wrongCost(name, value);
  return value;
}

/** Whether `value` is a cost that a link or a turn can have. */
export function isAddedCost(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= MAX_ADDED_COST;
}

/** The error for a value that `isAddedCost` refuses. */
export function wrongAddedCost(name: string, value: unknown): Error {
  return wrongValue(name, `a number from 0 to ${MAX_ADDED_COST}`, value);
}

/** Returns `value` if it is a number from 0 to `Infinity`. */
export function checkLimit(name: string, value: number): number {
  if (typeof value === "number" && value >= 0) return value;
  throw wrongValue(name, "a number of at least 0", value);
}

/** Returns `value` if it is a boolean. */
export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

/** Returns `signal` if it is absent or an `AbortSignal`, from this frame or another. */
export function checkSignal<Signal extends CancelSignal>(signal: Signal | undefined): Signal | undefined {
  if (signal === undefined || typeof signal?.aborted === "boolean") return signal;
  throw wrongType("signal", "an AbortSignal", signal);
}

/** Whether `value` is an integer from `min` to `max`. */
export function isIntegerIn(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Returns `value` if it is an integer from `min` to `max`. */
export function checkInteger(name: string, value: number, min: number, max: number): number {
  if (!isIntegerIn(value, min, max)) throw wrongValue(name, `an integer from ${min} to ${max}`, value);
  return value;
}

/** Throws unless a grid can have this size. */
export function checkSize(width: number, height: number): void {
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  if (width * height > MAX_CELLS) {
    throw new RangeError(`A grid holds up to ${MAX_CELLS} cells, but ${width} × ${height} is ${width * height}`);
  }
}

/** What `choices` lists under the name `value`. */
export function checkChoice<Choice>(name: string, value: unknown, choices: Readonly<Record<string, Choice>>): Choice {
  if (typeof value === "string" && Object.hasOwn(choices, value)) return choices[value];
  throw wrongValue(name, `one of ${Object.keys(choices).map(describe).join(", ")}`, value, "string");
}

/** Throws unless `options` is an object that sets only the `known` options. `undefined` sets nothing. */
export function checkOptionNames(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw wrongType("options", "an object", options);
  for (const name in options) {
    if (!known.includes(name) && (options as Record<string, unknown>)[name] !== undefined) {
      throw new TypeError(`Unknown option ${describe(name)}. The options are: ${known.join(", ")}`);
    }
  }
}
