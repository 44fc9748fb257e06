// Where the replay of the searches stands. Both lanes share one count of expansions, so they race.
import { clamp } from "../model/geometry.js";

const FULL_PLAY_MS = 6000;
/** Keeps a search of a few expansions from crawling. */
const MAX_STEP_MS = 120;

export class Playback {
  isPlaying = false;
  /** The expansions of the longest search on show. */
  length = 0;
  /** `Infinity` at the end, so that it stays there when a longer search arrives. */
  #position = Infinity;

  /** How many expansions are shown. */
  get step(): number {
    return Math.min(Math.floor(this.#position), this.length);
  }

  get isAtEnd(): boolean {
    return this.#position >= this.length;
  }

  seek(step: number): void {
    this.isPlaying = false;
    this.#position = step >= this.length ? Infinity : clamp(step, 0, this.length);
  }

  toggle(): void {
    if (this.isAtEnd) this.#position = 0;
    this.isPlaying = !this.isPlaying;
  }

  advance(milliseconds: number): void {
    if (!this.isPlaying) return;
    this.#position += milliseconds / Math.min(FULL_PLAY_MS / this.length, MAX_STEP_MS);
    if (this.isAtEnd) this.seek(Infinity);
  }
}
