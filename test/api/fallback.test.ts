import { afterEach, expect, test, vi } from "vitest";
import { at } from "./support.js";

afterEach(() => {
  vi.restoreAllMocks();
});

async function importAfresh(): Promise<typeof import("../../bindings/index.js")> {
  vi.resetModules();
  return import("../../bindings/index.js");
}

test("the default engine is WASM", async () => {
  const { Grid } = await importAfresh();
  expect(new Grid(1, 1).engine).toBe("wasm");
});

test("where WASM cannot compile, auto falls back after one attempt and wasm says why it cannot", async () => {
  const cause = new WebAssembly.CompileError("Refused by the Content Security Policy");
  const compile = vi.spyOn(WebAssembly, "Module").mockImplementation(
    class {
      constructor() {
        throw cause;
      }
    },
  );
  const { Grid } = await importAfresh();
  expect(compile).not.toHaveBeenCalled();

  const grid = new Grid(3, 1);
  expect([grid.engine, grid.findPath(at(0, 0), at(2, 0))?.cost]).toEqual(["reference", 2]);
  expect(() => new Grid(1, 1, { engine: "wasm" })).toThrow(
    expect.objectContaining({ message: expect.stringContaining("wasm-unsafe-eval"), cause }),
  );
  expect(compile).toHaveBeenCalledOnce();
});
