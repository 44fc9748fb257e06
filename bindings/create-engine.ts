// Picks the engine for a new grid.
import type { EngineChoice } from "./checks/settings.js";
import type { Engine, PreparedData, RowSource, Shape } from "./engine.js";
import { ReferenceEngine } from "./reference/engine.js";
import { createWasmEngine, loadWasmModule } from "./wasm/engine.js";

// Remembered because each attempt under a Content Security Policy costs time and files a violation report.
let compileFailure: { readonly cause: unknown } | undefined;

function canCompileWasm(): boolean {
  if (compileFailure) return false;
  try {
    loadWasmModule();
    return true;
  } catch (cause) {
    compileFailure = { cause };
    return false;
  }
}

/** An engine that holds the rows of `source`, and a copy of `prepared`. */
export function createEngine(
  choice: EngineChoice,
  shape: Shape,
  source: RowSource,
  prepared: PreparedData | null,
): Engine {
  const engine = loadCells(choice, shape, source);
  try {
    if (prepared !== null) engine.loadPrepared(prepared);
  } catch (failure) {
    engine.dispose();
    throw failure;
  }
  return engine;
}

/** Only a failure to compile makes `"auto"` fall back. */
function loadCells(choice: EngineChoice, shape: Shape, source: RowSource): Engine {
  if (choice !== "reference" && canCompileWasm()) return createWasmEngine(shape, source);
  if (choice === "wasm") {
    throw new Error(
      "WebAssembly cannot compile here. Allow it ('wasm-unsafe-eval' in a Content Security Policy), " +
        'or use engine "auto" to fall back to the reference engine',
      compileFailure,
    );
  }
  return new ReferenceEngine(shape, source);
}
