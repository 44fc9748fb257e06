// Shows how long the crowd's frames take.
import { setText } from "./dom.js";
import { formatCount, formatTime } from "./format.js";

/** Figures are means over this long, so that they can be read. */
const PERIOD_MS = 500;

export class FrameMeter {
  #frames = 0;
  #elapsed = 0;
  #work = 0;

  /** `elapsed` is the time since the frame before, and `work` what this one spent moving and drawing. */
  record(units: number, elapsed: number, work: number): void {
    setText("#units", formatCount(units));
    // The first frame of a run has none before it.
    if (elapsed === 0) return;
    this.#frames++;
    this.#elapsed += elapsed;
    this.#work += work;
    if (this.#elapsed < PERIOD_MS) return;
    setText("#frame-time", formatTime(this.#elapsed / this.#frames));
    setText("#frame-work", formatTime(this.#work / this.#frames));
    this.#frames = 0;
    this.#elapsed = 0;
    this.#work = 0;
  }
}
