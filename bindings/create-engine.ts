// Picks the engine for a new grid.
import type { EngineChoice } from "./checks/settings.js";
import type { Blueprint, Passages } from "./loading/blueprint.js";
import { STRAIGHTS } from "./model/direction.js";
import type { Engine, RowSource, Shape } from "./model/engine.js";
import { positionAt } from "./model/position.js";
import { ReferenceEngine } from "./reference/engine.js";
import { createWasmEngine } from "./wasm/engine.js";
import { findCompileFailure } from "./wasm/instantiate.js";

const REMEDY =
  "Add 'wasm-unsafe-eval' to script-src in your Content Security Policy, or on a host that never compiles bytes, " +
  "pass leapgrid/leapgrid.wasm to useWasmModule()";

let hasWarned = false;

/** An engine that holds a copy of all that a blueprint describes. */
export function createEngine({ width, height, settings, source, prepared, passages }: Blueprint): Engine {
  const { rule, diagonalCost } = settings;
  const engine = loadCells(settings.engine, { width, height, rule, diagonalCost }, source);
  try {
    loadPassages(engine, passages, width);
    if (prepared !== null) engine.loadPrepared(prepared);
  } catch (failure) {
    engine.dispose();
    throw failure;
  }
  return engine;
}

function loadPassages(engine: Engine, { barriers, links }: Passages, width: number): void {
  for (const { from, to, cost } of links) engine.setLink(from, to, cost);
  if (barriers === null) return;
  for (let cell = 0; cell < barriers.length; cell++) {
    if (barriers[cell] === 0) continue;
    const from = positionAt(cell, width);
    for (const direction of STRAIGHTS) {
      if (barriers[cell] & (1 << direction)) engine.setMoveBlocked(from, direction, true);
    }
  }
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
