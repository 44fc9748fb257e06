// Packs and installs a copy of the working tree, so that the builds this causes leave dist/ alone.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const GIT_IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
const CORRIDOR_MAP = "type octile\nheight 1\nwidth 4\nmap\n....\n";

const scratch = mkdtempSync(join(tmpdir(), "leapgrid-package-"));
const repository = join(scratch, "repository");
const tarball = join(repository, `${manifest.name}-${manifest.version}.tgz`);

/** Resolves to the standard output. A failure carries it too, because the checkers report there. */
async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((failure) => {
    throw new Error(`${failure.message}\n${failure.stdout}`);
  });
  return stdout;
}

function tool(name: string): string {
  return resolve("node_modules/.bin", name);
}

beforeAll(async () => {
  const listing = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", ...GIT_IDENTITY, "commit", "--message", "Snapshot");
  await run(repository, "npm", "pack");
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("publint finds nothing", async () => {
  expect(await run(scratch, tool("publint"), "run", tarball, "--strict")).toContain("All good");
});

test("the types resolve for every ESM consumer", async () => {
  await expect(run(scratch, tool("attw"), tarball, "--profile", "esm-only")).resolves.toContain("leapgrid/formats");
});

describe.each([
  { source: "tarball", specifier: tarball },
  { source: "git", specifier: `git+${pathToFileURL(repository)}` },
])("installed from $source", ({ source, specifier }) => {
  const project = join(scratch, source);

  beforeAll(async () => {
    cpSync("test/package/consumer", project, { recursive: true });
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specifier);
  });

  test("a typed program compiles and runs", async () => {
    await run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
    const output = await run(project, process.execPath, "main.js");
    expect(JSON.parse(output)).toEqual({ engine: "wasm", cost: 2, isSolvable: true });
  });

  test("the command finds a path", async () => {
    writeFileSync(join(project, "corridor.map"), CORRIDOR_MAP);
    const command = join(project, "node_modules/.bin/leapgrid");
    const output = await run(project, command, "find", "corridor.map", "--from", "0,0", "--to", "3,0", "--json");
    expect(JSON.parse(output)).toMatchObject({ cost: 3 });
  });
});
