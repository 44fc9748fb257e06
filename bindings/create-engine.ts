// Picks the engine for a new grid.
import type { EngineChoice } from "./checks/settings.js";
import type { Engine, PreparedData, RowSource, Shape } from "./engine.js";
import { ReferenceEngine } from "./reference/engine.js";
import { createWasmEngine } from "./wasm/engine.js";
import { findCompileFailure } from "./wasm/instantiate.js";

const REMEDY =
  "Add 'wasm-unsafe-eval' to script-src in your Content Security Policy, or on a host that never compiles bytes, " +
  "pass leapgrid/leapgrid.wasm to useWasmModule()";

let hasWarned = false;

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
  if (choice === "reference") return new ReferenceEngine(shape, source);
  const failure = findCompileFailure();
  if (failure === undefined) return createWasmEngine(shape, source);
  if (choice === "wasm") {
    throw new Error(`WebAssembly cannot compile here. ${REMEDY}. Engine "auto" falls back to a slower one`, failure);
  }
  if (!hasWarned) {
    hasWarned = true;
    console.warn(
      `leapgrid: WebAssembly cannot compile here, so a much slower engine is in use. ${REMEDY}. ` +
        `To accept the slower one, pass engine "reference". The cause: ${failure.cause}`,
    );
  }
  return new ReferenceEngine(shape, source);
}
