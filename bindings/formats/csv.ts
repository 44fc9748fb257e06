// A grid as a spreadsheet saves it: one record a row, one field a cell.
import Papa from "papaparse";
import { checkSize, describe, isObject } from "../checks/values.js";
import { Grid, type GridOptions } from "../index.js";
import { cleanText, within } from "./support/decoding.js";
import { checkReaderOptions } from "./support/options.js";

/** A field: a number if it is written as one, or else its text. `TRUE` and `FALSE` are 1 and 0. */
export type CsvValue = number | string;

/** The grid's options. `cost` is given each field's value. */
export type CsvOptions = GridOptions<CsvValue>;

/** Excel's way to declare the delimiter, as the first line. */
const DELIMITER_LINE = /^\s*"?sep=(.)"? *$/im;
/** The comma comes after those that are used when commas mark decimals. */
const DELIMITERS = [";", "\t", ",", "|", " "];
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED_DIGITS = /^[1-9]\d{0,2},\d{3}$/;
const WORDS = new Map(Object.entries({ true: 1, false: 0, inf: Infinity, infinity: Infinity }));
const ZERO = "0".charCodeAt(0);
const DIGIT_COUNT = 10;

/**
 * Reads a table whose fields are separated by commas, semicolons, tabs or spaces. Without `cost`, 0 is open and 1 a wall.
 * @throws SyntaxError naming the line and the cause.
 */
export function parseCsv(text: string, options: CsvOptions = {}): Grid {
  checkReaderOptions(options, []);
  const clean = cleanText(text);
  const firstLine = /\S.*/.exec(clean)?.[0] ?? "";
  const declared = DELIMITER_LINE.exec(firstLine)?.[1];
  const delimiter = declared ?? DELIMITERS.find((candidate) => firstLine.trimEnd().includes(candidate)) ?? ",";
  const table = new Table(options, delimiter);
  let line = 0;
  Papa.parse<string[]>(declared === undefined ? clean : clean.replace(firstLine, ""), {
    delimiter,
    newline: "\n",
    step: ({ data, errors }) =>
      within(`CSV, line ${++line}`, () => {
        if (errors.length > 0) throw new Error(errors[0].message);
        table.add(data);
      }),
  });
  if (table.rows.length === 0) throw new SyntaxError("CSV: the file has no cells");
  return Grid.fromMatrix<CsvValue>(table.rows, options);
}

class Table {
  readonly rows: (Uint8Array | CsvValue[])[] = [];
  readonly #isBinary: boolean;
  /** Empty fields are cells only if the cost table says what they cost. Otherwise they are a spreadsheet's padding. */
  readonly #keepsEmpty: boolean;

  constructor(
    { cost }: CsvOptions,
    private readonly delimiter: string,
  ) {
    this.#isBinary = cost === undefined;
    this.#keepsEmpty = isObject(cost) && Object.hasOwn(cost, "");
  }

  add(record: string[]): void {
    const fields = this.delimiter === " " ? record.filter((field) => field !== "") : record;
    const isBlankLine = fields.length === 1 && fields[0].trim() === "";
    while ((isBlankLine || !this.#keepsEmpty) && fields.at(-1)?.trim() === "") fields.pop();
    if (fields.length === 0) return;
    const [first] = this.rows;
    if (first !== undefined && fields.length !== first.length) {
      throw new Error(`this row has ${fields.length} cells, but the first has ${first.length}`);
    }
    checkSize(fields.length, this.rows.length + 1);
    const row = fields.map((field, column) => this.#valueOf(field, column));
    if (this.rows.length === 1 && isHeading(first, row)) throw new Error("the row above is a heading. Remove it");
    this.rows.push(this.#isBinary ? new Uint8Array(row as number[]) : row);
  }

  #valueOf(field: string, column: number): CsvValue {
    const digit = field.charCodeAt(0) - ZERO;
    const value = field.length === 1 && digit >= 0 && digit < DIGIT_COUNT ? digit : toValue(field.trim());
    if (value === "" && !this.#keepsEmpty) {
      throw new Error(`column ${column + 1} is empty. Fill it, or give "" a cost in a cost table`);
    }
    if (this.#isBinary && value !== 0 && value !== 1) {
      throw new Error(
        `column ${column + 1} must be 0 (open) or 1 (a wall), but is ${describe(field)}. ` +
          "Remove any heading, or pass the cost option to give other values a meaning",
      );
    }
    return value;
  }
}

function toValue(field: string): CsvValue {
  if (GROUPED_DIGITS.test(field)) throw new Error(`${describe(field)} may be thousands or decimals. Drop the comma`);
  const decimal = field.replace(",", ".");
  return NUMBER.test(decimal) ? Number(decimal) : (WORDS.get(field.toLowerCase()) ?? field);
}

/** Under a cost table, a row of names would silently become a row of walls. */
function isHeading(row: ArrayLike<CsvValue>, next: readonly CsvValue[]): boolean {
  const names = new Set(Array.from(row).filter((value) => typeof value === "string"));
  return names.size > 1 && names.size === row.length && next.every((value) => typeof value === "number");
}
