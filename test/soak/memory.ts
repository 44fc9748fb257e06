// Watches the memory of a soak.
import assert from "node:assert/strict";
import { STORED_RULES } from "../../bindings/serialization/format.js";
import { Arena, arenaFor } from "../../bindings/wasm/arena.js";
import { NULL } from "../../bindings/wasm/module.js";

const MB = 2 ** 20;
/** How far the later half's peak may pass the earlier half's. It allows for one step of the core's memory, which grows by a quarter. */
const MOST_GROWTH = 1.3;
/** In fewer operations, working memory is still growing to the size of the largest search. */
const SETTLING_OPERATIONS = 2_000_000;
/** More than an arena keeps idle. */
const MOST_SOLVERS = 64;

/** What an arena holds without its solvers. That ends its use. */
function bytesLeft(arena, core) {
  // The first grid under each rule leaves a table that later ones share.
  for (const rule of STORED_RULES) {
    const layers = core.createLayers();
    core.initializeLayers(layers, 1, 1, rule, 1);
    core.release(layers);
  }
  for (let solver = 0; solver < MOST_SOLVERS; solver++) arena.borrowSolver().release();
  arena.solver.release();
  return core.bytesInUse();
}

export class MemoryWatch {
  readonly #arena = arenaFor(1);
  readonly #core = this.#arena.core;
  readonly #ballastBytes: number;
  readonly #samples: Record<string, number>[] = [];

  /** Keeps every later grid in one arena, above a block that is never touched. */
  constructor(ballastBytes) {
    const before = this.#core.bytesInUse();
    this.#core.allocate(BigInt(ballastBytes), NULL);
    this.#ballastBytes = this.#core.bytesInUse() - before;
    // An arena that never looks full is never replaced.
    Object.assign(this.#arena, { core: { ...this.#core, bytesInUse: () => 0 } });
  }

  /** In megabytes. */
  sample() {
    this.#samples.push({
      "core in use": (this.#core.bytesInUse() - this.#ballastBytes) / MB,
      "core reserved": this.#core.memory.buffer.byteLength / MB,
      resident: process.memoryUsage.rss() / MB,
    });
    return this.#samples.at(-1);
  }

  expectFlat(operations) {
    if (operations < SETTLING_OPERATIONS) return;
    const half = Math.ceil(this.#samples.length / 2);
    for (const name of Object.keys(this.#samples[0])) {
      const values = this.#samples.map((sample) => sample[name]);
      const [earlier, later] = [Math.max(...values.slice(0, half)), Math.max(...values.slice(half))];
      assert(later <= earlier * MOST_GROWTH, `Memory grew: ${name} from ${earlier} to ${later} MB`);
    }
  }

  /** Call once every grid is disposed. */
  expectNothingLeft() {
    const unused = new Arena();
    const left = bytesLeft(this.#arena, this.#core) - this.#ballastBytes;
    assert.equal(left, bytesLeft(unused, unused.core), "Some memory outlived its grid");
  }
}
