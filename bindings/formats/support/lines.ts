import { describe } from "../../checks/values.js";
import { cleanText } from "./decoding.js";

/** A text file's lines, the same whatever its line endings, byte order mark or trailing blanks. */
export class Lines {
  /** Each line without the blanks around it. Blank lines at either end of the file are left out. */
  readonly all: readonly string[];
  readonly #format: string;
  readonly #skipped: number;

  /** `format` names the kind of file in error messages. */
  constructor(text: string, format: string) {
    const lines = cleanText(text)
      .trimEnd()
      .split("\n")
      .map((line) => line.trim());
    this.#skipped = Math.max(
      lines.findIndex((line) => line !== ""),
      0,
    );
    this.all = lines.slice(this.#skipped);
    this.#format = format;
  }

  /** The number that an editor shows for the line at `index`. */
  numberOf(index: number): number {
    return this.#skipped + index + 1;
  }

  /** An error about the line at `index`, which counts from 0. */
  error(index: number, cause: string): SyntaxError {
    return new SyntaxError(`${this.#format}, line ${this.numberOf(index)}: ${cause}`);
  }

  /** An error that says what the line at `index` should have held, and what `found` is there instead. */
  unexpected(index: number, expected: string, found: string | undefined = this.all[index]): SyntaxError {
    const shown = found === undefined ? "the end of the file" : describe(found);
    return this.error(index, `expected ${expected}, found ${shown}`);
  }

  /** The first group that `pattern` captures in the line at `index`. Throws if the line does not match. */
  capture(index: number, pattern: RegExp, expected: string): string {
    const match = pattern.exec(this.all[index] ?? "");
    if (match === null) throw this.unexpected(index, expected);
    return match[1];
  }
}
