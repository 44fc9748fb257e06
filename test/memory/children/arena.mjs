import { setTimeout } from "node:timers/promises";
import { arenaFor } from "../../../dist/bindings/wasm/arena.js";

const COLLECTIONS = 4;

/** What the arena for grids of this side holds. Resident memory cannot show it: a freed block stays in its arena. */
export async function bytesAfterCollection(side) {
  for (let collection = 0; collection < COLLECTIONS; collection++) {
    globalThis.gc();
    await setTimeout();
  }
  return arenaFor(side * side).core.bytesInUse();
}
