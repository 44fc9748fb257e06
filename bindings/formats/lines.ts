import { describe } from "../checks/values.js";
import { cleanText } from "./decoding.js";

/** A text file's lines, the same whatever its line endings, byte order mark or trailing blanks. */
export class Lines {
  /** Each line without the blanks around it. Blank lines at the end of the file are left out. */
  readonly all: readonly string[];
  readonly #format: string;

  /** `format` names the kind of file in error messages. */
  constructor(text: string, format: string) {
    this.all = cleanText(text)
      .trimEnd()
      .split("\n")
      .map((line) => line.trim());
    this.#format = format;
  }

  /** An error about the line at `index`, which counts from 0. */
  error(index: number, cause: string): SyntaxError {
    return new SyntaxError(`${this.#format}, line ${index + 1}: ${cause}`);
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
