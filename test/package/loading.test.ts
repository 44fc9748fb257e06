// Loads the packed package in each way that docs/embedding.md describes. Every host must find Node's routes.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { createContext, runInContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import type { Browser } from "playwright-core";
import * as vite from "vite";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium, readConsole } from "../browser/chromium.js";
import { createConsumer, run } from "./programs.js";

const MAX_GZIPPED_BYTES = 60_000;
const WASM_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const LOOPBACK = { host: "127.0.0.1", port: 0 };

const { scratch, tarball } = inject("packed");
const project = join(scratch, "loading");
const viteSettings = { root: project, configFile: false, logLevel: "error", appType: "mpa" } as const;
let inNode: { engine: string; routes: string[][]; pooled: string[] };

async function runNode(...args: string[]) {
  return JSON.parse(await run(project, process.execPath, ...args));
}

function bundleSource(contents: string, options: BuildOptions): string {
  return buildSync({ stdin: { contents, resolveDir: project }, bundle: true, write: false, ...options }).outputFiles[0]
    .text;
}

function bundleApp(outfile: string, options: BuildOptions): void {
  buildSync({ absWorkingDir: project, entryPoints: ["app.js"], bundle: true, outfile, ...options });
}

beforeAll(async () => {
  await createConsumer(project, tarball);
  inNode = await runNode("app.js");
});

describe("in Node", () => {
  test("by import", () => {
    expect(inNode.engine).toBe("wasm");
    expect(inNode.pooled).toEqual(inNode.routes.at(-1));
    expect(inNode.routes.every((routes) => routes.some((route) => route !== null))).toBe(true);
  });

  test.runIf(process.features.require_module)("by require", async () => {
    expect(await runNode("required.cjs")).toBe(2);
  });

  test("bundled by esbuild", async () => {
    bundleApp("server/app.cjs", { platform: "node" });
    expect(await runNode("server/app.cjs")).toEqual(inNode);
  });

  test("where bytes cannot compile, with the exported file handed in", () => {
    const file = createRequire(join(project, "app.js")).resolve("leapgrid/leapgrid.wasm");
    const core = new WebAssembly.Module(readFileSync(file));
    const context = createContext({ core, TextDecoder }, { codeGeneration: { wasm: false, strings: false } });
    // Such a host supplies a module of the program's own realm.
    runInContext("Object.setPrototypeOf(core, WebAssembly.Module.prototype)", context);
    const program = `
      import { useWasmModule } from "leapgrid";
      import { createGrids, routesOn, WALL } from "./routes.js";
      useWasmModule(core);
      const grids = createGrids();
      grids.at(-1).fill(WALL, Infinity);
      globalThis.routes = grids.map(routesOn);`;
    expect(() => runInContext("new WebAssembly.Module(new Uint8Array(8))", context)).toThrow("disallowed");
    runInContext(bundleSource(program, {}), context);
    expect(context.routes).toEqual(inNode.routes);
  });
});

describe("the main entry", () => {
  const EVERYTHING = 'export * from "leapgrid";';

  test("is at most 60 kB, minified and gzipped", () => {
    const code = bundleSource(EVERYTHING, { format: "esm", minify: true });
    expect(gzipSync(code).length).toBeLessThanOrEqual(MAX_GZIPPED_BYTES);
  });

  test("touches no WebAssembly, timer or buffer until a grid is made", () => {
    const context = createContext({ work: [], TextDecoder });
    const watch = `
      const wasm = WebAssembly;
      Object.defineProperty(globalThis, "WebAssembly", { get: () => (work.push("WebAssembly"), wasm) });
      for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /\\dArray$/.test(name))) {
        globalThis[name] = new Proxy(globalThis[name], { construct: (Real, args) => (work.push(name), new Real(...args)) });
      }`;
    runInContext(watch + bundleSource(EVERYTHING, { globalName: "leapgrid" }), context);
    expect(context.work).toEqual([]);
    runInContext("new leapgrid.Grid(1, 1)", context);
    expect(context.work).toEqual(expect.arrayContaining(["WebAssembly", "Uint8Array"]));
  });
});

