// Lints the packed package, and installs it as users would.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { createConsumer, run, tool } from "./programs.js";

const CORRIDOR_MAP = "type octile\nheight 1\nwidth 4\nmap\n....\n";

const { scratch, repository, tarball } = inject("packed");

test("publint finds nothing", async () => {
  expect(await run(scratch, tool("publint"), "run", tarball, "--strict")).toContain("All good");
});

test("the types resolve for every ESM consumer", async () => {
  const flags = ["--profile", "esm-only", "--exclude-entrypoints", "leapgrid.wasm"];
  await expect(run(scratch, tool("attw"), tarball, ...flags)).resolves.toContain("leapgrid/formats");
});

describe.each([
  { source: "tarball", specifier: tarball },
  { source: "git", specifier: `git+${pathToFileURL(repository)}` },
])("installed from $source", ({ source, specifier }) => {
  const project = join(scratch, source);

  beforeAll(() => createConsumer(project, specifier));

  test("a typed program compiles and runs", async () => {
    await run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
    const output = await run(project, process.execPath, "main.js");
    expect(JSON.parse(output)).toEqual({ engine: "wasm", cost: 2, isSolvable: true, isPooled: true });
  });

  test("the command finds a path", async () => {
    writeFileSync(join(project, "corridor.map"), CORRIDOR_MAP);
    const command = join(project, "node_modules/.bin/leapgrid");
    const output = await run(project, command, "find", "corridor.map", "--from", "0,0", "--to", "3,0", "--json");
    expect(JSON.parse(output)).toMatchObject({ cost: 3 });
  });
});
