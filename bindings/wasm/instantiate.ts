// Compiles and instantiates the core.
import { instantiateSync } from "@assemblyscript/loader";
import { wrongType } from "../checks/values.js";
import { BASE, BUILD_SECTION, BYTE_BY_RANK, BYTE_COUNT, TEXT, ZERO } from "./binary.generated.js";
import type { Core } from "./module.js";

let compiled: WebAssembly.Module | undefined;
// Remembered because each attempt under a Content Security Policy costs time and files a violation report.
let failure: ErrorOptions | undefined;

/** Compiles on first use. Throws where WebAssembly is missing or forbidden. */
function loadWasmModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(decodeBinary());
  return compiled;
}

/** Why the core cannot compile here, or `undefined` if it can. */
export function findCompileFailure(): ErrorOptions | undefined {
  try {
    if (failure === undefined) loadWasmModule();
  } catch (cause) {
    failure = { cause };
  }
  return failure;
}

/**
 * Supplies the core as a `WebAssembly.Module` compiled from `leapgrid/leapgrid.wasm`, for hosts that refuse to compile bytes, such as
 * Cloudflare Workers. Call it before making a grid.
 */
export function useWasmModule(module: object): void {
  if (!(module instanceof WebAssembly.Module)) {
    throw wrongType("module", "a WebAssembly.Module compiled from leapgrid/leapgrid.wasm", module);
  }
  if (WebAssembly.Module.customSections(module, BUILD_SECTION).length === 0) {
    throw new RangeError("module is not the core of this version of leapgrid. Compile its own leapgrid/leapgrid.wasm");
  }
  compiled = module;
  failure = undefined;
}

/** Undoes `encodeBinary` in .config/build.mjs. */
function decodeBinary(): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(BYTE_COUNT);
  for (let i = 0, next = 0, carried = 0; i < TEXT.length; i++) {
    const digit = TEXT.charCodeAt(i) - ZERO;
    if (digit >= 0) bytes[next++] = BYTE_BY_RANK[carried + digit];
    carried = digit < 0 ? carried + BASE : 0;
  }
  return bytes;
}

export function outOfMemory(cause?: unknown): never {
  throw new RangeError(
    "Out of memory: WebAssembly memory cannot grow. Existing grids are unchanged; dispose() those you no longer need.",
    { cause },
  );
}

export function instantiateCore(): Core {
  const { instance } = instantiateSync(loadWasmModule(), { allocator: { outOfMemory } });
  return instance.exports as unknown as Core;
}
