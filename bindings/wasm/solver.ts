// One of the core's solvers, and the block through which queries reach it.
import { QueryWord, WORDS_PER_DOUBLE } from "../../assembly/protocol.js";
import type { Goals, Position, Query, Reach, Request, Route } from "../model/engine.js";
import { Answers, readFlood } from "./answers.js";
import type { Instance } from "./instance.js";
import { type Address, type Core, NULL, WORD_SHIFT } from "./module.js";

/** A call that throws leaves the grid as it was. */
export class Solver {
  readonly #instance: Instance;
  readonly #core: Core;
  readonly #address: Address;
  #block: Address = NULL;
  #blockWords = 0;

  constructor(instance: Instance) {
    this.#instance = instance;
    this.#core = instance.core;
    this.#address = this.#core.createSolver();
    try {
      this.#core.initializeSolver(this.#address);
    } catch (failure) {
      this.release();
      throw failure;
    }
  }

  release(): void {
    this.#core.releaseSolver(this.#address);
  }

  /** Sets the query of the calls that take none. */
  ask(start: Position, goals: Goals, query: Query): void {
    this.#write(this.#reserve(wordsFor(goals, query)), start, goals, query);
  }

  findPath(layers: Address, navigator: Address, start: Position, goals: Goals, query: Query): Route | null {
    this.ask(start, goals, query);
    return this.#solve(layers, navigator, 1).next(query);
  }

  findPaths(layers: Address, requests: readonly Request[]): (Route | null)[] {
    let at = this.#reserve(requests.reduce((words, { goals, query }) => words + wordsFor(goals, query), 0));
    for (const { start, goals, query } of requests) {
      this.#write(at, start, goals, query);
      at += wordsFor(goals, query);
    }
    const answers = this.#solve(layers, NULL, requests.length);
    return requests.map(({ query }) => answers.next(query));
  }

  /** `undefined` if the search needs more expansions. */
  advance(layers: Address, query: Query, isNew: boolean, expansions: number): Route | null | undefined {
    const answer = this.#guard(() =>
      this.#core.advanceSearch(this.#address, layers, this.#block, isNew ? 1 : 0, expansions),
    );
    return answer === NULL ? undefined : new Answers(this.#instance, answer).next(query);
  }

  isConnected(layers: Address, start: Position): boolean {
    return this.#guard(() => this.#core.connected(this.#address, layers, this.#block, start)) === 1;
  }

  /** From the start, or from the goals if there is none. */
  flood(layers: Address): Reach {
    const flood = this.#core.createFlood();
    try {
      this.#guard(() => this.#core.runFlood(this.#address, layers, this.#block, flood));
      return readFlood(this.#instance, flood);
    } finally {
      this.#core.release(flood);
    }
  }

  /** The share that is done, or `TERRAIN_CHANGED`. */
  advancePreparation(preparation: Address): number {
    return this.#core.advancePreparation(this.#address, preparation);
  }

  #solve(layers: Address, navigator: Address, count: number): Answers {
    const first = this.#guard(() => this.#core.findPaths(this.#address, layers, navigator, this.#block, count));
    return new Answers(this.#instance, first);
  }

  #guard<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (failure) {
      this.#core.abandonQuery(this.#address);
      throw failure;
    }
  }

  /** Returns the index of the block's first word. */
  #reserve(words: number): number {
    if (words > this.#blockWords) {
      const blockWords = Math.max(words, 2 * this.#blockWords);
      const block = this.#core.allocate(BigInt(blockWords * Int32Array.BYTES_PER_ELEMENT), this.#address);
      this.#core.release(this.#block);
      this.#block = block;
      this.#blockWords = blockWords;
    }
    return this.#block >>> WORD_SHIFT;
  }

  #write(at: number, start: Position, goals: Goals, query: Query): void {
    const { words, doubles } = this.#instance;
    const { avoid } = query;
    const firstDouble = at / WORDS_PER_DOUBLE;
    doubles[firstDouble + QueryWord.Weight / WORDS_PER_DOUBLE] = query.weight;
    doubles[firstDouble + QueryWord.MaxCost / WORDS_PER_DOUBLE] = query.maxCost;
    doubles[firstDouble + QueryWord.Within / WORDS_PER_DOUBLE] = query.within;
    doubles[firstDouble + QueryWord.TurnCost / WORDS_PER_DOUBLE] = query.turnCost;
    words[at + QueryWord.Algorithm] = query.algorithm;
    words[at + QueryWord.Heuristic] = query.heuristic;
    words[at + QueryWord.Size] = query.size;
    words[at + QueryWord.Heading] = query.heading;
    words[at + QueryWord.Nearest] = query.nearest ? 1 : 0;
    words[at + QueryWord.Smooth] = query.smooth ? 1 : 0;
    words[at + QueryWord.Trace] = query.trace ? 1 : 0;
    words[at + QueryWord.AvoidCount] = avoid.length;
    words[at + QueryWord.GoalCount] = countOf(goals);
    words[at + QueryWord.Start] = start;
    if (typeof goals === "number") words[at + QueryWord.Goals] = goals;
    else words.set(goals, at + QueryWord.Goals);
    if (avoid.length > 0) words.set(avoid, at + QueryWord.Goals + countOf(goals));
  }
}

function countOf(goals: Goals): number {
  return typeof goals === "number" ? 1 : goals.length;
}

function wordsFor(goals: Goals, query: Query): number {
  const words = QueryWord.Goals + countOf(goals) + query.avoid.length;
  return words + (words % WORDS_PER_DOUBLE);
}
