// Cuts a picture of a map into rows.
import { wrongType } from "../checks/values.js";

/** The lines of `text`, without the blank ones around them or the indentation that they share. */
export function splitPicture(text: string): string[] {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  let first = -1;
  let last = -1;
  let indentation = Infinity;
  for (const [index, line] of lines.entries()) {
    const firstMark = line.search(/\S/);
    if (firstMark < 0) continue;
    if (first < 0) first = index;
    last = index;
    indentation = Math.min(indentation, firstMark);
  }
  if (first < 0) throw new RangeError("text must have at least one row of cells, but is blank");
  return lines.slice(first, last + 1).map((line) => line.slice(indentation));
}
