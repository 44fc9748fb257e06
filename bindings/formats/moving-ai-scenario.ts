import type { Point } from "../index.js";
import { Lines } from "./support/lines.js";

/** One row of a Moving AI scenario: a query and its published answer. */
export interface MovingAiProblem {
  /** The row's line in the file, from 1. */
  readonly line: number;
  /** The group of problems of similar length to which it belongs. */
  readonly bucket: number;
  /** The map's file name as the row gives it. It is often out of date, so do not open it. */
  readonly map: string;
  /** The width of the map that the row was made for. */
  readonly width: number;
  /** The height of the map that the row was made for. */
  readonly height: number;
  /** Where the path begins. */
  readonly start: Point;
  /** Where it ends. */
  readonly goal: Point;
  /** The shortest path's published length, or `Infinity` if there is no path. */
  readonly cost: number;
  /** How far a correct cost may lie from `cost`, given how the file rounds. */
  readonly tolerance: number;
}

const RELATIVE_TOLERANCE = 1e-5;
/** The older files, headed `version 1.0`, round lengths to two decimals. */
const TWO_DECIMAL_TOLERANCE = 0.0051;
const COLUMNS_AFTER_MAP = ["width", "height", "start x", "start y", "goal x", "goal y", "length"];
const COLUMNS = ["bucket", "map", ...COLUMNS_AFTER_MAP];

/**
 * Reads a Moving AI `.scen` file.
 * @throws SyntaxError naming the line, if the text is not such a scenario.
 */
export function parseMovingAiScenario(text: string): MovingAiProblem[] {
  const lines = new Lines(text, "Moving AI scenario");
  const version = lines.capture(0, /^version\s+(1|1\.0)$/, '"version 1" or "version 1.0"');
  const hasTwoDecimals = version === "1.0";
  return lines.all.flatMap((line, index) =>
    index === 0 || line === "" ? [] : readProblem(lines, index, hasTwoDecimals),
  );
}

function readProblem(lines: Lines, index: number, hasTwoDecimals: boolean): MovingAiProblem {
  const fields = lines.all[index].split(/\s+/);
  if (fields.length < COLUMNS.length) {
    throw lines.error(index, `expected ${COLUMNS.length} columns (${COLUMNS.join(", ")}), found ${fields.length}`);
  }
  const readWhole = (field: string, column: string): number => {
    if (!/^\d+$/.test(field)) throw lines.unexpected(index, `a whole number for ${column}`, field);
    return Number(field);
  };

  // Counting from the end leaves room for spaces in the map's name.
  const map = fields.slice(1, -COLUMNS_AFTER_MAP.length).join(" ");
  const bucket = readWhole(fields[0], "bucket");
  const [width, height, startX, startY, goalX, goalY] = fields
    .slice(-COLUMNS_AFTER_MAP.length, -1)
    .map((field, column) => readWhole(field, COLUMNS_AFTER_MAP[column]));
  const start = { x: startX, y: startY };
  const goal = { x: goalX, y: goalY };
  for (const [name, { x, y }] of Object.entries({ start, goal })) {
    if (x >= width || y >= height) throw lines.error(index, `${name} ${x},${y} is outside the ${width}x${height} map`);
  }

  const lengthField = fields[fields.length - 1];
  const length = Number(lengthField);
  if (!Number.isFinite(length) || length < 0) throw lines.unexpected(index, "a length of 0 or more", lengthField);
  const isUnreachable = length === 0 && (startX !== goalX || startY !== goalY);
  const cost = isUnreachable ? Infinity : length;
  const tolerance = hasTwoDecimals ? TWO_DECIMAL_TOLERANCE : length * RELATIVE_TOLERANCE;
  return { line: lines.numberOf(index), bucket, map, width, height, start, goal, cost, tolerance };
}
