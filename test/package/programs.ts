// Runs other programs, as a user of the package would.
import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

/** Resolves to the standard output. A failure carries it too, because the checkers report there. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((failure) => {
    throw new Error(`${failure.message}\n${failure.stdout}`);
  });
  return stdout;
}

export function tool(name: string): string {
  return resolve("node_modules/.bin", name);
}

/** Makes a project of consumer/, with leapgrid installed from `specifier`. */
export async function createConsumer(project: string, specifier: string): Promise<void> {
  cpSync("test/package/consumer", project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specifier);
}
