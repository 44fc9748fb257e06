// Packs a copy of the working tree once for all these tests, so that the builds this causes leave dist/ alone.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import manifest from "../../package.json" with { type: "json" };
import { run } from "./programs.js";

const GIT_IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];

declare module "vitest" {
  export interface ProvidedContext {
    packed: { scratch: string; repository: string; tarball: string };
  }
}

export default async function pack(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), "leapgrid-package-"));
  const repository = join(scratch, "repository");
  const listing = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0").filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", ...GIT_IDENTITY, "commit", "--message", "Snapshot");
  await run(repository, "npm", "pack");
  const tarball = join(repository, `${manifest.name}-${manifest.version}.tgz`);
  project.provide("packed", { scratch, repository, tarball });
  return () => rmSync(scratch, { recursive: true, force: true });
}
