// Runs every js block in the README and docs/ against the build, as a reader would.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const JS_BLOCK = /^```js\r?\n(.*?)^```/gms;
const CLAIM = /^(.+?);\s*\/\/ => (.+)$/gm;
const CLAIM_MARK = "// =>";
const PAGES = ["README.md", ...readdirSync("docs").map((file) => `docs/${file}`)].filter((page) =>
  page.endsWith(".md"),
);

/** Runs `code` as a module, with each `expression; // => value` line turned into an assertion. */
function runExample(code: string): { status: number | null; stderr: string } {
  const checked = code.replace(CLAIM, "assertClaim(($1), ($2));");
  if (checked.includes(CLAIM_MARK)) throw new Error(`Write a claim on one line, as: expression; ${CLAIM_MARK} value`);
  const input = `import { deepStrictEqual as assertClaim } from "node:assert"; ${checked}`;
  return spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
}

const examples = PAGES.flatMap((page) => {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(JS_BLOCK)].map((block) => {
    const line = text.slice(0, block.index).split("\n").length;
    return [`${page}:${line}`, block[1]];
  });
});

test.each(examples)("the example at %s holds", (_place, code) => {
  const { status, stderr } = runExample(code);
  expect(status, stderr).toBe(0);
});

test("a false claim fails its example", () => {
  expect(runExample("[1, 2]; // => [1, 3]").stderr).toContain("AssertionError");
});