describe("in Chromium", () => {
  let browser: Browser;

  beforeAll(async () => {
    browser = await launchChromium();
    await vite.build({ ...viteSettings, build: { outDir: "vite" } });
  });

  afterAll(() => browser?.close());

  /** Serves a folder of the project as it is, and opens a page of it. */
  async function visit(outDir: string, policy?: string, page = "") {
    const headers = policy ? { "content-security-policy": policy } : {};
    const server = await vite.preview({ ...viteSettings, build: { outDir }, preview: { ...LOOPBACK, headers } });
    onTestFinished(() => server.close());
    return readConsole(browser, server.resolvedUrls.local[0] + page);
  }

  function writePage(folder: string, scriptAttributes: string): void {
    writeFileSync(join(project, folder, "index.html"), `<!doctype html><script ${scriptAttributes}></script>`);
  }

  test("from a plain module script", async () => {
    const { outcome } = await visit(".", "worker-src 'self'", "unbundled.html");
    expect(outcome).toEqual(inNode);
  });

  test("built by Vite, under a strict policy", async () => {
    expect(await visit("vite", WASM_POLICY)).toEqual({ outcome: inNode, warnings: [] });
  });

  test("served by Vite's development server", async () => {
    const server = await vite.createServer({ ...viteSettings, server: { ...LOOPBACK, watch: null } });
    onTestFinished(() => server.close());
    await server.listen();
    expect((await readConsole(browser, server.resolvedUrls.local[0])).outcome).toEqual(inNode);
  });

  test("built by webpack, under a strict policy", async () => {
    const settings = { context: project, entry: "./app.js", output: { path: join(project, "webpack") } };
    const stats = await promisify<webpack.Configuration, webpack.Stats>(webpack)({ ...settings, mode: "production" });
    expect(stats.toString("errors-warnings")).not.toMatch(/error|dependency/i);
    writePage("webpack", 'src="main.js"');
    expect(await visit("webpack", WASM_POLICY)).toEqual({ outcome: inNode, warnings: [] });
  });

  test.each([
    { format: "iife", type: "" },
    { format: "esm", type: "module" },
  ] as const)("built by esbuild as $format", async ({ format, type }) => {
    bundleApp(`${format}/app.js`, { format, minify: true });
    writePage(format, `src="app.js" type="${type}"`);
    expect(await visit(format)).toEqual({ outcome: inNode, warnings: [] });
  });

  test("built by esbuild under a strict policy, it names the remedies, which work", async () => {
    bundleApp("strict/app.js", { format: "esm" });
    writePage("strict", 'src="app.js" type="module"');
    const { outcome } = await visit("strict", WASM_POLICY);
    expect(outcome).toContain("add blob: to worker-src");
    expect((await visit("strict", `${WASM_POLICY}; worker-src blob:`)).outcome).toEqual(inNode);
    const [file, name] = /leapgrid\/\S+\/(\S+\.js)/.exec(outcome);
    copyFileSync(join(project, "node_modules", file), join(project, "strict", name));
    expect((await visit("strict", WASM_POLICY)).outcome).toEqual(inNode);
  });

  test("without 'wasm-unsafe-eval' it warns once, and answers as Node does without WebAssembly", async () => {
    const withoutWasm = await runNode("--import", "data:text/javascript,delete globalThis.WebAssembly", "app.js");
    expect(withoutWasm).toMatchObject({ engine: "reference", pooled: withoutWasm.routes.at(-1) });
    expect(await visit("vite", "default-src 'self'")).toEqual({
      outcome: withoutWasm,
      warnings: [expect.stringContaining("Add 'wasm-unsafe-eval' to script-src")],
    });
  });
});
