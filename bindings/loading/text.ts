// Cuts a picture of a map into rows.
import { wrongType } from "../checks/values.js";
import type { GridOptions } from "../model/types.js";

/**
 * The rows of `text`, without the blank lines around them or the indentation that they share. Where a space is a cell,
 * a line of spaces as long as the rows is one too, and only a text that begins with a line break counts as indented.
 */
export function splitPicture(text: string, cost: GridOptions<string>["cost"]): string[] {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const hasSpaceCells = typeof cost === "function" ? /\S +\S/.test(text) : Object.hasOwn(cost ?? {}, " ");
  const rowLength = hasSpaceCells ? (lines.find((line) => /\S/.test(line)) ?? lines[0]).length : 0;
  let first = -1;
  let last = -1;
  let indentation = hasSpaceCells && lines[0] !== "" ? 0 : Infinity;
  for (const [index, line] of lines.entries()) {
    const firstMark = line.search(/\S/);
    if (firstMark >= 0) indentation = Math.min(indentation, firstMark);
    else if (line === "" || line.length !== rowLength) continue;
    if (first < 0) first = index;
    last = index;
  }
  if (first < 0) throw new RangeError("text must have at least one row of cells, but is blank");
  const rows = lines.slice(first, last + 1).map((line) => line.slice(indentation));
  return cost === undefined ? rows.map((row) => row.trimEnd()) : rows;
}
