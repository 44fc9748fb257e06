// Copies results out of WebAssembly memory.
import { AnswerWord, FloodWord, ListWord, Outcome, WORDS_PER_DOUBLE } from "../../assembly/protocol.js";
import type { Position, Query, Reach, Route, RouteTrace } from "../model/engine.js";
import type { Instance } from "./instance.js";
import { type Address, DOUBLE_SHIFT, WORD_SHIFT } from "./module.js";

/** Reads answers that lie back to back. It holds until the instance is next used. */
export class Answers {
  readonly #words: Int32Array;
  readonly #doubles: Float64Array;
  #at: number;

  constructor(instance: Instance, first: Address) {
    this.#words = instance.words;
    this.#doubles = instance.doubles;
    this.#at = first >>> WORD_SHIFT;
  }

  next(query: Query): Route | null {
    const words = this.#words;
    const header = this.#at + (this.#at % WORDS_PER_DOUBLE);
    const outcome = words[header + AnswerWord.Outcome];
    this.#at = header + AnswerWord.Lists;
    if (outcome === Outcome.NoPath) return null;
    return {
      cost: this.#doubles[(header + AnswerWord.Cost) / WORDS_PER_DOUBLE],
      reached: outcome === Outcome.Reached,
      algorithm: words[header + AnswerWord.Algorithm],
      expanded: words[header + AnswerWord.Expanded],
      waypoints: this.#nextList(),
      smoothed: query.smooth ? this.#nextList() : null,
      trace: query.trace ? this.#nextTrace() : null,
    };
  }

  #nextTrace(): RouteTrace {
    return {
      forward: { expanded: this.#nextList(), open: this.#nextList() },
      backward: { expanded: this.#nextList(), open: this.#nextList() },
    };
  }

  #nextList(): Position[] {
    const words = this.#words;
    const first = this.#at + 1;
    const positions = new Array<Position>(words[this.#at]);
    for (let i = 0; i < positions.length; i++) positions[i] = words[first + i];
    this.#at = first + positions.length;
    return positions;
  }
}

/** A field's lists are those of a range, but for its positions, which it has no need of. */
export function readFlood({ words, doubles }: Instance, flood: Address): Reach {
  const boundsOf = (word: FloodWord, shift: number): [number, number] => {
    const list = words[(flood >>> WORD_SHIFT) + word] >>> WORD_SHIFT;
    const first = words[list + ListWord.Items] >>> shift;
    return [first, first + words[list + ListWord.Length]];
  };
  return {
    positions: words.slice(...boundsOf(FloodWord.Positions, WORD_SHIFT)),
    costs: doubles.slice(...boundsOf(FloodWord.Costs, DOUBLE_SHIFT)),
    previous: words.slice(...boundsOf(FloodWord.Sources, WORD_SHIFT)),
    linked: Array.from(words.subarray(...boundsOf(FloodWord.Linked, WORD_SHIFT))),
  };
}
