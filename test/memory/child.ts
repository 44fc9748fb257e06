// Runs a script of `children/` on the built library, in a process whose memory is all its own.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Hands the script its settings and returns what it reports, both as JSON. */
export function runChild(name: string, settings: object = {}, nodeFlags: string[] = []) {
  const script = fileURLToPath(new URL(`children/${name}.mjs`, import.meta.url));
  // Node can hang on exit while its optimiser runs on another thread.
  return JSON.parse(
    execFileSync(process.execPath, ["--no-concurrent-recompilation", ...nodeFlags, script, JSON.stringify(settings)], {
      encoding: "utf8",
    }),
  );
}
