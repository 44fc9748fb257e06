import { wrongType } from "../checks/values.js";
import { Grid, type GridOptions } from "../index.js";
import { cleanText, parseJson, within } from "./support/decoding.js";

/**
 * Reads a JSON array of rows. Arrays are read as by `Grid.fromMatrix`, and strings as the lines of `Grid.fromText`.
 * @throws SyntaxError if the text is not such an array. RangeError naming a ragged row, or a cell without a meaning.
 */
export function parseJsonMatrix<Value = number>(text: string, options: GridOptions<Value> = {}): Grid {
  const clean = cleanText(text);
  const rows = within("JSON matrix", () => {
    const value = parseJson(clean);
    const isTable = Array.isArray(value) && (value.every(Array.isArray) || value.every(isText));
    if (!isTable) throw wrongType("the file", "an array of rows, such as [[0, 1], [0, 0]]", value);
    return value;
  });
  if (isText(rows[0])) return Grid.fromText(rows.join("\n"), options as GridOptions<string>);
  return Grid.fromMatrix(rows as Value[][], options);
}

function isText(row: unknown): boolean {
  return typeof row === "string";
}
