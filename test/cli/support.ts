// Runs the command in this process, on files in a temporary folder.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { run } from "../../bindings/cli/run.js";

export const folder = mkdtempSync(join(tmpdir(), "leapgrid-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function file(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function leapgrid(argv: string[], isTTY = false): { code: number; stdout: string; stderr: string } {
  const printed = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof printed) => ({ isTTY, write: (text: string) => (printed[name] += text) });
  return { code: run(argv, { stdout: stream("stdout"), stderr: stream("stderr") }), ...printed };
}
