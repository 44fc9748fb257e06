import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { at, untyped } from "./support.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function importAfresh(): Promise<typeof import("../../bindings/index.js")> {
  vi.resetModules();
  return import("../../bindings/index.js");
}

test("the default engine is WASM", async () => {
  const { Grid } = await importAfresh();
  expect(new Grid(1, 1).engine).toBe("wasm");
});

function forbidCompiling() {
  const cause = new WebAssembly.CompileError("Refused by the Content Security Policy");
  const construct = vi.fn(() => {
    throw cause;
  });
  const Module = new Proxy(WebAssembly.Module, { construct });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Module: { value: Module } }));
  return { cause, compile: construct, warn: vi.spyOn(console, "warn").mockImplementation(() => {}) };
}

test("where WASM cannot compile, auto falls back after one attempt and one warning, and wasm says why", async () => {
  const { cause, compile, warn } = forbidCompiling();
  const { Grid } = await importAfresh();
  new Grid(1, 1, { engine: "reference" }).dispose();
  expect(compile).not.toHaveBeenCalled();
  expect(() => new Grid(1, 1, { engine: "wasm" })).toThrow(
    expect.objectContaining({ message: expect.stringContaining("wasm-unsafe-eval"), cause }),
  );
  expect(warn).not.toHaveBeenCalled();

  const grid = new Grid(3, 1).clone();
  expect([grid.engine, grid.findPath(at(0, 0), at(2, 0))?.cost]).toEqual(["reference", 2]);
  expect(compile).toHaveBeenCalledOnce();
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/wasm-unsafe-eval.*useWasmModule.*Refused/));
});

test("a precompiled module serves later grids, even after a fallback", async () => {
  const module = new WebAssembly.Module(readFileSync("dist/leapgrid.wasm"));
  forbidCompiling();
  const { Grid, useWasmModule } = await importAfresh();
  const before = new Grid(3, 1);
  useWasmModule(module);
  const after = before.clone();
  expect([before.engine, after.engine, after.findPath(at(0, 0), at(2, 0))?.cost]).toEqual(["reference", "wasm", 2]);
});

test("anything but this version's compiled core is refused", async () => {
  const { Grid, useWasmModule } = await importAfresh();
  const emptyModule = new WebAssembly.Module(Buffer.from("\0asm\x01\0\0\0"));
  expect(() => useWasmModule(emptyModule)).toThrow("not the core of this version");
  expect(() => useWasmModule(untyped("/assets/leapgrid.wasm"))).toThrow("must be a WebAssembly.Module");
  expect(new Grid(1, 1).engine).toBe("wasm");
});
