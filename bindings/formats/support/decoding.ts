// What every reader needs: bytes as text, JSON, and errors that say where they arose.
import { wrongType } from "../../checks/values.js";

/** Returns the file at a path that a map gives, usually relative to the map. It may throw if there is none. */
export type ReadFile = (relativePath: string) => Uint8Array | string;

/** Runs `read`, and puts `place` before the message of what it throws. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    // Libraries follow their first line with an excerpt of the file.
    const [message] = (cause instanceof Error ? cause.message : String(cause)).split("\n");
    throw new (cause instanceof RangeError ? RangeError : SyntaxError)(`${place}: ${message}`, { cause });
  }
}

/** `text` without a byte order mark, and with `\n` for every line ending. */
export function cleanText(text: string): string {
  if (typeof text !== "string") throw wrongType("text", 'a string (read the file as "utf8")', text);
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Returns `bytes` if they are bytes. */
export function checkBytes(name: string, bytes: unknown): Uint8Array {
  if (!(bytes instanceof Uint8Array)) throw wrongType(name, "a Uint8Array (wrap an ArrayBuffer in one)", bytes);
  return bytes;
}

/** The text that UTF-8 `bytes` hold. */
export function toText(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new SyntaxError("The file is binary or UTF-16, where UTF-8 text was expected");
  return text;
}

/** The first few bytes as characters, which is where binary formats keep their signatures. */
export function leadingText(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

/** The value that `text` holds. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The message may quote several lines of the file.
    throw new SyntaxError(`invalid JSON: ${(cause as Error).message.replace(/\s+/g, " ")}`, { cause });
  }
}

/** What the `readFile` option gives for `path`. */
export function readLinkedFile(readFile: ReadFile | undefined, path: string): Uint8Array {
  if (typeof readFile !== "function") throw new Error("it is a file of its own, so pass the readFile option");
  const content = readFile(path);
  return typeof content === "string" ? new TextEncoder().encode(content) : checkBytes("readFile's result", content);
}
