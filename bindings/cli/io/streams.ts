import { getSystemErrorMap } from "node:util";

/** Somewhere to print. */
export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** The streams that a command prints to: `process`, or a test's stand-in. */
export interface Io {
  readonly stdout: Output;
  readonly stderr: Output;
}

/** What the process exits with. */
export enum ExitCode {
  Ok = 0,
  /** There is no path, or a published length is not matched. */
  Failed = 1,
  BadInput = 2,
}

/** An error's cause in one line, without the codes and call names that Node adds to system errors. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  const systemMessage = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return systemMessage ?? toOneLine(error.message);
}

/** Joins a message's lines with spaces. */
export function toOneLine(message: string): string {
  return message.trim().replace(/\s*\n\s*/g, " ");
}
