// One instance of the core, with views of its memory that are always current.
import { instantiateCore } from "./instantiate.js";
import type { Core } from "./module.js";

export class Instance {
  readonly core: Core = instantiateCore();
  #bytes: Uint8Array = new Uint8Array(0);
  #words: Int32Array = new Int32Array(0);
  #doubles: Float64Array = new Float64Array(0);

  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#renewViews();
    return this.#bytes;
  }

  get words(): Int32Array {
    if (this.#words.length === 0) this.#renewViews();
    return this.#words;
  }

  get doubles(): Float64Array {
    if (this.#doubles.length === 0) this.#renewViews();
    return this.#doubles;
  }

  /** Growing the memory empties every view of it. */
  #renewViews(): void {
    const { buffer } = this.core.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#words = new Int32Array(buffer);
    this.#doubles = new Float64Array(buffer);
  }
}
