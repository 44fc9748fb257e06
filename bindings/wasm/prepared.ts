// Builds a grid's landmarks, and moves them in and out of WebAssembly memory.
import { TERRAIN_CHANGED } from "../../assembly/protocol.js";
import type { PreparedData } from "../model/engine.js";
import type { Arena } from "./arena.js";
import type { Lease } from "./leases.js";
import { type Address, BYTE_SHIFT, NULL } from "./module.js";

/** `onProgress` may do anything: search, edit the grid, dispose of it or throw. */
export function prepare(
  arena: Arena,
  lease: Lease,
  grid: Address,
  bytesPerCell: number,
  onProgress: (done: number) => void,
): void {
  const { core } = arena;
  const preparation = core.createPreparation();
  try {
    core.initializePreparation(preparation, grid, bytesPerCell);
    for (let done = 0; done < 1; ) {
      if (lease.hasEnded) throw new Error("This grid was disposed while it was being prepared");
      done = arena.solver.advancePreparation(preparation);
      if (done === TERRAIN_CHANGED)
        throw new Error("The terrain was edited while it was being prepared. Call prepare() again");
      onProgress(done);
    }
  } finally {
    core.release(preparation);
  }
}

/** The records are a view, which holds until the arena next allocates. */
export function viewPrepared(arena: Arena, grid: Address, cellCount: number): PreparedData | null {
  const { core } = arena;
  const landmarks = core.landmarksOf(grid);
  if (landmarks === NULL) return null;
  const bytesPerCell = core.recordBytesOf(landmarks);
  const first = core.recordsOf(landmarks) >>> BYTE_SHIFT;
  const records = arena.bytes.subarray(first, first + cellCount * bytesPerCell);
  return { quantum: core.quantumOf(landmarks), bytesPerCell, records };
}

/** `data` must not be a view of this arena. */
export function loadPrepared(arena: Arena, grid: Address, data: PreparedData): void {
  const { core } = arena;
  const landmarks = core.createLandmarks(grid, data.bytesPerCell, data.quantum);
  arena.bytes.set(data.records, core.recordsOf(landmarks) >>> BYTE_SHIFT);
  core.adoptLandmarks(grid, landmarks);
}
