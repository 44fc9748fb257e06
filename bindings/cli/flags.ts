// Turns flag text into values. Ranges and names are left to the library, whose errors say what is allowed.
import { InvalidArgumentError, Option } from "commander";
import type { TerrainMix } from "../generate/index.js";
import type { Point } from "../index.js";
import { ALGORITHMS, DIAGONAL_RULES } from "../model/names.js";

/** Reads a number. */
export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === "" || Number.isNaN(value)) throw new InvalidArgumentError("Expected a number.");
  return value;
}

/** Reads `x,y`. */
export function parsePoint(text: string): Point {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (match === null) throw new InvalidArgumentError("Expected two whole numbers, such as 3,7.");
  return { x: Number(match[1]), y: Number(match[2]) };
}

/** Reads `cost:share,cost:share`. */
export function parseMix(text: string): TerrainMix {
  const pairs = text.split(",").map((pair) => pair.split(":"));
  if (pairs.some((pair) => pair.length !== 2)) {
    throw new InvalidArgumentError("Expected cost:share pairs, such as 1:5,4:3,8:2.");
  }
  return Object.fromEntries(pairs.map((pair) => pair.map(parseNumber)));
}

/** The names in one of the library's tables, so that help cannot fall behind it. */
export function listNames(table: object): string {
  return Object.keys(table).join(", ");
}

/** `--algorithm`, for each command that searches. */
export function algorithmFlag(): Option {
  return new Option("--algorithm <name>", `${listNames(ALGORITHMS)} (default auto)`);
}

/** `--diagonal`, for each command that lets the movement rule be chosen. */
export function diagonalFlag(): Option {
  return new Option("--diagonal <rule>", `${listNames(DIAGONAL_RULES)} (default both-open)`);
}

/** `--diagonal-cost`, which goes with `--diagonal`. */
export function diagonalCostFlag(): Option {
  return new Option("--diagonal-cost <number>", "length of a diagonal step, 1 to 2 (default √2)").argParser(
    parseNumber,
  );
}

/** `--engine`, for each command that searches. */
export function engineFlag(): Option {
  return new Option("--engine <name>", "auto, wasm, reference (default auto)");
}

/** `--json`, for each command that scripts read. */
export function jsonFlag(): Option {
  return new Option("--json", "print one JSON object");
}
