// What only a real process shows: exit codes and pipes. These run the built command.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../../dist/bindings/cli/main.js", import.meta.url));
const SIDE = 1500;
const LARGE_OUTPUT = [MAIN, "generate", "plain", "--size", String(SIDE)];

test("prints its version", () => {
  const { status, stdout } = spawnSync(process.execPath, [MAIN, "--version"], { encoding: "utf8" });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^\d+\.\d+\.\d+/)]);
});

test("exits with 2 and no stack on bad input", () => {
  const { status, stderr } = spawnSync(process.execPath, [MAIN, "verify", "absent.map", "x"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, "error: absent.map: no such file or directory\n"]);
});

test("writes all of a large output to a pipe", async () => {
  const output = await text(spawn(process.execPath, LARGE_OUTPUT).stdout);
  expect(output.length).toBe(SIDE * (SIDE + 1));
});

test("stays quiet when the reader leaves early", async () => {
  const child = spawn(process.execPath, LARGE_OUTPUT);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^1500x1500 plain: .*\n$/)]);
});
