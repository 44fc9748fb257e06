// Runs a script of `children/` on the built library, in a process whose memory is all its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** It only catches a hang, which the test runner cannot interrupt. */
const TIMEOUT_MS = 100_000;

export function childFlags(script: string): string[] {
  // Node can hang on exit while its optimiser runs on another thread.
  return ["--no-concurrent-recompilation", ...(script.endsWith(".ts") ? ["--import", "tsx"] : [])];
}

/** Hands the script its settings and returns what it reports, both as JSON. */
export function runScript(url: URL, settings: object, nodeFlags: string[]) {
  const script = fileURLToPath(url);
  const args = [...childFlags(script), ...nodeFlags, script, JSON.stringify(settings)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", timeout: TIMEOUT_MS }));
}

export function runChild(name: string, settings: object = {}, nodeFlags: string[] = []) {
  return runScript(new URL(`children/${name}.mjs`, import.meta.url), settings, nodeFlags);
}
