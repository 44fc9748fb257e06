// Checks the options of a grid, and fills in those left out.
import { DiagonalRule } from "../../assembly/protocol.js";
import { DIAGONAL_RULES } from "../model/names.js";
import type { EngineName, GridOptions, Point } from "../model/types.js";
import { checkIsPoint } from "./bounds.js";
import { checkChoice, checkInteger, checkOptionNames, wrongValue } from "./values.js";

/** The engine that a caller asks for. */
export type EngineChoice = EngineName | "auto";

/** Everything about a grid but its size and its cells. */
export interface Settings {
  readonly rule: DiagonalRule;
  readonly diagonalCost: number;
  readonly origin: Point;
  readonly engine: EngineChoice;
}

export const MIN_DIAGONAL_COST = 1;
export const MAX_DIAGONAL_COST = 2;

// An origin is serialized as two signed 32-bit integers.
const MIN_ORIGIN = -(2 ** 31);
const MAX_ORIGIN = 2 ** 31 - 1;

export const OPTION_NAMES = ["cost", "diagonal", "diagonalCost", "origin", "engine"];
const ENGINES: Readonly<Record<EngineChoice, EngineChoice>> = { auto: "auto", wasm: "wasm", reference: "reference" };

export const DEFAULT_SETTINGS: Settings = {
  rule: DiagonalRule.BothOpen,
  diagonalCost: Math.SQRT2,
  origin: { x: 0, y: 0 },
  engine: "auto",
};

/** The settings that `options` ask for, with those of `base` for the rest. */
export function toSettings(options: GridOptions<never>, base: Settings = DEFAULT_SETTINGS): Settings {
  checkOptionNames(options, OPTION_NAMES);
  const { diagonal, diagonalCost = base.diagonalCost, origin = base.origin, engine = base.engine } = options;
  return {
    rule: diagonal === undefined ? base.rule : checkChoice("diagonal", diagonal, DIAGONAL_RULES),
    diagonalCost: checkDiagonalCost(diagonalCost),
    origin: checkOrigin(origin),
    engine: checkChoice("engine", engine, ENGINES),
  };
}

/** Returns `value` if a diagonal step can have that length. */
export function checkDiagonalCost(value: number): number {
  if (typeof value === "number" && value >= MIN_DIAGONAL_COST && value <= MAX_DIAGONAL_COST) return value;
  throw wrongValue("diagonalCost", `a number from ${MIN_DIAGONAL_COST} to ${MAX_DIAGONAL_COST}`, value);
}

function checkOrigin(origin: Point): Point {
  checkIsPoint("origin", origin);
  // `| 0` turns -0 into 0.
  return Object.freeze({
    x: checkInteger("origin.x", origin.x, MIN_ORIGIN, MAX_ORIGIN) | 0,
    y: checkInteger("origin.y", origin.y, MIN_ORIGIN, MAX_ORIGIN) | 0,
  });
}
